import { CLIENTS } from '../../src-main/clients/clients'

/** Lets tests act as a person, even when an agent runs them. The variables go too, for tests that name an owner. */
export default function forgetClient() {
  process.env.PK_OWNER_PID = '0'
  for (const { identity } of Object.values(CLIENTS)) {
    for (const { name } of identity.shellVariables) Reflect.deleteProperty(process.env, name)
  }
}
