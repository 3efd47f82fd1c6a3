import { z } from 'zod'
import { PkError } from '../base/errors'
import { once } from '../base/once'
import { checkInput, parseJson, respellKeys } from '../base/text/json'
import { SETTINGS_FILE } from '../notes/layout'
import type { Project } from './project'

/** The vault's optional `settings.json`. Every key has a default, and keys of other releases are kept. */
const vaultSettingsSchema = once(() =>
  z.looseObject({
    format: z.int().min(1).default(1),
    /** The language in which pk writes notes and templates: `en`, `zh` or `ru`. */
    language: z.string().optional(),
    /** Globs of more Markdown files to read as sources. One that starts with `!` takes files out. */
    sources: z.array(z.string().min(1)).default([]),
    /** A lint code's severity, or `off`. */
    lint: z.record(z.string(), z.enum(['off', 'info', 'warning', 'error'])).default({}),
    /** With `recap`, an agent says where the work stands and waits for a go-ahead. */
    hooks: z.looseObject({ recap: z.boolean().optional() }).default({}),
  }),
)

export type VaultSettings = z.output<ReturnType<typeof vaultSettingsSchema>>

export function readVaultSettings(text: string | undefined, file: string): VaultSettings {
  const written = text === undefined ? {} : parseJson(text, file)
  const schema = vaultSettingsSchema()
  return checkInput(schema, respellKeys(schema.shape)(written), file)
}

/** From the index. Throws when the file is malformed. */
export function vaultSettings(project: Project): VaultSettings {
  const file = project.inVault(SETTINGS_FILE)
  const [problem] = project.index.problemsIn(file)
  if (problem) throw new PkError('invalid-input', problem.message, { file, line: problem.line })
  return readVaultSettings(project.settingsText, file)
}
