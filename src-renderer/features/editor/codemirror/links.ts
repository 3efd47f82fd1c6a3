import { syntaxTree } from '@codemirror/language'
import { Facet, type EditorState, type Extension } from '@codemirror/state'
import { EditorView, hoverTooltip, keymap, type Tooltip } from '@codemirror/view'
import { call } from '../../../app/bridge'
import { followLink, linkedNote } from '../../../app/note-links'
import { renderMarkdown } from '../../../app/render-markdown'
import { wikiLinkAt } from '../../../../src-main/notes/wiki-links'
import { typeLabel } from '../../../ui/node-types'
import { isMac } from '../../../ui/shortcuts'
import { bodyStart } from '../../../app/documents/note-parts'
import { inFrontMatter } from './language'

export type SyntaxNode = ReturnType<typeof syntaxTree>['topNode']

interface FoundLink {
  from: number
  to: number
  link: string
}

const ID = /[\p{L}\p{N}_.-]+/gu
const PREVIEW_LENGTH = 4000

/** The path of the note being edited, where its links and images start from. */
export const notePath = Facet.define<string, string>({ combine: ([path]) => path ?? '' })

/** The written form of the link that a node is, if it is one. */
export function linkOf(state: EditorState, node: SyntaxNode): string | undefined {
  if (node.name === 'WikiLink') return wikiLinkAt(state.sliceDoc(node.from, node.to))?.link
  const address = node.name === 'URL' ? node : ['Link', 'Image'].includes(node.name) ? node.getChild('URL') : null
  if (!address) return undefined
  return state
    .sliceDoc(address.from, address.to)
    .replace(/^<|>$/g, '')
    .replace(/^www\./, 'https://www.')
}

function idAt(state: EditorState, position: number): FoundLink | undefined {
  const line = state.doc.lineAt(position)
  for (const { 0: id, index } of line.text.matchAll(ID)) {
    const found = { from: line.from + index, to: line.from + index + id.length, link: `[[${id}]]` }
    if (position < found.from || position > found.to) continue
    const note = linkedNote(found.link, '')
    return note && note.path !== state.facet(notePath) ? found : undefined
  }
  return undefined
}

function linkAt(state: EditorState, position: number, side: 1 | -1): FoundLink | undefined {
  if (inFrontMatter(state, position)) return idAt(state, position)
  for (let node: SyntaxNode | null = syntaxTree(state).resolveInner(position, side); node; node = node.parent) {
    const link = linkOf(state, node)
    if (link !== undefined) return { from: node.from, to: node.to, link }
  }
  return undefined
}

function followAt({ state }: EditorView, position: number | null): boolean {
  const found = position === null ? undefined : (linkAt(state, position, 1) ?? linkAt(state, position, -1))
  if (found) void followLink(found.link, state.facet(notePath))
  return found !== undefined
}

/** A previewed link opens on a click, and beside with Mod. One whose source shows needs Mod, so that it can be edited. */
function followClick(event: MouseEvent, view: EditorView): boolean {
  if (event.button !== 0 || event.shiftKey || !(event.target instanceof Element)) return false
  const withMod = isMac ? event.metaKey : event.ctrlKey
  const previewed = event.target.closest<HTMLElement>('[data-link]')?.dataset.link
  if (previewed === undefined) return withMod && followAt(view, view.posAtCoords(event))
  void followLink(previewed, view.state.facet(notePath), withMod)
  return true
}

async function preview(projectId: string, state: EditorState, found: FoundLink): Promise<Tooltip | null> {
  const note = linkedNote(found.link, state.facet(notePath))
  const file = note && (await call(projectId, 'readNote', { path: note.path }))
  if (!note || !file?.ok) return null
  const { text } = file.value
  const dom = Object.assign(document.createElement('div'), { className: 'cm-note-preview' })
  dom.append(
    Object.assign(document.createElement('p'), { className: 'meta', textContent: typeLabel(note.type) }),
    Object.assign(document.createElement('h2'), { textContent: note.title }),
    renderMarkdown(text.slice(bodyStart(text)).slice(0, PREVIEW_LENGTH), note.path),
  )
  return { pos: found.from, end: found.to, create: () => ({ dom }) }
}

export function links(projectId: string): Extension {
  return [
    EditorView.domEventHandlers({ mousedown: followClick }),
    keymap.of([{ key: 'Alt-Enter', run: (view) => followAt(view, view.state.selection.main.head) }]),
    hoverTooltip(
      ({ state }, position, side) => {
        const found = linkAt(state, position, side)
        return found ? preview(projectId, state, found) : null
      },
      { hideOnChange: true, hoverTime: 400 },
    ),
  ]
}
