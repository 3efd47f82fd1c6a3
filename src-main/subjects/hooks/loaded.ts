import type { ClientId } from '../../clients/clients'
import type { Project } from '../../project/project'
import { alreadyLoadedBy, passageLoadedBy } from '../import/already-loaded'
import type { Rule } from '../rules/rule'
import type { HookCall } from './session'

/** The client whose instruction files this agent has. Copilot gives its subagents none. */
export function loaderOf({ client, subagent }: HookCall): ClientId | undefined {
  return subagent && client === 'copilot' ? undefined : client
}

/** Tells the rules that the agent's client has put into its context by itself. `inHand` may switch on more files. */
export function loadedTest(project: Project, call: HookCall, inHand: string[] = []): (rule: Rule) => boolean {
  const isNoteLoaded = alreadyLoadedBy(project, loaderOf(call), inHand)
  const isPassageLoaded = passageLoadedBy(project, loaderOf(call), inHand)
  return (rule) => (rule.kind === 'note' ? isNoteLoaded(rule.note) : isPassageLoaded(rule.passage))
}
