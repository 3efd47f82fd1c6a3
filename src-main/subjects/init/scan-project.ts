import { basename } from 'node:path'
import { isPackageManifest, isReadme, syntaxOf } from '../../base/files/file-kinds'
import { isVolatile, type EvidencePolicy } from '../../notes/evidence/policy'
import { findHeadings } from '../../notes/markdown'
import { listSourceFiles } from '../../project/evidence/source-files'
import { bareCode } from './bare-code'
import { detectorsOf, type Detector } from './detectors'
import { findEvidence, readSource, shallowestFirst, type Findings } from './find-evidence'
import { practiceLibrary } from './library'
import { stackOf, type Stack } from './stack'

const BUDGET = { files: 10_000, characters: 50_000_000 }
const MAX_MANIFESTS = 500

export interface ProjectScan extends Findings {
  title: string
  stack: Stack
  readmes: string[]
  manifests: string[]
}

export async function scanProject(
  root: string,
  policy: EvidencePolicy,
  detectors: Detector[] = practiceLibrary().flatMap(detectorsOf),
): Promise<ProjectScan> {
  const files = shallowestFirst((await listSourceFiles({ root })).filter((path) => !isVolatile(path, policy)))
  const manifests = new Map(
    files
      .filter((path) => syntaxOf(path) === 'manifest')
      .slice(0, MAX_MANIFESTS)
      .map((path) => [path, bareCode(path, readSource(root, path), 'manifest')]),
  )
  // The shortest name is the main README, and the others are its translations.
  const readmes = files.filter((path) => isReadme(path) && readSource(root, path)).sort((a, b) => a.length - b.length)
  return {
    title: headingOf(readmes[0] ? readSource(root, readmes[0]) : '') || packageName(manifests) || basename(root),
    stack: stackOf(files, [...manifests.values()]),
    readmes,
    manifests: [...manifests.keys()].filter((path) => isPackageManifest(path) && manifests.get(path)),
    ...findEvidence(root, detectors.length > 0 ? files : [], detectors, BUDGET),
  }
}

/** Without the badges, logos and links that READMEs put in their first heading. */
function headingOf(readme: string): string | undefined {
  const [first] = findHeadings(readme)
  if (first?.level !== 1) return undefined
  return first.text
    .replace(/!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])|<[^>]*>/g, '')
    .replace(/\[([^\]]*)\](?:\([^)]*\)|\[[^\]]*\])/g, '$1')
    .trim()
}

function packageName(manifests: Map<string, string>): string | undefined {
  const toml = manifests.get('pyproject.toml') ?? manifests.get('Cargo.toml') ?? ''
  return (/"name"\s*:\s*"([^"]+)"/.exec(manifests.get('package.json') ?? '') ??
    /^name\s*=\s*"([^"]+)"/m.exec(toml))?.[1]
}
