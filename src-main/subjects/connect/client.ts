import { join } from 'node:path'
import { unlessRefused } from '../../base/errors'
import { repositoryOf } from '../../base/git/repository'
import { splitNul, tryGit } from '../../base/git/run-git'
import { unique } from '../../base/text/order'
import { isSameValue } from '../../base/text/same-value'
import type { Role } from '../../clients/client'
import { CLIENT_IDS, CLIENTS, hooksOf, type ClientId } from '../../clients/clients'
import type { ProjectLayout } from '../../notes/layout'
import {
  configuredEvents,
  configuredLines,
  configuredServer,
  hooksPart,
  mcpPart,
  narrowEvents,
  serverEntry,
  type ConfiguredLine,
} from './client-parts'
import { excludeBlock } from './git-scripts'
import { InstructionFiles } from './instruction-files'
import type { Part } from './part'
import { homesOf, placeBlock, pointersFor } from './place-block'
import type { PlannedFile, Setup } from './setup'

type SettingsRole = Exclude<Role, 'instructions'>

interface Placed {
  role: SettingsRole
  file: PlannedFile
  part: Part
}

const ROLES = ['mcp', 'hooks'] as const

/** Gives the files that teammates need for this client. There are none with `personal`. */
export async function installClient(
  setup: Setup,
  layout: ProjectLayout,
  client: ClientId,
  personal: boolean,
): Promise<string[]> {
  const { files, hooks } = CLIENTS[client]
  const lacked = hooks.trustsEachHook && isConnected(setup, client) ? lackedEvents(setup, client) : []
  const wanted = ROLES.map((role) => place(setup, client, role, (personal && files.personal[role]) || files[role]))
  const paths = wanted.map(({ file }) => file.path)
  const tracked = personal ? await trackedAmong(setup, paths) : new Set<string>()
  if (!personal) for (const { file, part } of personalPlaces(setup, client)) setup.remove(file, part)
  for (const { role, file, part } of wanted) {
    if (!tracked.has(file.path)) setup.add(file, part)
    else if (part.add(file.read()) !== file.read()) noteTracked(setup, client, role, file.path)
  }
  if (personal) {
    const hidden = [...paths.filter((path) => !tracked.has(path)), ...(await addPersonalBlock(setup, layout, client))]
    await keepOutOfGit(setup, client, unique(hidden))
  } else {
    await keepOutOfGit(setup, client, [])
    const instructions = new InstructionFiles(setup, layout)
    // Throws for a file that cannot take the block.
    instructions.read(homesOf(instructions, client)[0])
    if (files.personal.instructions) instructions.write(files.personal.instructions)
    paths.push(...(await shareBlock(setup, layout, client, 'joins')))
  }
  noteOwnServer(setup, client, 'was kept')
  noteChangedHooks(setup, client, lacked)
  noteUnreadInstructions(setup, client)
  return personal ? [] : unique(paths)
}

/** With `personal`, what the team has committed stays. */
export async function uninstallClient(
  setup: Setup,
  layout: ProjectLayout,
  client: ClientId,
  personal: boolean,
): Promise<void> {
  const places = ROLES.flatMap((role) => pathsOf(client, role).map((path) => place(setup, client, role, path)))
  const instructions = new InstructionFiles(setup, layout)
  const names = unique([...homesOf(instructions, client), ...pathsOf(client, 'instructions')])
  const homes = names.map((name) => ({ name, path: instructions.read(name).path }))
  const paths = [...places.map(({ file }) => file.path), ...homes.map(({ path }) => path)]
  const tracked = personal ? await trackedAmong(setup, paths) : new Set<string>()
  const others = connectedClients(setup).filter((other) => other !== client)
  const userOf = (path: string, role: Role, among: ClientId[]): ClientId | undefined =>
    among.find((id) => pathsOf(id, role).some((name) => unlessRefused(() => setup.projectFile(name).path) === path))
  const noteKept = (file: string, user: ClientId): void => {
    const message = `${file} keeps its pk entry, which ${CLIENTS[user].name} also uses.`
    setup.notices.push({ code: 'still-used', file, message })
  }

  for (const { name, path } of homes.filter((home) => !tracked.has(home.path))) {
    const user = userOf(path, 'instructions', others)
    if (user && instructions.get(name)?.content.hasBlock) noteKept(path, user)
    else if (personal || name === CLIENTS[client].files.personal.instructions) instructions.write(name)
  }
  if (!personal) await shareBlock(setup, layout, client, 'leaves')
  for (const { role, file, part } of places.toReversed().filter(({ file }) => !tracked.has(file.path))) {
    const user = userOf(file.path, role, others)
    if (!user) setup.remove(file, part)
    else if (file.read() !== undefined) noteKept(file.path, user)
  }
  await keepOutOfGit(setup, client, [])
  noteOwnServer(setup, client, 'was not removed')
}

