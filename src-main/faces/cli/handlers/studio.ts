import { PkError } from '../../../base/errors'
import { hasKnowledge, layoutOf, locateProject, realFolder } from '../../../project/locate'
import type { Invocation, Outcome } from '../command'

export async function studio({ root, rootGiven, args, host }: Invocation): Promise<Outcome> {
  const roots = [...(rootGiven ? [root] : []), ...args].map(realFolder)
  const here = roots.length === 0 ? locateProject(root) : undefined
  if (here && hasKnowledge(layoutOf(here))) roots.push(root)
  if (!host.launchStudio) throw new PkError('refused', 'This installation of pk has no desktop studio.')
  await host.launchStudio(roots)
  return { json: { ok: true, roots }, text: () => 'Opening PK Studio.' }
}
