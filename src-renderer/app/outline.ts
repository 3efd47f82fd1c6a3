import { defineStore } from 'pinia'
import { computed, watchEffect } from 'vue'
import type { Output } from '../../src-main/operations/table'
import { setTeamTypes, SOURCE_TYPE } from '../ui/node-types'
import { useOperation } from './use-operation'

export type OutlineEntry = Output<'outline'>['items'][number]
export type NoteTypeEntry = Output<'noteTypes'>['types'][number]

/** Many sources have one name, so a title has as many of its folders as tell it from the others, and at least one. */
function sourceEntry({ path }: { path: string }, _index: number, all: { path: string }[]): OutlineEntry {
  const parts = path.split('/')
  const endings = parts.map((_, n) => parts.slice(-n - 2).join('/'))
  const title =
    endings.find((end) => !all.some((other) => other.path !== path && other.path.endsWith(`/${end}`))) ?? path
  return { id: path, type: SOURCE_TYPE, title, path, maturity: 'stable', state: 'active', broken: false }
}

/** Every note, session and memory file of the active project: what links, pickers and the tree are made from. */
export const useOutlineStore = defineStore('outline', () => {
  const { data, error, refresh } = useOperation('outline', () => ({}))
  const loaded = computed(() => data.value !== undefined)
  const entries = computed(() => data.value?.items ?? [])
  // Reversed so that the first of two notes with one id wins.
  const byId = computed(() => new Map(entries.value.toReversed().map((entry) => [entry.id, entry])))
  const byPath = computed(() => new Map(entries.value.map((entry) => [entry.path, entry])))

  const { last: described } = useOperation('noteTypes', () => ({}))
  /** Every type with its fields, built-in ones first. */
  const types = computed(() => described.value?.types ?? [])
  const teamTypes = computed(() => types.value.filter(({ origin }) => origin === 'team'))
  watchEffect(() => setTeamTypes(teamTypes.value))

  const { last: sourceList } = useOperation('sources', () => ({}))
  /** The team's instruction files. They open like notes, but are no part of `entries`. */
  const sources = computed(() => (sourceList.value?.hasVault ? sourceList.value.sources.map(sourceEntry) : []))
  /** The note or source at this path. */
  const fileAt = (path: string): OutlineEntry | undefined =>
    byPath.value.get(path) ?? sources.value.find((source) => source.path === path)

  return { sourceList, sources, fileAt, loaded, error, refresh, entries, byId, byPath, types, teamTypes }
})
