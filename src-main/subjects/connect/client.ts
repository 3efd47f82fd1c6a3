import { join } from 'node:path'
import { unlessRefused } from '../../base/errors'
import { repositoryOf } from '../../base/git/repository'
import { splitNul, tryGit } from '../../base/git/run-git'
import { unique } from '../../base/text/order'
import { isSameValue } from '../../base/text/same-value'
import type { Role } from '../../clients/client'
import { CLIENT_IDS, CLIENTS, hooksOf, type ClientId } from '../../clients/clients'
import type { ProjectLayout } from '../../notes/layout'
import { withoutInstructionsBlock } from '../instructions/pk-block'
import { configuredEvents, configuredServer, hooksPart, mcpPart, narrowEvents, serverEntry } from './client-parts'
import { excludeBlock } from './git-scripts'
import { instructionsBlock } from './instructions'
import type { Part } from './part'
import type { PlannedFile, Setup } from './setup'

interface Placed {
  role: Role
  file: PlannedFile
  part: Part
}

const ROLES = ['mcp', 'hooks', 'instructions'] as const

/** The files that hold a project's main instructions, most widely read first. */
const MAIN_INSTRUCTION_FILES = [
  'AGENTS.md',
  'CLAUDE.md',
  '.claude/CLAUDE.md',
  'GEMINI.md',
  '.github/copilot-instructions.md',
  '.cursorrules',
]

export async function installClient(
  setup: Setup,
  layout: ProjectLayout,
  client: ClientId,
  personal: boolean,
): Promise<void> {
  const lacked = CLIENTS[client].hooks.trustsEachHook && isConnected(setup, client) ? lackedEvents(setup, client) : []
  const wanted = ROLES.map((role) => place(setup, layout, client, role, pathFor(setup, client, role, personal)))
  const tracked = personal ? await trackedAmong(setup, wanted) : new Set<string>()
  if (!personal) for (const { file, part } of personalPlaces(setup, layout, client)) setup.remove(file, part)
  for (const { role, file, part } of wanted) {
    if (!tracked.has(file.path)) setup.add(file, part)
    else if (part.add(file.read()) !== file.read()) noteTracked(setup, client, role, file.path)
  }
  const hidden = unique(wanted.map(({ file }) => file.path)).filter((path) => !tracked.has(path))
  await keepOutOfGit(setup, client, personal ? hidden : [])
  noteOwnServer(setup, client, 'was kept')
  noteChangedHooks(setup, client, lacked)
  noteUnreadInstructions(setup, client)
}

/** With `personal`, what the team has committed stays. */
export async function uninstallClient(
  setup: Setup,
  layout: ProjectLayout,
  client: ClientId,
  personal: boolean,
): Promise<void> {
  const places = everyPlace(setup, layout, client)
  const tracked = personal ? await trackedAmong(setup, places) : new Set<string>()
  // Another client's broken file is no reason to refuse this one.
  const others = CLIENT_IDS.filter((other) => other !== client && unlessRefused(() => isConnected(setup, other)))
  for (const { role, file, part } of places.toReversed().filter(({ file }) => !tracked.has(file.path))) {
    const sharesFile = (other: ClientId): boolean =>
      pathsOf(other, role).some((path) => unlessRefused(() => setup.projectFile(path).path) === file.path)
    const user = others.find(sharesFile)
    if (!user) setup.remove(file, part)
    else if (file.read() !== undefined) {
      const message = `${file.path} keeps its pk entry, which ${CLIENTS[user].name} also uses.`
      setup.notices.push({ code: 'still-used', file: file.path, message })
    }
  }
  await keepOutOfGit(setup, client, [])
  noteOwnServer(setup, client, 'was not removed')
}

/** The events for which the project's files have the client call `pk`. */
export function connectedEvents(setup: Setup, client: ClientId): string[] {
  return pathsOf(client, 'hooks').flatMap((path) =>
    configuredEvents(path, setup.projectFile(path).read() ?? '', client),
  )
}

/** The connected events that an older `pk` set up for fewer tools. */
export function outdatedEvents(setup: Setup, client: ClientId): string[] {
  return unique(
    pathsOf(client, 'hooks').flatMap((path) => narrowEvents(path, setup.projectFile(path).read() ?? '', client)),
  )
}

export async function isKeptOutOfGit(setup: Setup, client: ClientId): Promise<boolean> {
  const exclusion = await exclusionOf(setup, client, [])
  const text = exclusion?.file.read()
  return text !== undefined && exclusion?.part.remove(text) !== text
}

/** Only its hooks show this: clients share their MCP and instruction files. */
function isConnected(setup: Setup, client: ClientId): boolean {
  return connectedEvents(setup, client).length > 0
}

function pathsOf(client: ClientId, role: Role): string[] {
  const files = CLIENTS[client].files
  const other = role === 'instructions' ? files.otherInstructions : null
  return [files[role], other, files.personal[role]].filter((path) => path !== null)
}

function ownText(setup: Setup, path: string): string | undefined {
  return unlessRefused(() => setup.projectFile(path).read())
}

