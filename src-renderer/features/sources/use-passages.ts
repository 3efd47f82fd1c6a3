import { Compartment, StateEffect, type Text } from '@codemirror/state'
import { EditorView, type ViewUpdate } from '@codemirror/view'
import { useDebounceFn } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch, type ComputedRef } from 'vue'
import type { SourcePassage } from '../../../src-main/subjects/sources/list'
import { useOperation, type Answer } from '../../app/use-operation'

interface Ranged {
  passage: SourcePassage
  from: number
  to: number
}

/** In pixels from the top of the editor's content. `room` is the way to the next passage. */
export interface PlacedPassage extends Ranged {
  index: number
  top: number
  height: number
  room: number
}

interface Passages extends Pick<Answer<unknown>, 'error' | 'refresh'> {
  all: ComputedRef<Ranged[]>
  /** Those in or near sight, and the one nearest to the cursor. */
  placed: ComputedRef<PlacedPassage[]>
  /** The index of the last one that starts before the cursor, or of the first. */
  nearest: ComputedRef<number>
  current: ComputedRef<SourcePassage | undefined>
  settled: () => Promise<SourcePassage | undefined>
}

const TYPING_MS = 200

/** The passages of the text in an editor. Between two answers of the engine they move with the text. */
export function usePassages(view: EditorView, path: () => string, projectId: string): Passages {
  const asked = shallowRef<Text>(view.state.doc)
  const ranges = shallowRef<Ranged[]>([])
  const head = ref(view.state.selection.main.head)
  const layouts = ref(0)
  const answer = useOperation(
    'sourcePassages',
    () => ({ path: path(), text: asked.value.toString() }),
    () => projectId,
  )
  const ask = (): void => void (asked.value = view.state.doc)
  const askSoon = useDebounceFn(ask, TYPING_MS)

  function take(): void {
    const { doc } = view.state
    if (answer.pending.value || asked.value !== doc) return
    const lineAt = (line: number): { from: number; to: number } => doc.line(Math.min(line, doc.lines))
    ranges.value = (answer.data.value?.passages ?? []).map((passage) => ({
      passage,
      from: lineAt(passage.line).from,
      to: lineAt(passage.endLine).to,
    }))
  }

  function follow({ docChanged, changes, state, geometryChanged, viewportChanged }: ViewUpdate): void {
    if (docChanged) {
      ranges.value = ranges.value
        .map(({ passage, from, to }) => ({ passage, from: changes.mapPos(from, 1), to: changes.mapPos(to, 1) }))
        .filter(({ from, to }) => from < to)
      void askSoon()
    }
    head.value = state.selection.main.head
    if (geometryChanged || viewportChanged) layouts.value++
  }

  const listening = new Compartment()
  view.dispatch({ effects: StateEffect.appendConfig.of(listening.of(EditorView.updateListener.of(follow))) })
  onScopeDispose(() => view.dispatch({ effects: listening.reconfigure([]) }))
  watch([answer.data, answer.pending, asked], take, { flush: 'post' })

  const nearest = computed(() =>
    Math.max(
      0,
      ranges.value.findLastIndex(({ from }) => from <= head.value),
    ),
  )
  const passageAt = (at: number): SourcePassage | undefined =>
    ranges.value.find(({ from, to }) => from <= at && at <= to)?.passage
  const current = computed(() => passageAt(head.value))
  const placed = computed(() => {
    // The editor's measures are not reactive.
    void layouts.value
    const { viewport, documentPadding } = view
    return ranges.value.flatMap((range, index): PlacedPassage[] => {
      if (index !== nearest.value && (range.to < viewport.from || range.from > viewport.to)) return []
      const { top } = view.lineBlockAt(range.from)
      const height = view.lineBlockAt(range.to).bottom - top
      const next = ranges.value[index + 1]
      const room = next ? view.lineBlockAt(next.from).top - top : Infinity
      return [{ ...range, index, top: top + documentPadding.top, height, room }]
    })
  })

  async function settled(): Promise<SourcePassage | undefined> {
    const { doc, selection } = view.state
    ask()
    await answer.current()
    take()
    return view.state.doc === doc ? passageAt(selection.main.head) : undefined
  }

  return {
    all: computed(() => ranges.value),
    placed,
    nearest,
    current,
    settled,
    error: answer.error,
    refresh: answer.refresh,
  }
}
