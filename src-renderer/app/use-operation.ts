import { createEventHook, until, useDebounceFn, useEventListener } from '@vueuse/core'
import {
  computed,
  getCurrentInstance,
  getCurrentScope,
  nextTick,
  onActivated,
  onDeactivated,
  onScopeDispose,
  ref,
  shallowRef,
  watch,
} from 'vue'
import type { ComputedRef, Ref } from 'vue'
import type { Failure, Result } from '../../src-main/base/errors'
import type { Input, OperationName, Output } from '../../src-main/operations/table'
import { useProjectsStore } from './projects/store'
import { bridge, onStudioEvent, parseAnswer } from './bridge'

/** Their answers depend on the project's code, which is not watched. It is edited in another window. */
const READS_CODE: OperationName[] = [
  'bundle',
  'checkCitation',
  'checkHits',
  'checkMatches',
  'checkNote',
  'codeMap',
  'drawing',
  'driftDetails',
  'latestCommits',
  'lint',
  'localDrawing',
  'mapFindings',
  'overview',
  'readSource',
  'review',
  'ruleList',
  'ruleReach',
  'sessionCommits',
  'sourceProblems',
  'sources',
  'triggerHits',
  'triggerReach',
  'tryAction',
  'untrackedCitations',
]

const codeChanged = createEventHook<string>()

/** For when one answer shows that a project's code has changed: the others that read it are asked again. */
export function rereadCode(projectId: string): void {
  void codeChanged.trigger(projectId)
}

export interface Answer<T> {
  /** Undefined until the first answer about this project, and after a failure. */
  data: ComputedRef<T | undefined>
  /** As `data`, but it outlives a failure. */
  last: ComputedRef<T | undefined>
  error: ComputedRef<Failure | undefined>
  pending: Readonly<Ref<boolean>>
  refresh: () => void
  /** Waits for the answer to the input as it is now. What acts on an answer must not take that of an earlier input. */
  current: () => Promise<T | undefined>
}

interface Options {
  /** Previews a write. */
  dryRun?: boolean
  /** How long the files must be left alone before a change to them is followed, in milliseconds. */
  delay?: () => number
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
  { dryRun, delay = () => 0 }: Options = {},
): Answer<Output<N>> {
  const received = shallowRef<Result<string>>()
  const result = computed(() => received.value && parseAnswer<N>(received.value))
  const lastResult = shallowRef<Output<N>>()
  const pending = ref(false)
  const question = computed(() => JSON.stringify({ id: projectId(), request: input() }))
  let outdated = false
  let paused = false

  async function fetchUntilCurrent(): Promise<void> {
    pending.value = true
    while (outdated && !paused) {
      outdated = false
      const asked = question.value
      const { id, request } = JSON.parse(asked) as { id?: string; request?: unknown }
      const answer = id && request ? await bridge.call({ projectId: id, name, input: request, dryRun }) : undefined
      if (asked === question.value && !isRepeat(answer, received.value)) received.value = answer
    }
    pending.value = false
  }

  function refresh(): void {
    outdated = true
    if (!pending.value) void fetchUntilCurrent()
  }

  const data = computed(() => (result.value?.ok ? result.value.value : undefined))

  async function current(): Promise<Output<N> | undefined> {
    await nextTick()
    await until(pending).toBe(false)
    return outdated ? undefined : data.value
  }

  watch(projectId, () => (received.value = undefined), { flush: 'sync' })
  watch(result, (now) => now?.ok === false || (lastResult.value = now?.value), { flush: 'sync' })
  watch([projectId, question], refresh, { immediate: true })
  const refreshSoon = useDebounceFn(refresh, delay)
  onStudioEvent('changed', (event) => {
    if (event.projectId === projectId()) void refreshSoon()
  })
  if (READS_CODE.includes(name)) {
    useEventListener(window, 'focus', refresh)
    codeChanged.on((id) => id === projectId() && refresh())
  }
  onScopeDispose(() => (paused = true))
  if (belongsToComponent()) {
    onDeactivated(() => (paused = true))
    onActivated(() => {
      paused = false
      if (outdated) refresh()
    })
  }

  return {
    data,
    last: computed(() => lastResult.value),
    error: computed(() => (result.value?.ok === false ? result.value.error : undefined)),
    pending,
    refresh,
    current,
  }
}

/** Most changes to files leave most answers as they were, and then nothing needs drawing again. */
function isRepeat(answer: Result<string> | undefined, last: Result<string> | undefined): boolean {
  return answer?.ok === true && last?.ok === true && answer.value === last.value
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
