import { PkError } from '../../base/errors'
import type { Language } from '../../base/language'
import { writeJson } from '../../base/text/json'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../clients/clients'
import { LOCAL_FOLDER, MEMORY_FOLDER, POLICY_FILE, PROFILE_FILE, type ProjectLayout } from '../../notes/layout'
import { Draft } from '../../project/changes/draft'
import { connectedClients, installClient, isPersonal } from '../connect/client'
import { Setup } from '../connect/setup'
import type { Notice } from '../connect/targets'
import type { Planned, WriteContext } from '../define'
import { defaultLanguage } from '../init/init'
import { initMemory, MEMORY_IGNORE } from '../init/init-memory'
import { initSmallVault, NEW_POLICY } from '../init/init-vault'
import { installedClients } from './installed-clients'
import { survey, type Survey } from './survey'

/** A pull request that a team will still read. */
const MAX_FILES = 20

export interface SetupReport extends Survey {
  projectRoot: string
  /** What git will show. */
  files: string[]
  notices: Notice[]
  /** The command that curates the passages. Null when none lacks triggers. */
  next: string | null
}

export async function setup(
  context: WriteContext,
  input: { clients?: (ClientId | 'none')[]; lang?: Language },
): Promise<Planned<SetupReport>> {
  const { project, draft } = context
  if (input.clients?.includes('none') && input.clients.some((name) => name !== 'none')) {
    throw new PkError('usage', 'Name some clients or "none", and not both.')
  }
  const language = input.lang ?? defaultLanguage(project)
  const [ignoreName, ignoreText] = MEMORY_IGNORE
  const isNewVault = !project.vault.profile && project.vault.notes().length === 0
  if (!project.vault.profile) await initSmallVault(context, language)
  initMemory(project.root, draft, language, ['README.md', ignoreName])

  const { installed } = installedClients(context)
  const chosen = CLIENT_IDS.filter((id) => (input.clients ?? installed).includes(id))
  const connecting = new Setup(project.root, draft)
  const layout = { vault: project.vaultFolder, memory: MEMORY_FOLDER }
  const needed = await connect(connecting, layout, chosen, input.clients !== undefined)

  // A project works without these two, so they give way when five clients need the room.
  const addIfRoom = (path: string, text: string): void => {
    if (sharedFiles(draft).length < MAX_FILES && !draft.bytes(path)) draft.create(path, text)
  }
  if (isNewVault) addIfRoom(project.inVault(POLICY_FILE), writeJson(NEW_POLICY))
  if (!project.layout.memory) addIfRoom(`${MEMORY_FOLDER}/${ignoreName}`, ignoreText)

  const files = sharedFiles(draft)
  // Also when nothing changes, so that a second run still tells.
  const always = [project.inVault(PROFILE_FILE), `${MEMORY_FOLDER}/SESSIONS.md`].map(
    (name) => connecting.projectFile(name).path,
  )
  await connecting.noteIgnored([...files, ...needed, ...always].filter((path) => draft.bytes(path)))
  const connected = connectedClients(connecting)
  const found = await survey(project, connected)
  const curator = [...connected, ...installed].find((id) => installed.includes(id) && CLIENTS[id].headless)
  const next = found.uncurated === 0 ? null : curator ? `pk curate --run ${curator}` : 'pk curate'
  const title = 'Set up the project'
  return {
    result: { projectRoot: project.root, ...found, files, notices: connecting.notices, next },
    change: draft.finish(title),
    afterwards: () => connecting.finish(),
  }
}

/** Gives the files that teammates need. */
async function connect(
  setup: Setup,
  layout: ProjectLayout,
  clients: ClientId[],
  wereNamed: boolean,
): Promise<string[]> {
  const connected = connectedClients(setup)
  const needed: string[] = []
  for (const client of clients) {
    const { name, files } = CLIENTS[client]
    if (connected.includes(client) && (await isPersonal(setup, client))) {
      const message = `${name} stays connected for you alone. To share it, run "pk install ${client}".`
      setup.notices.push({ code: 'skipped', file: files.hooks, message })
      continue
    }
    const failure = wereNamed ? undefined : await failureOf(setup.root, layout, client)
    if (failure) {
      const message = `${name} was not connected. ${failure.message}`
      setup.notices.push({ code: 'skipped', file: failure.place.file ?? files.hooks, message })
    } else needed.push(...(await installClient(setup, layout, client, false)))
  }
  return needed
}

/** Tried on a draft of its own, so that a client with a broken file leaves nothing half done and stops no other. */
async function failureOf(root: string, layout: ProjectLayout, client: ClientId): Promise<PkError | undefined> {
  try {
    await installClient(new Setup(root, new Draft(root)), layout, client, false)
    return undefined
  } catch (error) {
    if (error instanceof PkError) return error
    throw error
  }
}

function sharedFiles(draft: Draft): string[] {
  return draft.changes().flatMap(({ path }) => (path.startsWith(`${LOCAL_FOLDER}/`) ? [] : path))
}
