import { ignoredAmong, type IgnoredFiles } from '../../base/git/ignored'
import { languageOf, type Language } from '../../base/language'
import type { Project } from '../../project/project'
import { vaultSettings } from '../../project/vault-settings'
import type { Planned, WriteContext } from '../define'
import { initMemory } from './init-memory'
import { initVault, type VaultInit } from './init-vault'

export interface InitOutput extends VaultInit {
  projectRoot: string
  knowledgeRoot: string
  language: Language
  /** The files that this run adds to the memory folder. */
  memoryFiles: string[]
  /** Those of its files that git would keep from teammates. */
  ignored: IgnoredFiles[]
  /** A vault is read under either of its names, so none is ever moved. */
  migratedLegacyKnowledgeRoot: null
}

const NO_VAULT: VaultInit = {
  tech: [],
  buildTools: [],
  testTools: [],
  workspacePackages: [],
  stableNodeIds: [],
  incubatingNodeIds: [],
  scan: { filesRead: 0, truncated: false },
}

export async function init(
  context: WriteContext,
  input: { lang?: Language; only?: 'knowledge' | 'memory' },
): Promise<Planned<InitOutput>> {
  const { project, draft, actor } = context
  const language = input.lang ?? defaultLanguage(project)

  // Each part of the project plans its files on the one draft.
  const vault = input.only === 'memory' ? NO_VAULT : await initVault(context, actor, language)
  const memoryFiles = input.only === 'knowledge' ? [] : initMemory(project.root, draft, language)

  const { stableNodeIds, incubatingNodeIds } = vault
  const title = project.layout.vault ? 'Add what the project lacks' : 'Set up the project'
  const { root: projectRoot, knowledgeRoot } = project
  const ignored = await ignoredAmong(
    projectRoot,
    draft.changes().map(({ path }) => path),
  )
  return {
    result: { projectRoot, knowledgeRoot, language, ...vault, memoryFiles, ignored, migratedLegacyKnowledgeRoot: null },
    change: draft.finish(title, {
      log:
        input.only === 'memory'
          ? undefined
          : {
              action: 'pk:init',
              summary: title,
              details: { stable: stableNodeIds.length, incubating: incubatingNodeIds.length },
            },
    }),
  }
}

export function defaultLanguage(project: Project): Language {
  return languageOf(vaultSettings(project).language ?? systemLocale())
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env
  return [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale
}
