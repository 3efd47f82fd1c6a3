import { collapsePath } from '../../src-main/base/relative-paths'
import { positionsIn } from '../../src-main/base/text/positions'
import { stemOf } from '../../src-main/notes/layout'
import { useProjectsStore } from './projects/store'
import { engineText } from '../ui/engine-text/engine-text'
import { parseLink, WEB_ADDRESS } from '../ui/markdown/link-target'
import { t } from '../ui/messages'
import { bridge, call } from './bridge'
import { bodyStart } from './documents/note-parts'
import { useNavigationStore } from './navigation'
import { useOutlineStore, type OutlineEntry } from './outline'
import { showToast, succeeded } from './toasts'

const NOT_LOCAL = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i
/** Obsidian's `![description|300](image.png)`. */
const SIZED = /^(.*?)(?:\|(\d+)(?:x\d+)?)?$/s

/** The note of the active project that a link in the note at `from` names. */
export function linkedNote(link: string, from: string): OutlineEntry | undefined {
  if (NOT_LOCAL.test(link)) return undefined
  const outline = useOutlineStore()
  const { target } = parseLink(link)
  if (target === '') return outline.fileAt(from)
  const name = stemOf(target)
  const isNamed = ({ id, path }: OutlineEntry): boolean =>
    [id, stemOf(path)].some((own) => own.toLowerCase() === name.toLowerCase())
  return outline.fileAt(pathOf(target, from)) ?? outline.byId.get(name) ?? outline.entries.find(isNamed)
}

function pathOf(target: string, from: string): string {
  return collapsePath(target.startsWith('/') ? target : `${from}/../${target}`) ?? ''
}

/** What to show for a wiki link that has no words of its own: its note's title. */
export function linkTitle(link: string, from: string): string | undefined {
  if (!link.startsWith('[[') || link.includes('|')) return undefined
  const { target, heading } = parseLink(link)
  const title = target ? linkedNote(link, from)?.title : undefined
  return title && heading ? `${title} › ${heading}` : title
}

type Destination = { kind: 'note'; path: string; line?: number } | { kind: 'file'; path: string }

/** A path is taken at its word before a note of the same name is. */
async function destinationOf(projectId: string, link: string, from: string): Promise<Destination | undefined> {
  const { target } = parseLink(link)
  const note = linkedNote(link, from)
  if (note && (link.startsWith('[[') || !target || note.path === pathOf(target, from)))
    return { kind: 'note', path: note.path }
  // llm-wiki-for-code links a file as `../path`, whatever the note's depth.
  for (const path of new Set([pathOf(target, from), target.replace(/^\.\.\//, '')])) {
    const cited = await call(projectId, 'checkCitation', { path })
    if (cited.ok && cited.value.missing !== 'file') return { kind: 'file', path }
  }
  if (note) return { kind: 'note', path: note.path }
  // Decisions, journal entries and former ids are not in the outline.
  const shown = await call(projectId, 'show', { id: stemOf(target) })
  return shown.ok ? { kind: 'note', path: shown.value.path, line: shown.value.line } : undefined
}

function whyDead(link: string): string {
  const { target } = parseLink(link)
  return t(link.startsWith('[[') ? 'noSuchNote' : 'noSuchFile', { name: target })
}

/** Says why, if a link inside the active project leads nowhere. */
export async function linkProblem(link: string, from: string): Promise<string | undefined> {
  const projectId = useProjectsStore().readyId
  if (!projectId || NOT_LOCAL.test(link)) return undefined
  return (await destinationOf(projectId, link, from)) ? undefined : whyDead(link)
}

let showFile: ((path: string) => Promise<void>) | undefined

/** Names what shows a file that is no note. `path` may end in `#symbol` or `#L12`. */
export function showFilesWith(show: (path: string) => Promise<void>): void {
  showFile = show
}

async function lineOfHeading(projectId: string, path: string, heading: string): Promise<number | undefined> {
  const file = await call(projectId, 'readNote', { path })
  if (!file.ok) return undefined
  const { text } = file.value
  const offset = bodyStart(text)
  // The Markdown parser is not needed at launch.
  const { noteSection } = await import('./rendered/note-section')
  const found = noteSection(text.slice(offset), heading)
  return found && positionsIn(text)({ start: offset + found.start, end: offset + found.end }).line
}

/** Opens a note in the editor, another file read-only, or a web address in the browser. Any other scheme does nothing. */
export async function followLink(link: string, from: string, aside = false): Promise<void> {
  const projectId = useProjectsStore().readyId
  if (WEB_ADDRESS.test(link)) succeeded(await bridge.openExternal(link))
  if (NOT_LOCAL.test(link) || !projectId) return

  const { heading } = parseLink(link)
  const found = await destinationOf(projectId, link, from)
  if (!found) showToast(whyDead(link))
  else if (found.kind === 'file') await showFile?.(heading ? `${found.path}#${heading}` : found.path)
  else {
    const line = found.line ?? (heading ? await lineOfHeading(projectId, found.path, heading) : undefined)
    useNavigationStore().openNote(found.path, { aside, line, isHeading: !!heading && !found.line })
  }
}

/** An element that shows a project's image once it is read, and until then its name. A remote one is never fetched. */
export function noteImage(
  source: string,
  description: string,
  from: string,
  projectId = useProjectsStore().readyId,
): HTMLElement {
  const [, alt = '', width] = SIZED.exec(description) ?? []
  const holder = document.createElement('span')
  holder.className = 'note-image'
  holder.textContent = alt || source
  if (NOT_LOCAL.test(source)) holder.title = t('remoteImage')
  else if (projectId) {
    void call(projectId, 'readImage', { note: from, source }).then((image) => {
      if (image.ok)
        holder.replaceChildren(
          Object.assign(new Image(width ? Number(width) : undefined), { src: image.value.url, alt }),
        )
      else holder.title = engineText(image.error)
    })
  }
  return holder
}
