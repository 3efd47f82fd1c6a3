import { collapsePath } from '../../src-main/base/relative-paths'
import { positionsIn } from '../../src-main/base/text/positions'
import { stemOf } from '../../src-main/notes/layout'
import { findHeadings } from '../../src-main/notes/markdown'
import { useProjectsStore } from './projects/store'
import { engineText } from '../ui/engine-text/engine-text'
import { parseLink, WEB_ADDRESS } from '../ui/markdown/link-target'
import { t } from '../ui/messages'
import { bridge, call } from './bridge'
import { useNavigationStore } from './navigation'
import { useOutlineStore, type OutlineEntry } from './outline'
import { showToast, succeeded } from './toasts'

const NOT_LOCAL = /^(?:[a-z][a-z\d+.-]*:|[/\\]{2})/i

/** The note of the active project that a link in the note at `from` names. */
export function linkedNote(link: string, from: string): OutlineEntry | undefined {
  if (NOT_LOCAL.test(link)) return undefined
  const outline = useOutlineStore()
  const { target } = parseLink(link)
  if (target === '') return outline.byPath.get(from)
  const name = stemOf(target)
  return (
    outline.byPath.get(collapsePath(`${from}/../${target}`) ?? '') ??
    outline.byId.get(name) ??
    outline.entries.find(({ path }) => stemOf(path) === name)
  )
}

async function lineOfHeading(projectId: string, path: string, heading: string): Promise<number | undefined> {
  const file = await call(projectId, 'readNote', { path })
  if (!file.ok) return undefined
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
  const found = findHeadings(file.value.text).find(({ text }) => letters(text) === letters(heading))
  return found && positionsIn(file.value.text)(found).line
}

/** Opens a note in the editor or a web address in the browser. Any other scheme does nothing. */
export async function followLink(link: string, from: string, aside = false): Promise<void> {
  const projectId = useProjectsStore().readyId
  if (WEB_ADDRESS.test(link)) succeeded(await bridge.openExternal(link))
  if (NOT_LOCAL.test(link) || !projectId) return

  const navigation = useNavigationStore()
  const { target, heading } = parseLink(link)
  const note = linkedNote(link, from)
  if (note) {
    navigation.openNote(note.path, {
      aside,
      line: heading ? await lineOfHeading(projectId, note.path, heading) : undefined,
    })
    return
  }
  // Decisions, journal entries and former ids are not in the outline.
  const shown = await call(projectId, 'show', { id: stemOf(target) })
  if (shown.ok) navigation.openNote(shown.value.path, { aside, line: shown.value.line })
  else showToast(t('noSuchNote', { name: target }))
}

/** An element that shows a project's image once it is read, and until then its name. A remote one is never fetched. */
export function noteImage(
  source: string,
  alt: string,
  from: string,
  projectId = useProjectsStore().readyId,
): HTMLElement {
  const holder = document.createElement('span')
  holder.className = 'note-image'
  holder.textContent = alt || source
  if (NOT_LOCAL.test(source)) holder.title = t('remoteImage')
  else if (projectId) {
    void call(projectId, 'readImage', { note: from, source }).then((image) => {
      if (image.ok) holder.replaceChildren(Object.assign(new Image(), { src: image.value.url, alt }))
      else holder.title = engineText(image.error)
    })
  }
  return holder
}
