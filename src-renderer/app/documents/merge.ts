import { diff3Merge } from 'node-diff3'

const MARKER = /^(?:<{7}|>{7}) /m

export function hasMarkers(text: string): boolean {
  return MARKER.test(text)
}

/** Both sets of changes to `base`. Where they overlap, both stand between markers, as git leaves them. */
export function mergeVersions(
  base: string,
  mine: string,
  theirs: string,
  labels: { mine: string; theirs: string },
): string {
  return diff3Merge(mine.split('\n'), base.split('\n'), theirs.split('\n'), { excludeFalseConflicts: true })
    .flatMap(({ ok, conflict }) =>
      conflict ? [`<<<<<<< ${labels.mine}`, ...conflict.a, '=======', ...conflict.b, `>>>>>>> ${labels.theirs}`] : ok,
    )
    .join('\n')
}
