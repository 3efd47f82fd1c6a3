import { onScopeDispose } from 'vue'
import type { Result } from '../../src-main/base/errors'
import type { Bridge, StudioEvent } from '../../src-main/studio/contract'
import type { Input, OperationName, Output } from '../../src-main/operations/table'
import { browserBridge } from './browser/browser-bridge'

declare global {
  interface Window {
    /** The desktop's preload sets it. */
    pk: Required<Bridge>
  }
}

export const inBrowser: boolean = !('pk' in window)

/** The page's only way out: dialogs, clipboard, links and the engine. */
export const bridge: Bridge = inBrowser ? browserBridge() : window.pk

/** Runs an operation on an open project. It never rejects. */
export async function call<N extends OperationName>(
  projectId: string,
  name: N,
  input: Input<N>,
  options: { dryRun?: boolean } = {},
): Promise<Result<Output<N>>> {
  // Through JSON, because Vue's proxies cannot be cloned and HTTP would carry nothing else.
  const plain: unknown = JSON.parse(JSON.stringify(input))
  return parseAnswer<N>(await bridge.call({ projectId, name, input: plain, ...options }))
}

export function parseAnswer<N extends OperationName>(answer: Result<string>): Result<Output<N>> {
  return answer.ok ? { ok: true, value: JSON.parse(answer.value) as Output<N> } : answer
}

/** Listens until the calling component or store is disposed. */
export function onStudioEvent<K extends StudioEvent['kind']>(
  kind: K,
  listener: (event: Extract<StudioEvent, { kind: K }>) => void,
): void {
  onScopeDispose(
    bridge.subscribe((event) => {
      if (event.kind === kind) listener(event as Extract<StudioEvent, { kind: K }>)
    }),
  )
}
