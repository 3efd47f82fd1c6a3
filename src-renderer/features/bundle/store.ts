import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { z } from 'zod'
import { DEFAULT_BUDGET, FORMATS } from '../../../src-main/subjects/bundle/candidate'
import type { BundleChoices } from '../../../src-main/subjects/bundle/command-line'
import { useProjectsStore } from '../../app/projects/store'

/** Storage may hold anything, so each choice falls back by itself. */
const storedChoices = z.object({
  task: z.string().catch(''),
  budget: z.int().min(1).catch(DEFAULT_BUDGET),
  format: z.enum(FORMATS).catch('md'),
  pin: z.array(z.string()).catch([]),
  drop: z.array(z.string()).catch([]),
  withCode: z.boolean().catch(false),
})

/** What the user has asked for, kept for each project: one project's pins mean nothing in another. */
export const useBundleStore = defineStore('bundle', () => {
  const projects = useProjectsStore()
  const stored = useLocalStorage<object>(
    () => `pk.bundle.${projects.active?.folder ?? ''}`,
    {},
    { writeDefaults: false, flush: 'sync' },
  )
  const choices = computed<BundleChoices>(() => storedChoices.parse({ ...stored.value }))

  function choose(change: Partial<BundleChoices>): void {
    stored.value = { ...choices.value, ...change }
  }

  function toggle(list: 'pin' | 'drop', id: string): void {
    const { pin, drop } = choices.value
    const rest = { pin: pin.filter((other) => other !== id), drop: drop.filter((other) => other !== id) }
    if (!choices.value[list].includes(id)) rest[list].push(id)
    choose(rest)
  }

  return { choices, choose, toggle, clearMarks: (): void => choose({ pin: [], drop: [] }) }
})
