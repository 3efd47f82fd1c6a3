import { CLIENTS, type Loader } from '../../clients/clients'
import type { Project } from '../../project/project'
import { alreadyLoadedBy, passageLoadedBy } from '../import/already-loaded'
import type { Rule } from '../rules/rule'
import type { HookCall } from './session'

/** The program whose instruction files this agent has. Some subagents have none. */
export function loaderOf({ client, inVsCode, subagent, subagentType }: HookCall): Loader | undefined {
  if (subagent && !CLIENTS[client].subagents.loadInstructions(subagentType)) return undefined
  return inVsCode ? 'vs-code' : client
}

/** Tells the rules that the agent's client has put into its context by itself. `inHand` may switch on more files. */
export function loadedTest(project: Project, call: HookCall, inHand: string[] = []): (rule: Rule) => boolean {
  const isNoteLoaded = alreadyLoadedBy(project, loaderOf(call), inHand)
  const isPassageLoaded = passageLoadedBy(project, loaderOf(call), inHand)
  return (rule) => (rule.kind === 'note' ? isNoteLoaded(rule.note) : isPassageLoaded(rule.passage))
}
