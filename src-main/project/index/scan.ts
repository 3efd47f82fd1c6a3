import { lstatSync, readdirSync, type Dirent, type Stats } from 'node:fs'
import { causeOf } from '../../base/errors'
import { isMissing } from '../../base/files/paths'
import {
  NOTE_FOLDERS,
  POLICY_FILE,
  PROFILE_FILE,
  PROPOSALS_FOLDER,
  SCHEMAS_FOLDER,
  schemaTypeOf,
  SETTINGS_FILE,
  teamTypeOfFolder,
  USAGE_FILE,
  type ProjectLayout,
} from '../../notes/layout'
import { settledStamp, stampOf, type Stamp } from './stamp'

export interface ScannedFile {
  path: string
  /** Unsure when the file changed so recently that a second change could keep its size and times. */
  stamp: Stamp
  /** Why the entry is not read. */
  skipped?: string
  /** It is in a folder such as `runbooks/` whose type has no schema, where only a note that states that type counts. */
  lacksSchema?: boolean
}

const VAULT_SUBFOLDERS = [...NOTE_FOLDERS, PROPOSALS_FOLDER]
const MEMORY_SUBFOLDERS = ['archive', 'pending']
const LINK = 'it is a link, and links are not followed'

const lstatIfAny = (absolute: string): Stats | undefined => lstatSync(absolute, { throwIfNoEntry: false })

/**
 * Lists the files that the index covers. Looks only inside the vault and the memory folder.
 * `beforeListing` hears of each folder.
 */
export function scanProject(
  root: string,
  { vault, memory }: ProjectLayout,
  beforeListing?: (folder: string) => void,
): ScannedFile[] {
  const files: ScannedFile[] = []
  const now = Date.now()

  const skip = (path: string, skipped: string): void =>
    void files.push({ path, stamp: stampOf(`${path} ${skipped}`), skipped })
  const attempt = <T>(path: string, look: (absolute: string) => T): T | undefined => {
    try {
      return look(`${root}/${path}`)
    } catch (error) {
      if (!isMissing(error)) skip(path, causeOf(error))
      return undefined
    }
  }
  const add = (path: string): void => {
    const stats = attempt(path, lstatIfAny)
    if (!stats?.isFile()) {
      if (stats?.isSymbolicLink()) skip(path, LINK)
      return
    }
    files.push({ path, stamp: settledStamp(path, stats, now) })
  }
  const entriesOf = (folder: string): Dirent[] => {
    beforeListing?.(folder)
    return attempt(folder, (absolute) => readdirSync(absolute, { withFileTypes: true })) ?? []
  }
  const visit = (folder: string, entry: Dirent): void => {
    const path = `${folder}/${entry.name}`
    if (entry.name.startsWith('.')) return
    if (entry.isDirectory()) for (const child of entriesOf(path)) visit(path, child)
    else if (entry.isSymbolicLink()) skip(path, LINK)
    else if (isMarkdown(entry.name)) add(path)
  }

  const inVault = vault ? entriesOf(vault) : []
  const hasSchemas = inVault.some((entry) => entry.name === SCHEMAS_FOLDER && entry.isDirectory())
  const schemas = (hasSchemas ? entriesOf(`${vault ?? ''}/${SCHEMAS_FOLDER}`) : [])
    .map(({ name }) => `${vault ?? ''}/${SCHEMAS_FOLDER}/${name}`)
    .filter((path) => isSchemaFile({ vault, memory }, path))
  for (const path of schemas) add(path)
  const hasSchema = (folder: string): boolean => schemas.some((path) => schemaTypeOf(path) === teamTypeOfFolder(folder))

  const visitWithoutSchema = (entry: Dirent): void => {
    const start = files.length
    visit(vault ?? '', entry)
    for (const { path, stamp, skipped } of files.splice(start)) {
      // Another stamp, so that the page is read again when the schema comes or goes.
      if (!skipped) files.push({ path, stamp: stamp && stampOf(`${stamp} no schema`), lacksSchema: true })
    }
  }

  for (const entry of inVault) {
    const name = entry.name.toLowerCase()
    if (name === PROFILE_FILE || VAULT_SUBFOLDERS.includes(name) || hasSchema(name)) visit(vault ?? '', entry)
    else if (name === POLICY_FILE || entry.name === SETTINGS_FILE) add(`${vault ?? ''}/${entry.name}`)
    else if (entry.isSymbolicLink()) skip(`${vault ?? ''}/${entry.name}`, LINK)
    else if (entry.isDirectory() && teamTypeOfFolder(name)) visitWithoutSchema(entry)
    else if (entry.name === 'state') add(`${vault ?? ''}/${USAGE_FILE}`)
  }
  for (const entry of memory ? entriesOf(memory) : []) {
    if (entry.name === '.in-progress.md') add(`${memory ?? ''}/${entry.name}`)
    else if (!entry.isDirectory() || MEMORY_SUBFOLDERS.includes(entry.name)) visit(memory ?? '', entry)
  }
  return files
}

/** Whether the scan would list a file at this path. */
export function isScanned({ layout }: { layout: ProjectLayout }, path: string): boolean {
  const { vault, memory } = layout
  const [top, first = '', ...rest] = path.split('/')
  const inside = [first, ...rest].join('/')
  const isPage = isMarkdown(path) && ![first, ...rest].some((name) => name.startsWith('.'))
  if (top === memory)
    return inside === '.in-progress.md' || (isPage && (!rest.length || MEMORY_SUBFOLDERS.includes(first)))
  if (top !== vault) return false
  if (isSchemaFile(layout, path) || (isPage && teamTypeOfFolder(first))) return true
  if (isPage) return inside.toLowerCase() === PROFILE_FILE || VAULT_SUBFOLDERS.includes(first.toLowerCase())
  return inside.toLowerCase() === POLICY_FILE || inside === SETTINGS_FILE || inside === USAGE_FILE
}

export function isSchemaFile({ vault }: ProjectLayout, path: string): boolean {
  const folder = `${vault ?? ''}/${SCHEMAS_FOLDER}/`
  return path.startsWith(folder) && /^[^./][^/]*\.json$/.test(path.slice(folder.length))
}

export function isMarkdown(name: string): boolean {
  return name.endsWith('.md') || name.slice(-3).toLowerCase() === '.md'
}