function pathFor(setup: Setup, client: ClientId, role: Role, personal: boolean): string {
  const { otherInstructions: other, ...files } = CLIENTS[client].files
  const exists = (path: string): boolean => ownText(setup, path) !== undefined
  const shared = role === 'instructions' && other && exists(other) && !exists(files[role]) ? other : files[role]
  return (personal && files.personal[role]) || shared
}

function place(setup: Setup, layout: ProjectLayout, client: ClientId, role: Role, path: string): Placed {
  const file = setup.projectFile(path)
  if (role === 'mcp') return { role, file, part: mcpPart(path, client) }
  if (role === 'hooks') return { role, file, part: hooksPart(path, client) }
  const { importDepth, alsoReads, headers } = CLIENTS[client].instructions
  const written = MAIN_INSTRUCTION_FILES.filter((name) => withoutInstructionsBlock(ownText(setup, name) ?? '').trim())
  const isLoaded = (name: string): boolean => [...pathsOf(client, role), ...alsoReads].includes(name)
  // Point to the team's instructions if this client loads none. Several such files say the same, so one is enough.
  const others = written.some(isLoaded) ? [] : written.slice(0, 1)
  return {
    role,
    file,
    part: instructionsBlock(path, { ...layout, others, imports: importDepth > 0, header: headers[path] }),
  }
}

function everyPlace(setup: Setup, layout: ProjectLayout, client: ClientId): Placed[] {
  return ROLES.flatMap((role) => pathsOf(client, role).map((path) => place(setup, layout, client, role, path)))
}

function personalPlaces(setup: Setup, layout: ProjectLayout, client: ClientId): Placed[] {
  return ROLES.flatMap((role) => {
    const path = CLIENTS[client].files.personal[role]
    return path ? place(setup, layout, client, role, path) : []
  })
}

async function trackedAmong({ root }: Setup, places: Placed[]): Promise<Set<string>> {
  const paths = places.map(({ file }) => file.path)
  return new Set(splitNul((await tryGit(root, ['--literal-pathspecs', 'ls-files', '-z', '--', ...paths])) ?? ''))
}

/** Through the clone's own exclude file, since `.gitignore` is itself shared. */
async function exclusionOf(setup: Setup, client: ClientId, paths: string[]): Promise<Omit<Placed, 'role'> | undefined> {
  const repository = await repositoryOf(setup.root)
  if (!repository) return undefined
  const file = setup.gitFile(join(repository.common, 'info/exclude'))
  return { file, part: excludeBlock(file.path, client, repository.prefix, paths) }
}

async function keepOutOfGit(setup: Setup, client: ClientId, paths: string[]): Promise<void> {
  const exclusion = await exclusionOf(setup, client, paths)
  if (exclusion) setup[paths.length > 0 ? 'add' : 'remove'](exclusion.file, exclusion.part)
}

function noteTracked(setup: Setup, client: ClientId, role: Role, file: string): void {
  const command = role === 'mcp' && CLIENTS[client].mcp.addCommand
  const missing = { mcp: 'the MCP server', hooks: 'the hooks', instructions: 'the instructions' }[role]
  const advice = command ? ` To add it for yourself, run: ${command}` : ''
  setup.notices.push({ code: 'tracked', file, message: `${file} is in git, so it did not get ${missing}.${advice}` })
}

function noteOwnServer(setup: Setup, client: ClientId, outcome: string): void {
  const file = CLIENTS[client].files.mcp
  const server = configuredServer(file, setup.projectFile(file).read() ?? '', client)
  if (server === undefined || isSameValue(server, serverEntry(client))) return
  setup.notices.push({
    code: 'own-entry',
    file,
    message: `${file} has a "pk" server with your own settings, which ${outcome}.`,
  })
}

function lackedEvents(setup: Setup, client: ClientId): string[] {
  const [connected, outdated] = [connectedEvents(setup, client), outdatedEvents(setup, client)]
  return hooksOf(client).flatMap(({ event }) => (!connected.includes(event) || outdated.includes(event) ? event : []))
}

function noteChangedHooks(setup: Setup, client: ClientId, lacked: string[]): void {
  const stillLacked = lacked.length > 0 ? lackedEvents(setup, client) : []
  const changed = lacked.filter((event) => !stillLacked.includes(event))
  if (changed.length === 0) return
  const { name, files } = CLIENTS[client]
  const message = `${name} skips these new or changed hooks until you trust them in /hooks: ${changed.join(', ')}.`
  setup.notices.push({ code: 'trust-again', file: files.hooks, message })
}

function noteUnreadInstructions(setup: Setup, client: ClientId): void {
  const {
    name,
    files,
    instructions: { overriddenBy, maxBytes },
  } = CLIENTS[client]
  const file = files.instructions
  if (overriddenBy && ownText(setup, overriddenBy)?.trim()) {
    setup.notices.push({ code: 'hidden', file, message: `${name} reads ${overriddenBy} in place of ${file}.` })
  }
  if (maxBytes && Buffer.byteLength(ownText(setup, file) ?? '') > maxBytes) {
    const message = `${name} reads only the first ${maxBytes / 1024} KiB of ${file}. Move the pk block up, or shorten the file.`
    setup.notices.push({ code: 'cut-off', file, message })
  }
}
