import { posix } from 'node:path'
import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { percentDecode } from '../../notes/markdown'
import type { Context } from '../define'

const MEDIA_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.svg': 'image/svg+xml',
}

/** Looks beside the note, then in the vault, then in the project's root, where a leading `/` also points. */
export function readImage({ project }: Context, { note, source }: { note: string; source: string }): { url: string } {
  const written = percentDecode(source)
  const folders = written.startsWith('/') ? ['.'] : [posix.dirname(note), project.vaultFolder, '.']
  for (const folder of folders) {
    const real = resolveInside(project.root, posix.join(folder, written))
    // By the real name, so that a link called `a.png` cannot hand out another kind of file.
    const type = MEDIA_TYPES[posix.extname(real).toLowerCase()]
    if (!type) throw new PkError('invalid-input', `${written} is not an image.`, { file: note })
    const bytes = readBytes(real, written)
    if (bytes) return { url: `data:${type};base64,${bytes.toString('base64')}` }
  }
  throw new PkError('not-found', `${written} does not exist.`, { file: note })
}
