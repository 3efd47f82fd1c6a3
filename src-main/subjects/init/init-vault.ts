import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { tryGit } from '../../base/git/run-git'
import type { Language } from '../../base/language'
import { writeJson } from '../../base/text/json'
import { composeNode } from '../../notes/authoring/compose'
import { DEFAULT_POLICY, type EvidencePolicy } from '../../notes/evidence/policy'
import { notePath, POLICY_FILE, PROFILE_FILE, SETTINGS_FILE } from '../../notes/layout'
import { readNote } from '../../notes/read-note'
import { findRepeats } from '../../notes/vault/duplicates'
import { isRetired } from '../../notes/vault/ranking'
import type { Actor } from '../../project/changes/change-set'
import type { Project } from '../../project/project'
import { VAULT_FORMAT } from '../../project/vault-format'
import { createNode, type Authoring } from '../editing/nodes'
import { newNoteText, vaultPages } from '../editing/templates'
import { practiceLibrary } from './library'
import { propose, type Circumstances, type Proposal } from './proposals'
import { scanProject, type ProjectScan } from './scan-project'
import type { Stack } from './stack'

export const NEW_POLICY: EvidencePolicy = { ...DEFAULT_POLICY, allowedPrefixes: ['docs/'] }
const GENERATED = ['graph/', 'index.md', '_views/', 'log.md', '.obsidian/']
const IGNORE_GENERATED = GENERATED.map((path) => `/${path}\n`).join('')
/** Opens the studio on a double click in Windows. It names no path, because `call` would expand a `%` in one. */
const LAUNCHER = ['@echo off', 'pushd "%~dp0"', 'call pk serve . --open', 'if errorlevel 1 pause', 'popd', ''].join(
  '\r\n',
)

export interface VaultInit extends Stack {
  /** The notes that this run adds. */
  stableNodeIds: string[]
  incubatingNodeIds: string[]
  scan: { filesRead: number; truncated: boolean }
}

/** Plans whatever the vault lacks. Every file is a new one. */
export async function initVault(authoring: Authoring, actor: Actor, language: Language): Promise<VaultInit> {
  const { project, draft } = authoring
  const has = (path: string): boolean => existsSync(join(project.knowledgeRoot, path))
  const add = (path: string, text: string): void => {
    if (!has(path)) draft.create(project.inVault(path), text)
  }
  const hasProfile = has(PROFILE_FILE) || project.vault.profile !== undefined
  const isNew = !hasProfile && project.vault.notes().length === 0

  // A vault in use keeps the policy that it has, even when that is the default one.
  const scan = await scanProject(project.root, isNew && !has(POLICY_FILE) ? NEW_POLICY : project.policy())
  const proposals = practiceLibrary().flatMap((practice) =>
    propose(practice, {
      language,
      evidence: scan.evidence,
      mayBeStable: isNew && actor.kind === 'person',
      counterpart: (proposal) => counterpartIn(project, proposal),
    }),
  )
  for (const { fields, body } of proposals) createNode(authoring, fields, body)
  if (!hasProfile) add(PROFILE_FILE, profileText(scan, proposals, language))
  if (isNew) add(POLICY_FILE, writeJson(NEW_POLICY))
  add(SETTINGS_FILE, writeJson({ format: VAULT_FORMAT, language }))
  for (const [path, text] of vaultPages(language)) add(path, text)
  add('open-graph.cmd', LAUNCHER)
  if (!(await tracksGeneratedFiles(project))) add('.gitignore', IGNORE_GENERATED)

  const idsOf = (maturity: string): string[] =>
    proposals.filter(({ fields }) => fields.maturity === maturity).map(({ fields }) => fields.id)
  return {
    ...scan.stack,
    stableNodeIds: idsOf('stable'),
    incubatingNodeIds: idsOf('incubating'),
    scan: { filesRead: scan.filesRead, truncated: scan.truncated },
  }
}

/** Plans the least that makes a new vault: no note but the profile, and no template. */
export async function initSmallVault({ project, draft }: Authoring, language: Language): Promise<void> {
  const scan = await scanProject(project.root, NEW_POLICY, [])
  const files: [string, string][] = [
    [PROFILE_FILE, profileText(scan, [], language)],
    [SETTINGS_FILE, writeJson({ format: VAULT_FORMAT, language })],
    ['.gitignore', IGNORE_GENERATED],
  ]
  if (await tracksGeneratedFiles(project)) files.pop()
  for (const [path, text] of files) {
    if (!draft.bytes(project.inVault(path))) draft.create(project.inVault(path), text)
  }
}

/** The same id, a former id, the same file name or the same content. */
function counterpartIn(project: Project, { fields, body }: Proposal): ReturnType<Circumstances['counterpart']> {
  const { vault } = project
  const { id, type, maturity } = fields
  const path = project.inVault(notePath(type, id, maturity))
  const note =
    vault.note(id) ??
    vault.nodeOnceNamed(id) ??
    findRepeats(vault, readNote(path, composeNode(path, fields, body)))[0]?.other
  if (note) return { id: note.id, usable: note.type === type && !note.broken && !isRetired(note) }
  const places = [notePath(type, id, 'stable'), notePath(type, id, 'incubating')]
  return places.some((place) => existsSync(join(project.knowledgeRoot, place))) ? { id, usable: false } : undefined
}

function profileText({ title, stack, readmes, manifests }: ProjectScan, all: Proposal[], language: Language): string {
  // The profile's defaults are not reviewed, so only a run that may write stable notes sets any.
  const proposals = all.some(({ fields }) => fields.maturity === 'stable') ? all : []
  return newNoteText('project_profile', language, {
    id: 'project-current',
    title,
    tech: stack.tech,
    build_tools: stack.buildTools,
    test_tools: stack.testTools,
    doc_entrypoints: readmes,
    adopted_rules: proposals.filter(({ fields }) => fields.type === 'rule').map(({ fields }) => fields.id),
    preferred_options: Object.fromEntries(
      proposals.flatMap(({ fields, adjustment }) => (adjustment ? [[fields.id, adjustment]] : [])),
    ),
    source_evidence: [...manifests.slice(0, 3), ...readmes.slice(0, 2)],
  })
}

async function tracksGeneratedFiles({ layout, knowledgeRoot }: Project): Promise<boolean> {
  return layout.vault !== null && !!(await tryGit(knowledgeRoot, ['ls-files', '--', ...GENERATED]))
}
