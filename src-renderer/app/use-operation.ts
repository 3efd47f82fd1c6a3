import {
  computed,
  getCurrentInstance,
  getCurrentScope,
  onActivated,
  onDeactivated,
  onScopeDispose,
  ref,
  shallowRef,
  watch,
} from 'vue'
import type { ComputedRef, Ref } from 'vue'
import type { Failure, Result } from '../../src-main/core/errors'
import type { Input, OperationName, Output } from '../../src-main/operations/table'
import { useProjectsStore } from '../features/projects/store'
import { call, onStudioEvent } from './bridge'

export interface Answer<T> {
  /** Undefined until the first answer about this project, and after a failure. */
  data: ComputedRef<T | undefined>
  error: ComputedRef<Failure | undefined>
  pending: Readonly<Ref<boolean>>
  refresh: () => void
}

/**
 * Keeps a reading operation's answer fresh: it asks again when the input, the project or the project's files change.
 *
 * The old answer stays while a new one is fetched, unless it was about another project. An input of `undefined` asks
 * nothing. One request runs at a time, so a burst of changes costs two, and a hidden view waits until it is shown.
 */
export function useOperation<N extends OperationName>(
  name: N,
  input: () => Input<N> | undefined,
  projectId: () => string | undefined = activeProjectId(),
): Answer<Output<N>> {
  const result = shallowRef<Result<Output<N>>>()
  const pending = ref(false)
  const question = computed(() => JSON.stringify([projectId(), input()]))
  let outdated = false
  let paused = false

  async function fetchUntilCurrent(): Promise<void> {
    pending.value = true
    while (outdated && !paused) {
      outdated = false
      const [asked, id, request] = [question.value, projectId(), input()]
      const answer = id === undefined || request === undefined ? undefined : await call(id, name, request)
      if (asked === question.value) result.value = answer
    }
    pending.value = false
  }

  function refresh(): void {
    outdated = true
    if (!pending.value) void fetchUntilCurrent()
  }

  watch(projectId, () => (result.value = undefined), { flush: 'sync' })
  watch([projectId, question], refresh, { immediate: true })
  onStudioEvent('changed', (event) => {
    if (event.projectId === projectId()) refresh()
  })
  onScopeDispose(() => (paused = true))
  if (belongsToComponent()) {
    onDeactivated(() => (paused = true))
    onActivated(() => {
      paused = false
      if (outdated) refresh()
    })
  }

  return {
    data: computed(() => (result.value?.ok ? result.value.value : undefined)),
    error: computed(() => (result.value?.ok === false ? result.value.error : undefined)),
    pending,
    refresh,
  }
}

function activeProjectId(): () => string | undefined {
  const projects = useProjectsStore()
  return () => projects.readyId
}

/** A store is set up inside the first component that uses it, but must not pause with that component. */
function belongsToComponent(): boolean {
  const instance = getCurrentInstance()
  return instance !== null && 'scope' in instance && instance.scope === getCurrentScope()
}
