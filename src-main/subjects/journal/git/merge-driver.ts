import { PkError } from '../../../base/errors'
import { decodeExactly, readBytes } from '../../../base/files/read'
import { writeAtomically } from '../../../base/files/write'
import { encodeText } from '../../../base/text/encoding'
import { restoreLineEndings } from '../../../base/text/line-endings'
import { toLf } from '../../../base/text/positions'
import { mergeMemoryFile } from '../merge/merge-file'
import { mapSides, type Merged, type Sides } from '../merge/sides'

/**
 * Merges the three temporary files that git hands a merge driver, into `ours`. `path` is the file that they are
 * versions of. Opens no project: the work tree is half updated while git merges.
 */
export function mergeTemporaryFiles(files: Sides, path: string): Merged {
  const sides = mapSides(files, (file) => {
    const bytes = readBytes(file, path)
    if (!bytes) throw new PkError('not-found', `${file} does not exist.`, { file })
    return decodeExactly(bytes, path)
  })
  const merged = mergeMemoryFile(
    path,
    mapSides(sides, ({ text }) => toLf(text)),
  )
  writeAtomically(files.ours, encodeText(restoreLineEndings(sides.ours.text, merged.text), sides.ours.format))
  return merged
}