/** Another client's broken file is no reason to refuse a command, so that client is left out. */
export function connectedClients(setup: Setup): ClientId[] {
  return CLIENT_IDS.filter((client) => unlessRefused(() => isConnected(setup, client)))
}

/** It was connected with `--personal`. */
export async function isPersonal(setup: Setup, client: ClientId): Promise<boolean> {
  const { hooks } = CLIENTS[client].files
  const isShared = configuredEvents(hooks, ownText(setup, hooks) ?? '', client).length > 0
  if (!isShared) return true
  return (await isKeptOutOfGit(setup, client)) && (await trackedAmong(setup, [hooks])).size === 0
}

/** Places the block anew for the clients that the team shares. Gives the files that then hold it, or lead to it. */
async function shareBlock(
  setup: Setup,
  layout: ProjectLayout,
  client: ClientId,
  move: 'joins' | 'leaves',
): Promise<string[]> {
  const sharing: ClientId[] = []
  const personal: ClientId[] = []
  for (const id of connectedClients(setup)) {
    if (id !== client) ((await isPersonal(setup, id)) ? personal : sharing).push(id)
    else if (move === 'joins') sharing.push(id)
  }
  const files = new InstructionFiles(setup, layout)
  const placement = placeBlock(files, sharing)
  const homes = (clients: ClientId[]): { name: string; path: string }[] =>
    clients
      .flatMap((id) => homesOf(files, id))
      .flatMap((name) => {
        const path = files.get(name)?.path
        return path ? { name, path } : []
      })
  const personalHomes = new Set(homes(personal).map(({ path }) => path))
  for (const { name, path } of homes([client, ...sharing])) {
    if (placement.has(path) || !personalHomes.has(path)) files.write(name, placement.get(path))
  }
  // These may have had the block through a shared file that has now lost it, or may now get it twice.
  for (const id of personal) {
    const name = personalHome(files, id)
    const path = files.get(name)?.path
    if (path && !placement.has(path) && (await trackedAmong(setup, [path])).size === 0)
      await addPersonalBlock(setup, layout, id)
  }
  return [...placement].flatMap(([path, { hasBlock, pointers }]) => (hasBlock || pointers.length > 0 ? path : []))
}

function personalHome(files: InstructionFiles, client: ClientId): string {
  return CLIENTS[client].files.personal.instructions ?? homesOf(files, client)[0]
}

/** Gives the file to keep out of git, if any. */
async function addPersonalBlock(setup: Setup, layout: ProjectLayout, client: ClientId): Promise<string[]> {
  const files = new InstructionFiles(setup, layout)
  const name = personalHome(files, client)
  const { path, content } = files.read(name)
  const pointers = pointersFor(files, client, name)
  const withPointers = { hasBlock: false, pointers }
  const isLoadedElsewhere =
    files.blocksLoaded(client, (file) => (file.path === path ? withPointers : file.content)).length > 0
  if ((await trackedAmong(setup, [path])).size > 0) {
    if (!content.hasBlock && !isLoadedElsewhere) noteTracked(setup, client, 'instructions', path)
    return []
  }
  files.write(name, { hasBlock: !isLoadedElsewhere, pointers })
  return [path]
}

/** The events for which the project's files have the client call `pk`. */
export function connectedEvents(setup: Setup, client: ClientId): string[] {
  return pathsOf(client, 'hooks').flatMap((path) =>
    configuredEvents(path, setup.projectFile(path).read() ?? '', client),
  )
}

export function connectedLines(setup: Setup, client: ClientId): ConfiguredLine[] {
  return pathsOf(client, 'hooks').flatMap((path) => configuredLines(path, setup.projectFile(path).read() ?? '', client))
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

function place(setup: Setup, client: ClientId, role: SettingsRole, path: string): Placed {
  return { role, file: setup.projectFile(path), part: (role === 'mcp' ? mcpPart : hooksPart)(path, client) }
}

function personalPlaces(setup: Setup, client: ClientId): Placed[] {
  return ROLES.flatMap((role) => {
    const path = CLIENTS[client].files.personal[role]
    return path ? place(setup, client, role, path) : []
  })
}

async function trackedAmong({ root }: Setup, paths: string[]): Promise<Set<string>> {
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
