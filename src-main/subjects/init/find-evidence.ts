import { syntaxOf } from '../../base/files/file-kinds'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { decodeText } from '../../base/text/encoding'
import { toLf } from '../../base/text/positions'
import { bareCode } from './bare-code'
import { detect, type Detector } from './detectors'

/** A larger source file was hardly written by hand. */
const MAX_SOURCE_BYTES = 256 * 1024

/** Empty for a file that is too large, unreadable or outside the project. */
export function readSource(root: string, path: string): string {
  const bytes = unlessUnreadable(() => readBytes(resolveInside(root, path), path, MAX_SOURCE_BYTES))
  return bytes ? toLf(decodeText(bytes).text) : ''
}

export function shallowestFirst(files: string[]): string[] {
  return files
    .map((path) => ({ path, depth: path.split('/').length }))
    .sort((a, b) => a.depth - b.depth)
    .map(({ path }) => path)
}

export interface Findings {
  /** The files that show each detector, in the order given. */
  evidence: Map<string, string[]>
  filesRead: number
  /** The budget ran out before the files did. */
  truncated: boolean
}

export function findEvidence(
  root: string,
  files: string[],
  detectors: Detector[],
  budget: { files: number; characters: number },
): Findings {
  const evidence = new Map(detectors.map(({ id }): [string, string[]] => [id, []]))
  let filesRead = 0
  let characters = 0
  for (const path of files) {
    const syntax = syntaxOf(path)
    if (!syntax) continue
    if (filesRead >= budget.files || characters >= budget.characters) return { evidence, filesRead, truncated: true }
    const text = readSource(root, path)
    filesRead++
    characters += text.length
    if (!text) continue
    for (const id of detect(detectors, path, syntax, bareCode(path, text, syntax))) evidence.get(id)?.push(path)
  }
  return { evidence, filesRead, truncated: false }
}
