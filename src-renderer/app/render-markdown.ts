import { followLink, noteImage } from '../../app/note-links'
import { markdownElement } from './markdown-element'

/** Markdown of the active project. `path` is the note that links and images start from. */
export function renderMarkdown(text: string, path: string): HTMLElement {
  return markdownElement(text, {
    image: (source, alt) => noteImage(source, alt, path),
    follow: (link, aside) => void followLink(link, path, aside),
  })
}
