import { blobText, fileHistory } from '../../base/git/file-history'
import { hasExtraLinks, withCurrentLinks } from '../../notes/authoring/links-section'
import type { Note } from '../../notes/note'
import { readNote } from '../../notes/read-note'
import type { Authoring } from './nodes'

const MAX_VERSIONS = 10

/** Plans every node's Links section as its front matter has it. Git tells an outdated link from one that a person added. */
export async function planLinks({ project, draft }: Authoring): Promise<void> {
  for (const node of project.vault.nodes()) {
    const earlier = hasExtraLinks(node) ? await committedVersions(project.root, node) : []
    if (withCurrentLinks(node.body, node, earlier) === node.body) continue
    draft.edit(node.path, (text) => withCurrentLinks(text, node, earlier))
  }
}

async function committedVersions(root: string, { path }: Note): Promise<Note[]> {
  const versions: Note[] = []
  for (const { after } of (await fileHistory(root, path, MAX_VERSIONS)) ?? []) {
    versions.push(readNote(path, await blobText(root, after)))
  }
  return versions
}
