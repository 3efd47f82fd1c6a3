import { shallowRef, watch, watchEffect } from 'vue'
import { useAppearanceStore } from '../appearance'
import type { Drawing } from './diagram-worker'
import { drawDiagram } from './draw-diagram'
import { liveElement, textElement } from './live-element'
import { t } from './messages'

/** A diagram that would be smaller than this scrolls instead. */
const SMALLEST_SCALE = 0.6

function partsOf(drawing: Drawing | undefined, text: string): HTMLElement[] {
  if (!drawing) return [textElement('p', 'muted', t('drawing'))]
  if ('svg' in drawing) {
    // As an image, an SVG can run nothing, fetch nothing and restyle nothing, and its own styles pass the page's policy.
    const src = `data:image/svg+xml,${encodeURIComponent(drawing.svg.toWellFormed())}`
    const image = new Image(Math.ceil(drawing.width), Math.ceil(drawing.height))
    image.style.minWidth = `${drawing.width * SMALLEST_SCALE}px`
    return [Object.assign(image, { src, alt: t('diagram', { text }), draggable: false })]
  }
  const cause = 'error' in drawing ? drawing.error : t(drawing.failure)
  return [
    textElement('p', 'diagram-failure', t('badDiagram')),
    textElement('error' in drawing ? 'pre' : 'p', 'diagram-cause', cause),
    textElement('pre', '', text),
  ]
}

/** A Mermaid diagram in the current theme. Mermaid is loaded when the first one reaches the page. */
export function diagramElement(text: string): HTMLElement {
  const drawing = shallowRef<Drawing>()
  return liveElement('diagram', (element) => {
    const appearance = useAppearanceStore()
    watch(
      () => appearance.theme,
      async (theme) => {
        const drawn = await drawDiagram({ text, dark: theme === 'dark' })
        if (theme === appearance.theme) drawing.value = drawn
      },
      { immediate: true },
    )
    watchEffect(() => element.replaceChildren(...partsOf(drawing.value, text)))
  })
}
