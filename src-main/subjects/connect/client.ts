import { join } from 'node:path'
import { unlessRefused } from '../../base/errors'
import { repositoryOf } from '../../base/git/repository'
import { splitNul, tryGit } from '../../base/git/run-git'
import { unique } from '../../base/text/order'
import { isSameValue } from '../../base/text/same-value'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../clients/clients'
import { CONFIG_FILES, headerOf, MAIN_INSTRUCTION_FILES, type Role } from '../../clients/config-files'
import type { ProjectLayout } from '../../notes/layout'
import { withoutInstructionsBlock } from '../instructions/pk-block'
import { configuredEvents, configuredServer, hooksPart, mcpPart, serverEntry } from './client-parts'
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
const CODEX_INSTRUCTION_BYTES = 32 * 1024

export async function installClient(
  setup: Setup,
  layout: ProjectLayout,
  client: ClientId,
  personal: boolean,
): Promise<void> {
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
  if (client === 'codex') noteCodexLimits(setup)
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

export async function isKeptOutOfGit(setup: Setup, client: ClientId): Promise<boolean> {
  const exclusion = await exclusionOf(setup, client, [])
  const text = exclusion?.file.read()
  return text !== undefined && exclusion?.part.remove(text) !== text
}

/** Goes by hooks, since clients share their other files. */
function isConnected(setup: Setup, client: ClientId): boolean {
  return connectedEvents(setup, client).length > 0
}

function pathsOf(client: ClientId, role: Role): string[] {
  const files = CONFIG_FILES[client]
  const other = role === 'instructions' ? files.otherInstructions : undefined
  return [files[role], other, files.personal?.[role]].filter((path) => path !== undefined)
}

function ownText(setup: Setup, path: string): string | undefined {
  return unlessRefused(() => setup.projectFile(path).read())
}

function pathFor(setup: Setup, client: ClientId, role: Role, personal: boolean): string {
  const { otherInstructions: other, ...files } = CONFIG_FILES[client]
  const exists = (path: string): boolean => ownText(setup, path) !== undefined
  const shared = role === 'instructions' && other && exists(other) && !exists(files[role]) ? other : files[role]
  return (personal && files.personal?.[role]) || shared
}

function place(setup: Setup, layout: ProjectLayout, client: ClientId, role: Role, path: string): Placed {
  const file = setup.projectFile(path)
  if (role === 'mcp') return { role, file, part: mcpPart(path) }
  if (role === 'hooks') return { role, file, part: hooksPart(path, client) }
  const { imports = false, alsoReads = [] } = CONFIG_FILES[client]
  const written = MAIN_INSTRUCTION_FILES.filter((name) => withoutInstructionsBlock(ownText(setup, name) ?? '').trim())
  const isLoaded = (name: string): boolean => [...pathsOf(client, role), ...alsoReads].includes(name)
  // Teams that keep several such files keep them alike, so one pointer is enough.
  const others = written.some(isLoaded) ? [] : written.slice(0, 1)
  return { role, file, part: instructionsBlock(path, { ...layout, others, imports, header: headerOf(path) }) }
}

function everyPlace(setup: Setup, layout: ProjectLayout, client: ClientId): Placed[] {
  return ROLES.flatMap((role) => pathsOf(client, role).map((path) => place(setup, layout, client, role, path)))
}

function personalPlaces(setup: Setup, layout: ProjectLayout, client: ClientId): Placed[] {
  return ROLES.flatMap((role) => {
    const path = CONFIG_FILES[client].personal?.[role]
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

const OWN_SERVER_COMMANDS: Partial<Record<ClientId, string>> = {
  claude: 'claude mcp add --scope local pk -- pk mcp',
  codex: 'codex mcp add pk -- pk mcp',
  gemini: 'gemini mcp add --scope user pk pk mcp',
}

function noteTracked(setup: Setup, client: ClientId, role: Role, file: string): void {
  const command = role === 'mcp' && OWN_SERVER_COMMANDS[client]
  const missing = { mcp: 'the MCP server', hooks: 'the hooks', instructions: 'the instructions' }[role]
  const advice = command ? ` To add it for yourself, run: ${command}` : ''
  setup.notices.push({ code: 'tracked', file, message: `${file} is in git, so it did not get ${missing}.${advice}` })
}

function noteOwnServer(setup: Setup, client: ClientId, outcome: string): void {
  const file = CONFIG_FILES[client].mcp
  const server = configuredServer(file, setup.projectFile(file).read() ?? '')
  if (server === undefined || isSameValue(server, serverEntry(file))) return
  setup.notices.push({
    code: 'own-entry',
    file,
    message: `${file} has a "pk" server with your own settings, which ${outcome}.`,
  })
}

function noteCodexLimits(setup: Setup): void {
  const file = CONFIG_FILES.codex.instructions
  if (ownText(setup, 'AGENTS.override.md')?.trim()) {
    setup.notices.push({ code: 'hidden', file, message: `Codex reads AGENTS.override.md in place of ${file}.` })
  }
  if (Buffer.byteLength(ownText(setup, file) ?? '') > CODEX_INSTRUCTION_BYTES) {
    const message = `Codex reads only the first 32 KiB of ${file}. Move the pk block up, or shorten the file.`
    setup.notices.push({ code: 'cut-off', file, message })
  }
}
