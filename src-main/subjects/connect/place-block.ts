import { posix } from 'node:path'
import { unique } from '../../base/text/order'
import { CLIENTS, type ClientId } from '../../clients/clients'
import type { Content, InstructionFiles, Placement } from './instruction-files'

/** The files that hold a project's main instructions, most widely read first. */
const MAIN_FILES = [
  'AGENTS.md',
  'CLAUDE.md',
  '.claude/CLAUDE.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
  '.cursorrules',
]

/** Files that teammates may lack, so the shared block cannot rest on them. */
const PERSONAL_FILES = Object.values(CLIENTS).flatMap(({ files, instructions }) =>
  [files.personal.instructions, instructions.overriddenBy].filter((name) => name !== null),
)

/** The files in which a client can have its block, the usual one first. */
export function homesOf(files: InstructionFiles, client: ClientId): [string, ...string[]] {
  const { instructions: usual, otherInstructions: other } = CLIENTS[client].files
  if (other) return files.get(other)?.own && !files.get(usual)?.own ? [other, usual] : [usual, other]
  // Its settings may name other files in place of the usual one.
  const loaded = CLIENTS[client].instructions.loads({
    text: (name) => (PERSONAL_FILES.includes(name) ? undefined : files.get(name)?.own),
    rules: () => [usual],
  })
  const [first, ...more] = loaded.filter((name) => /\.md$/i.test(name) && files.get(name))
  return loaded.includes(usual) || !first ? [usual] : [first, ...more, usual]
}

/**
 * Where the block goes so that each client loads it once. Clients import, link to and also read one another's files,
 * so every choice is tried; there are a few dozen. It depends on the set of clients, and not on the order of installs.
 */
export function placeBlock(files: InstructionFiles, clients: ClientId[]): Placement {
  let choices: Map<ClientId, string>[] = [new Map<ClientId, string>()]
  for (const client of clients) {
    const homes = homesOf(files, client).filter((name) => files.get(name))
    choices = choices.flatMap((chosen) => [...homes.map((home) => new Map(chosen).set(client, home)), chosen])
  }
  const rated = choices.map((chosen) => {
    const placement = placementOf(files, clients, chosen)
    const loads = clients.map((id) => files.blocksLoaded(id, ({ path }) => placement.get(path), PERSONAL_FILES).length)
    const missed = loads.filter((times) => times === 0).length
    return {
      placement,
      missed,
      repeated: loads.reduce((sum, times) => sum + Math.max(0, times - 1), 0),
      copies: chosen.size,
    }
  })
  rated.sort((a, b) => a.missed - b.missed || a.repeated - b.repeated || a.copies - b.copies)
  return rated[0]?.placement ?? new Map<string, Content>()
}

function placementOf(files: InstructionFiles, clients: ClientId[], chosen: Map<ClientId, string>): Placement {
  const placement: Placement = new Map()
  const put = (name: string, content: Content): void => {
    const path = files.get(name)?.path
    if (path && !placement.has(path)) placement.set(path, content)
  }
  for (const [client, name] of chosen) put(name, { hasBlock: true, pointers: pointersFor(files, client, name) })
  const holder = MAIN_FILES.find((name) => [...chosen.values()].includes(name))
  for (const client of clients.filter((id) => !chosen.has(id) && CLIENTS[id].instructions.importDepth > 0)) {
    const [name] = homesOf(files, client)
    put(name, { hasBlock: false, pointers: pointersFor(files, client, name, holder) })
  }
  return placement
}

/** A new file points to the team's instructions if its client loads none. Several such files say the same. */
export function pointersFor(files: InstructionFiles, client: ClientId, name: string, otherwise?: string): string[] {
  const { alsoReads, importDepth } = CLIENTS[client].instructions
  const folder = posix.dirname(name)
  const file = files.get(name)
  if (file?.isWritten) {
    const leadsSomewhere = (line: string): boolean => {
      const target = posix.join(folder, line.slice(1))
      return !line.startsWith('@') || target === otherwise || !!files.get(target)?.own
    }
    return file.content.pointers.filter(leadsSomewhere)
  }
  const loaded = unique([...homesOf(files, client), ...alsoReads])
  // Exported notes are worth pointing to, but do not stand in for the team's instructions.
  const written = MAIN_FILES.filter((main) => files.get(main)?.[loaded.includes(main) ? 'isWritten' : 'own'])
  const target = written.some((main) => loaded.includes(main)) ? undefined : (written[0] ?? otherwise)
  if (!target) return []
  return [importDepth > 0 ? `@${posix.relative(folder, target)}` : `Also follow \`${target}\`.`]
}
