import { followLink, linkProblem, linkTitle, noteImage } from './note-links'
import { markdownElement } from '../ui/markdown/markdown-element'
import { diagramElement } from './rendered/diagram'
import { embedElement, outermost, type Nesting } from './rendered/embed'

function embedNotes(element: HTMLElement, path: string, { within, allowance }: Nesting): void {
  const anchors = [...element.querySelectorAll<HTMLElement>('a[data-embed]')].slice(0, Math.max(allowance, 1))
  const share = Math.floor(allowance / anchors.length)
  for (const anchor of anchors) {
    anchor.replaceWith(embedElement(anchor.dataset.link ?? '', path, { within, allowance: share }, renderMarkdown))
  }
}

/** Markdown of the active project. `path` is the note that links and images start from. */
export function renderMarkdown(text: string, path: string, nesting: Nesting = outermost(path)): HTMLElement {
  const element = markdownElement(text, {
    image: (source, alt) => noteImage(source, alt, path),
    follow: (link, aside) => void followLink(link, path, aside),
  })
  for (const code of element.querySelectorAll('code.language-mermaid')) {
    code.parentElement?.replaceWith(diagramElement(code.textContent))
  }
  embedNotes(element, path, nesting)
  for (const [link, anchors] of Map.groupBy(element.querySelectorAll('a'), ({ dataset }) => dataset.link ?? '')) {
    const title = linkTitle(link, path)
    if (title) for (const anchor of anchors) anchor.textContent = title
    void linkProblem(link, path).then((problem) => {
      if (problem) for (const anchor of anchors) Object.assign(anchor, { className: 'dead-link', title: problem })
    })
  }
  return element
}
