import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { isInside } from '../../../base/files/paths'
import { clientFlag, numberFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'
import { describeWhy } from '../format/why'

/** Read from the working directory, unless that is outside the project or only the project's root has the path. */
function locate(root: string, given: string): string {
  const here = resolve(given)
  if (existsSync(here) && isInside(root, here)) return here
  return isInside(root, process.cwd()) && !existsSync(join(root, given)) ? here : given
}

export async function why(invocation: Invocation): Promise<Outcome> {
  const { root } = await invocation.project()
  const path = locate(root, invocation.args[0] ?? '')
  const json = await invocation.call('why', {
    path,
    limit: numberFlag(invocation, 'limit'),
    client: clientFlag(invocation),
  })
  return { json, text: () => describeWhy(json) }
}
