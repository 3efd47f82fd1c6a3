import { languageOf, type Language } from '../../core/init/language'
import { initVault, type VaultInit } from '../../engine/init/init-vault'
import { vaultSettings } from '../../engine/projects/vault-settings'
import type { Planned, WriteContext } from '../define'

export interface InitOutput extends VaultInit {
  projectRoot: string
  knowledgeRoot: string
  language: Language
  /** A vault is read under either of its names, so none is ever moved. */
  migratedLegacyKnowledgeRoot: null
}

export async function init(
  context: WriteContext,
  input: { lang?: Language; only?: 'knowledge' },
): Promise<Planned<InitOutput>> {
  const { project, draft, actor } = context
  const language = input.lang ?? languageOf(vaultSettings(project).language ?? systemLocale())

  // Each part of the project plans its files on the one draft.
  const vault = await initVault(context, actor, language)

  const { tech, stableNodeIds, incubatingNodeIds } = vault
  const title = project.layout.vault ? 'Add what the project lacks' : 'Set up the project'
  const { root: projectRoot, knowledgeRoot } = project
  return {
    result: { projectRoot, knowledgeRoot, language, ...vault, migratedLegacyKnowledgeRoot: null },
    change: draft.finish(title, {
      log: { action: 'pk:init', summary: title, details: { tech, stableNodeIds, incubatingNodeIds } },
    }),
  }
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale
}
