import { PkError } from '../../../core/errors'
import { mergeMemoryFile } from '../../../core/memory/merge/merge-file'
import { mapSides, type Merged, type Sides } from '../../../core/memory/merge/sides'
import { encodeText } from '../../../core/text/encoding'
import { restoreLineEndings } from '../../../core/text/line-endings'
import { toLf } from '../../../core/text/positions'
import { decodeExactly, readBytes } from '../../files/read'
import { writeAtomically } from '../../files/write'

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
