import { computed, type ComputedRef } from 'vue'
import { useOutlineStore } from '../../../app/outline'
import { candidate, type Candidate } from '../../../app/palette/rank'
import { useOperation } from '../../../app/use-operation'

export interface Suggestion {
  value: string
  /** Present for a note. */
  note?: { title: string; type: string }
}

/** Notes of these types, the project's files, the project's folders, one file's symbols, or nothing. */
export type SuggestionSource = readonly string[] | 'files' | 'folders' | { symbolsOf: string } | undefined

function foldersOf(paths: string[]): string[] {
  return [...new Set(paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))))]
}

interface Suggestions {
  candidates: ComputedRef<Candidate<Suggestion>[]>
  loading: ComputedRef<boolean>
}

export function useSuggestions(source: () => SuggestionSource): Suggestions {
  const outline = useOutlineStore()
  const files = useOperation('sourceFiles', () => (typeof source() === 'string' ? {} : undefined))
  const declared = useOperation('sourceSymbols', () => {
    const from = source()
    return typeof from === 'object' && 'symbolsOf' in from ? { path: from.symbolsOf } : undefined
  })
  const candidates = computed((): Candidate<Suggestion>[] => {
    const from = source()
    if (typeof from === 'object' && 'symbolsOf' in from) {
      return (declared.data.value?.symbols ?? []).map((value) => candidate({ value }, value))
    }
    if (typeof from === 'string') {
      const paths = files.data.value?.paths ?? []
      return (from === 'files' ? paths : foldersOf(paths)).map((value) => candidate({ value }, value))
    }
    return (from ? outline.entries : [])
      .filter(({ type, broken }) => !broken && from?.includes(type))
      .map((note) => candidate({ value: note.id, note }, note.title, note.id))
  })
  return { candidates, loading: computed(() => files.pending.value || declared.pending.value) }
}
