import { readdirSync } from 'node:fs'
import { posix } from 'node:path'
import { PkError } from '../../base/errors'
import { resolveInside } from '../../base/files/paths'
import { readBytes } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { percentDecode } from '../../base/text/percent-decode'
import type { Project } from '../../project/project'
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

/** Beside the note, the vault, the project's root, and then, as in Obsidian, any folder of the vault for a bare name. */
function* foldersToSearch({ root, vaultFolder }: Project, note: string, written: string): Generator<string> {
  yield* written.startsWith('/') ? ['.'] : [posix.dirname(note), vaultFolder, '.']
  if (written.includes('/')) return
  const waiting = [vaultFolder]
  for (const folder of waiting) {
    const entries = unlessUnreadable(() => readdirSync(resolveInside(root, folder), { withFileTypes: true })) ?? []
    if (entries.some(({ name }) => name.normalize() === written.normalize())) yield folder
    for (const entry of entries) {
      if (entry.isDirectory() && !entry.name.startsWith('.')) waiting.push(`${folder}/${entry.name}`)
    }
  }
}

export function readImage({ project }: Context, { note, source }: { note: string; source: string }): { url: string } {
  const written = percentDecode(source)
  for (const folder of foldersToSearch(project, note, written)) {
    const real = resolveInside(project.root, posix.join(folder, written))
    // By the real name, so that a link called `a.png` cannot hand out another kind of file.
    const type = MEDIA_TYPES[posix.extname(real).toLowerCase()]
    if (!type) throw new PkError('invalid-input', `${written} is not an image.`, { file: note })
    const bytes = readBytes(real, written)
    if (bytes) return { url: `data:${type};base64,${bytes.toString('base64')}` }
  }
  throw new PkError('not-found', `${written} does not exist.`, { file: note })
}
