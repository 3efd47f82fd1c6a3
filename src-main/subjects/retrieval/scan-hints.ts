import { isReadme } from '../../base/files/file-kinds'
import { isUnderPrefix } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { evidencePaths } from '../../notes/evidence/evidence'
import { isVolatile } from '../../notes/evidence/policy'
import { isRetired } from '../../notes/vault/ranking'
import { evidenceLocator } from '../../project/evidence/exists'
import { topSourceFiles } from '../../project/evidence/source-files'
import type { Project } from '../../project/project'
import { findEvidence } from '../init/find-evidence'
import { hintDetectors } from '../init/library'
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
