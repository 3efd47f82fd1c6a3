import { computed, ref, type Ref, type WritableComputedRef } from 'vue'
import { slugOf } from '../../../src-main/notes/ids'

/** A name for files and front matter, which follows the label until someone types one. */
export function useKey(label: Ref<string>): WritableComputedRef<string> {
  const typed = ref<string>()
  return computed({
    get: () => typed.value ?? slugOf(label.value, 30).replaceAll('-', '_'),
    set: (key) => (typed.value = key),
  })
}
