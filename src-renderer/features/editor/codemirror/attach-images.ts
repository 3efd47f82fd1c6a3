import type { Extension } from '@codemirror/state'
import { ViewPlugin, type EditorView, type ViewUpdate } from '@codemirror/view'
import { describeSize, MAX_IMAGE_BYTES } from '../../../../src-main/base/limits'
import { call } from '../../../app/bridge'
import { bodyStart } from '../../../app/documents/note-parts'
import { showToast, succeeded } from '../../../app/toasts'
import { t } from '../messages'
import { notePath } from './links'

const imagesIn = (data: DataTransfer | null): File[] =>
  [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'))

/** A spreadsheet or word processor puts a picture of the copied text beside the text itself. */
const isCopiedText = (data: DataTransfer): boolean => data.types.includes('text/html') && !!data.getData('text/plain')

function base64Of(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () =>
      resolve(typeof reader.result === 'string' ? (reader.result.split(',')[1] ?? '') : undefined)
    reader.readAsDataURL(file)
  })
}

/** The Markdown that shows the stored image. A failure is told to the user. */
async function store(projectId: string, note: string, file: File): Promise<string | undefined> {
  const { name, size } = file
  const isTooLarge = size > MAX_IMAGE_BYTES
  const base64 = isTooLarge ? undefined : await base64Of(file)
  if (base64 === undefined) {
    const limit = describeSize(MAX_IMAGE_BYTES)
    showToast(t(isTooLarge ? 'imageTooLarge' : 'imageUnreadable', { name, limit }), { tone: 'error' })
    return undefined
  }
  const stored = await call(projectId, 'attachImage', { note, name, base64 })
  return succeeded(stored) ? stored.value.markdown : undefined
}

class Attacher {
  /** Where each batch of images goes. Typing goes on while they are stored. */
  private readonly places = new Set<{ at: number }>()

  constructor(
    private readonly view: EditorView,
    private readonly projectId: string,
  ) {}

  update({ changes }: ViewUpdate): void {
    for (const place of this.places) place.at = changes.mapPos(place.at)
  }

  /** False if there is nothing to attach, and the editor should treat the event as it always does. */
  take(files: File[], position: number): boolean {
    const { readOnly, doc } = this.view.state
    if (files.length === 0 || readOnly) return false
    void this.attach(files, { at: Math.max(position, bodyStart(doc.toString())) })
    return true
  }

  private async attach(files: File[], place: { at: number }): Promise<void> {
    this.places.add(place)
    const links: string[] = []
    for (const file of files) {
      const link = await store(this.projectId, this.view.state.facet(notePath), file)
      if (link) links.push(link)
    }
    this.places.delete(place)
    if (links.length > 0) this.insert(links, place.at)
  }

  private insert(links: string[], from: number): void {
    const { doc, selection } = this.view.state
    // With the cursor on the next line, the image shows at once.
    const insert = doc.lineAt(from).length === 0 ? `${links.join('\n')}\n` : links.join(' ')
    const cursor = selection.main.to === from ? { anchor: from + insert.length } : undefined
    this.view.dispatch({ changes: { from, insert }, selection: cursor, userEvent: 'input.paste' })
  }
}

/** Stores pasted and dropped images in the vault, and links them. */
export function attachImages(projectId: string): Extension {
  return ViewPlugin.define((view) => new Attacher(view, projectId), {
    eventHandlers: {
      paste({ clipboardData: data }, { state }) {
        return !!data && !isCopiedText(data) && this.take(imagesIn(data), state.selection.main.to)
      },
      drop(event, view) {
        // Dragging an image within the page also offers it as a file.
        if (event.dataTransfer?.getData('text/uri-list').startsWith('data:')) return true
        return this.take(imagesIn(event.dataTransfer), view.posAtCoords(event, false))
      },
    },
  })
}
