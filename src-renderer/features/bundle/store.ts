import { defineStore } from 'pinia'
import { computed, reactive } from 'vue'
import { DEFAULT_BUDGET } from '../../../src-main/subjects/bundle/candidate'
import type { BundleChoices } from '../../../src-main/subjects/bundle/command-line'
import { useProjectsStore } from '../../app/projects/store'

/** What the user has asked for, kept for each project: one project's pins mean nothing in another. */
export const useBundleStore = defineStore('bundle', () => {
  const projects = useProjectsStore()
  const byProject = reactive(new Map<string | null, BundleChoices>())
  const choices = computed<BundleChoices>(
    () => byProject.get(projects.activeId) ?? { task: '', budget: DEFAULT_BUDGET, format: 'md', pin: [], drop: [] },
  )

  function choose(change: Partial<BundleChoices>): void {
    byProject.set(projects.activeId, { ...choices.value, ...change })
  }

  function toggle(list: 'pin' | 'drop', id: string): void {
    const { pin, drop } = choices.value
    const rest = { pin: pin.filter((other) => other !== id), drop: drop.filter((other) => other !== id) }
    if (!choices.value[list].includes(id)) rest[list].push(id)
    choose(rest)
  }

  return { choices, choose, toggle, clearMarks: (): void => choose({ pin: [], drop: [] }) }
})
