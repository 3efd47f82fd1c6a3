import { followLink, linkProblem, linkTitle, noteImage } from './note-links'
import { markdownElement } from '../ui/markdown/markdown-element'

/** Markdown of the active project. `path` is the note that links and images start from. */
export function renderMarkdown(text: string, path: string): HTMLElement {
  const element = markdownElement(text, {
    image: (source, alt) => noteImage(source, alt, path),
    follow: (link, aside) => void followLink(link, path, aside),
  })
  for (const [link, anchors] of Map.groupBy(element.querySelectorAll('a'), ({ dataset }) => dataset.link ?? '')) {
    const title = linkTitle(link, path)
    if (title) for (const anchor of anchors) anchor.textContent = title
    void linkProblem(link, path).then((problem) => {
      if (problem) for (const anchor of anchors) Object.assign(anchor, { className: 'dead-link', title: problem })
    })
  }
  return element
}
