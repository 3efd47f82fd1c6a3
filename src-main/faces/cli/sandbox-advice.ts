import { accessSync, constants } from 'node:fs'
import { PkError } from '../../base/errors'
import { checkoutOf } from '../../base/git/checkout'

const USE_THE_TOOLS =
  'Your sandbox may not let commands write there. The MCP server runs outside it: ' +
  'use its "note", "record" and "remember" tools.'
const ASK_THE_USER =
  "Your sandbox may not let commands write to git's folder. The notes are safe in the work tree: " +
  'ask the user to run this command, or to allow it outside the sandbox.'

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return true
  } catch {
    return false
  }
}

/** Tells an agent what is left to it when its command failed on a folder that it may not write to. */
export function withSandboxAdvice(error: unknown, root: string): unknown {
  if (!(error instanceof PkError)) return error
  const advised = (advice: string): PkError => new PkError(error.code, `${error.message}\n${advice}`, error.place)
  if (error.code === 'io' && !isWritable(root)) return advised(USE_THE_TOOLS)
  const isLockedOut = error.code === 'git' && error.message.includes('.lock')
  const gitFolder = isLockedOut && checkoutOf(root)?.gitFolder
  return gitFolder && !isWritable(gitFolder) ? advised(ASK_THE_USER) : error
}
