import { unlessUnreadable } from '../../base/files/unreadable'
import { unique } from '../../base/text/order'
import { withLinksFollowing } from '../../notes/authoring/moved-links'
import { readNote } from '../../notes/read-note'
import type { Authoring } from './nodes'

/** Points links by path at the notes that a draft has moved. It comes last, since a linking note may move as well. */
export function followMoves({ project, draft }: Authoring): void {
  const { vault, index, vaultFolder } = project
  const moves = new Map([...draft.moves].map(([from, to]) => [from.normalize('NFC'), to]))
  const textOf = (path: string): string => unlessUnreadable(() => draft.read(path)) ?? ''
  const linking = [
    ...[...draft.moves].flatMap(([from, to]) => vault.backlinks(readNote(from, textOf(to)))),
    ...(['memory', 'decision', 'journal'] as const).flatMap((kind): { path: string }[] => index.documents(kind)),
    ...draft.changes().filter(({ path }) => /\.md$/i.test(path)),
  ]
  for (const path of unique(linking.map(({ path }) => path))) {
    const text = textOf(path)
    const isOurs = [vaultFolder, project.layout.memory].includes(path.split('/')[0] ?? '')
    const relinked = withLinksFollowing(text, path, moves, isOurs ? vaultFolder : undefined)
    if (relinked !== text) draft.write(path, relinked)
  }
}
