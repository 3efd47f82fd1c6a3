import { computed, shallowRef, watch, watchEffect } from 'vue'
import { engineText } from '../../ui/engine-text/engine-text'
import { parseLink } from '../../ui/markdown/link-target'
import { bodyStart } from '../documents/note-parts'
import { linkedNote, linkProblem } from '../note-links'
import { useOperation } from '../use-operation'
import { liveElement, textElement } from './live-element'
import { t } from './messages'
import { noteSection } from './note-section'

export interface Nesting {
  /** What is being shown around this text, each as `path#heading`. */
  within: string[]
  /** How many notes may still be embedded, at any depth. Notes that each embed many would otherwise multiply. */
  allowance: number
}

type Render = (text: string, path: string, nesting: Nesting) => HTMLElement

const DEEPEST = 5

export const outermost = (path: string): Nesting => ({ within: [`${path}#`], allowance: 200 })

const remark = (text: string): HTMLElement => textElement('p', 'embed-remark', text)

/** `![[note]]` or `![[note#Heading]]`, under a link to it. It follows the note's file. */
export function embedElement(link: string, from: string, { within, allowance }: Nesting, render: Render): HTMLElement {
  const { heading = '' } = parseLink(link)
  const [title, content] = [document.createElement('div'), document.createElement('div')]
  title.className = 'embed-title'

  return liveElement('embed', (element) => {
    const path = computed(() => linkedNote(link, from)?.path)
    const place = computed(() => `${path.value}#${heading}`)
    const refusal = computed(() => {
      if (within.includes(place.value)) return t('circularEmbed')
      return allowance < 1 || within.length > DEEPEST ? t('tooManyEmbeds') : undefined
    })
    const file = useOperation('readNote', () => (path.value && !refusal.value ? { path: path.value } : undefined))
    const problem = shallowRef<string>()
    watch(path, async (found) => (problem.value = found ? undefined : await linkProblem(link, from)), {
      immediate: true,
    })

    function shown(): HTMLElement | string | undefined {
      if (!path.value) return problem.value ? remark(problem.value) : ''
      if (refusal.value) return remark(refusal.value)
      if (file.error.value) return remark(engineText(file.error.value))
      if (!file.data.value) return undefined
      const body = file.data.value.text.slice(bodyStart(file.data.value.text))
      const section = heading ? noteSection(body, heading) : { textStart: 0, end: body.length }
      if (!section) return remark(t('noSuchPart', { name: heading }))
      const text = body.slice(section.textStart, section.end)
      if (!text.trim()) return remark(t('emptyEmbed'))
      return render(text, path.value, { within: [...within, place.value], allowance: allowance - 1 })
    }

    element.replaceChildren(title, content)
    watchEffect(() => title.replaceChildren(render(link, from, { within, allowance: 0 })))
    watchEffect(() => {
      const next = shown()
      if (next !== undefined) content.replaceChildren(next)
    })
  })
}
