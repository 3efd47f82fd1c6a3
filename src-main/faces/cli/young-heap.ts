import type { Progress } from '../../project/index/refresh'

/** By then the space is large enough for collections to be rare. */
const GROWS_FOR_FILES = 2000
const V8_GROWTH_FACTOR = 2

/**
 * Over a long indexing run, V8 would grow its space for new objects to 128 MB. The flag that caps it is read only at
 * start-up, so its growth is paused instead. The default comes back at the end, since the compile cache is tied to flags.
 */
export function holdYoungHeap({ done, total }: Progress): void {
  if (done < GROWS_FOR_FILES) return
  const factor = done < total ? 1 : V8_GROWTH_FACTOR
  process.getBuiltinModule('node:v8').setFlagsFromString(`--semi-space-growth-factor=${factor}`)
}
