import { PkError } from '../base/errors'
import { parseJson, respellKeys } from '../base/text/json'
import { knowledgeFolders, SETTINGS_FILE } from '../notes/layout'
import type { Project } from './project'

/** The newest vault format that this release understands. */
export const VAULT_FORMAT = 1

/** Why a vault with these settings is read-only, if it is. Only `format` is read: a later release may change the rest. */
export function newerFormatIn(settings: string | undefined): string | undefined {
  const format = formatIn(settings)
  if (!(format > VAULT_FORMAT)) return undefined
  return `This vault has format ${format}, and this pk knows only up to ${VAULT_FORMAT}, so it is read-only. Update pk.`
}

export function newerFormat(project: Project): string | undefined {
  return newerFormatIn(project.settingsText)
}

/** Refuses to write these paths if they belong to a newer format. A session spans the vault and the memory folder. */
export function refuseNewerFormat(project: Project, paths: string[]): void {
  const reason = newerFormat(project)
  const folders = knowledgeFolders(project.layout)
  if (reason && paths.some((path) => folders.some((folder) => path.startsWith(`${folder}/`)))) {
    throw new PkError('refused', reason, { file: project.inVault(SETTINGS_FILE) })
  }
}

function formatIn(settings: string | undefined): number {
  if (settings === undefined) return VAULT_FORMAT
  try {
    const parsed = respellKeys({ format: VAULT_FORMAT })(parseJson(settings, SETTINGS_FILE))
    return typeof parsed === 'object' && parsed && 'format' in parsed ? Number(parsed.format) : VAULT_FORMAT
  } catch {
    // Lint reports malformed settings, and the editor must be able to mend them.
    return VAULT_FORMAT
  }
}
