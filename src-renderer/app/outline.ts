import { defineStore } from 'pinia'
import { computed, watchEffect } from 'vue'
import type { Output } from '../../src-main/operations/table'
import { setTeamTypes } from '../ui/node-types'
import { useOperation } from './use-operation'

export type OutlineEntry = Output<'outline'>['items'][number]
export type NoteTypeEntry = Output<'noteTypes'>['types'][number]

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

  return { loaded, error, refresh, entries, byId, byPath, types, teamTypes }
})
