import { unique } from '../../base/text/order'
import type { EventPlace, Moment } from '../report/events'

/** What the agent was doing when a hook ran. Paths are from the project root. */
export interface Occasion {
  moment: Moment
  files?: string[]
  command?: string
}

const MOST_KEPT = 3
const PLAIN_NAME = /^[a-z][\w.+-]{0,19}$/i
const ONLY_LEADS_IN = new Set(['cd', 'pushd', 'bash', 'sh', 'zsh'])

export function occasionOfTool(edited: string[], read: string[], command: string | undefined): Occasion {
  const files = edited.length > 0 ? edited : read
  if (command !== undefined) return { moment: 'command', command, files }
  return { moment: edited.length === 0 && read.length > 0 ? 'read' : 'edit', files }
}

/** For the records, which keep no code. A command's arguments may be code, so only its programs are named. */
export async function placeOf({ moment, files = [], command }: Occasion): Promise<EventPlace> {
  const place = { moment, ...(files.length > 0 && { files: files.slice(0, MOST_KEPT) }) }
  if (command === undefined) return place
  const { programName, readShellLine } = await import('../../base/shell/simple-commands')
  const names = unique(readShellLine(command).commands.map(([program = '']) => programName(program)))
  const programs = names.filter((name) => PLAIN_NAME.test(name) && !ONLY_LEADS_IN.has(name))
  return { ...place, programs: programs.slice(0, MOST_KEPT) }
}
