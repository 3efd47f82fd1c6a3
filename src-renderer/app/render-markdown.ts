import { followLink, noteImage } from './note-links'
import { markdownElement } from '../ui/markdown/markdown-element'

/** Markdown of the active project. `path` is the note that links and images start from. */
export function renderMarkdown(text: string, path: string): HTMLElement {
  return markdownElement(text, {
    image: (source, alt) => noteImage(source, alt, path),
    follow: (link, aside) => void followLink(link, path, aside),
  })
}
