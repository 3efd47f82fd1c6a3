import { evidencePaths } from '../../core/evidence/evidence'
import { isUnderPrefix, isVolatile } from '../../core/evidence/policy'
import { isReadme } from '../../core/init/file-kinds'
import { isRetired } from '../../core/vault/ranking'
import { unique } from '../../core/text/order'
import { evidenceLocator } from '../evidence/exists'
import { topSourceFiles } from '../evidence/source-files'
import { findEvidence } from '../init/find-evidence'
import { hintDetectors } from '../init/library'
import type { Project } from '../projects/project'
import type { Preflight } from './preflight'

const KINDS = ['unified-client', 'direct-call', 'config-module', 'inline-config', 'logger', 'frontend-page']
const MAX_LISTED = 2000
const BUDGET = { files: 200, characters: 500_000 }

/**
 * Adds the source files worth reading when no note matches. So that the cost does not grow with the project, they come
 * from a bounded look at its top, and from what init cited after reading far more.
 */
export function withScanHints(project: Project, miss: Preflight): Preflight {
  const policy = project.policy()
  const locate = evidenceLocator(project)
  const isAllowed = (path: string): boolean => !isVolatile(path, policy)
  const detectors = hintDetectors()
  const files = topSourceFiles(project, MAX_LISTED).filter(isAllowed)
  const { evidence } = findEvidence(project.root, files, detectors, BUDGET)

  const pathsOf = ({ id }: { id: string }): string[] => {
    const note = project.vault.nodeOnceNamed(id)
    const cited = note && !isRetired(note) ? evidencePaths(note.source_evidence) : []
    return [...cited.filter((path) => isAllowed(path) && locate(path)), ...(evidence.get(id) ?? [])]
  }
  const isDoc = (path: string): boolean =>
    isReadme(path) || (/\.md$/i.test(path) && policy.allowedPrefixes.some((prefix) => isUnderPrefix(path, prefix)))
  const groups = [
    ...KINDS.map((kind) => ({ kind, paths: unique(detectors.filter(({ hint }) => hint === kind).flatMap(pathsOf)) })),
    { kind: 'doc', paths: files.filter(isDoc) },
  ]
  const evidenceHints = groups.flatMap(({ kind, paths }) =>
    paths.slice(0, miss.limits.maxScanHintsPerKind).map((path) => ({ kind, path })),
  )
  const evidenceHintCount = groups.reduce((sum, { paths }) => sum + paths.length, 0)
  return { ...miss, evidenceHints, evidenceHintCount, evidenceHintsTruncated: evidenceHintCount > evidenceHints.length }
}
