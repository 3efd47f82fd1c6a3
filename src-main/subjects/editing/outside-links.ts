import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { withLinksFollowing } from '../../notes/authoring/moved-links'
import { stemOf } from '../../notes/layout'
import { listSourceFiles } from '../../project/evidence/source-files'
import type { Authoring } from './nodes'

/** Points the links of the project's other Markdown, such as its README, at a note's new path. Gives those files. */
export async function followOutside({ project, draft }: Authoring, from: string, to: string): Promise<string[]> {
  const moves = new Map([[from.normalize('NFC'), to]])
  const names = [stemOf(from), encodeURI(stemOf(from))].map((name) => name.normalize('NFC').toLowerCase())
  const pages = (await listSourceFiles(project)).filter((path) => /\.(?:md|mdx|mdc|markdown)$/i.test(path))
  return pages.filter((path) =>
    unlessUnreadable(() => {
      // A page that is a link to another is mended once, under the other's name.
      const text = lstatSync(join(project.root, path)).isFile() ? (readProjectText(project.root, path) ?? '') : ''
      const folded = text.normalize('NFC').toLowerCase()
      if (!names.some((name) => folded.includes(name)) || withLinksFollowing(text, path, moves) === text) return false
      draft.edit(path, (current) => withLinksFollowing(current, path, moves))
      return true
    }),
  )
}
