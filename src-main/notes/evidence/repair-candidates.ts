import { nearest } from '../../base/text/nearest'
import { unique } from '../../base/text/order'
import { withoutLocation } from './evidence'

const MAX_CANDIDATES = 3
/** A project can hold thousands of `index.ts`, and as many notes can miss one. */
const MAX_COMPARED_PER_FOLDER = 100

/** Where a missing file may have gone: files of its name, the most alike path first. `files` is sorted. */
export function repairCandidatesIn(files: readonly string[]): (missing: string) => string[] {
  const segmentsOf = (path: string): string[] => path.toLowerCase().split('/')
  const byNameAndSegment = new Map<string, number[]>()
  files.forEach((file, n) => {
    const segments = segmentsOf(file)
    for (const segment of segments) {
      const key = `${segments.at(-1) ?? ''}/${segment}`
      const found = byNameAndSegment.get(key) ?? []
      if (found.length < MAX_COMPARED_PER_FOLDER) found.push(n)
      byNameAndSegment.set(key, found)
    }
  })

  return (missing) => {
    const wanted = segmentsOf(withoutLocation(missing))
    return unique(wanted.flatMap((segment) => byNameAndSegment.get(`${wanted.at(-1) ?? ''}/${segment}`) ?? []))
      .sort((a, b) => a - b)
      .flatMap((n) => files[n] ?? [])
      .map((file) => ({ file, shared: segmentsOf(file).filter((segment) => wanted.includes(segment)).length }))
      .sort((a, b) => b.shared - a.shared)
      .slice(0, MAX_CANDIDATES)
      .map(({ file }) => file)
  }
}

/** The file of the same folder whose name a missing one is a slip for. */
export function nearestFileIn(files: readonly string[]): (missing: string) => string | undefined {
  const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1)
  const byFolder = Map.groupBy(files, folderOf)
  return (missing) => {
    const path = withoutLocation(missing)
    const folder = folderOf(path)
    const names = byFolder.get(folder)?.map((file) => file.slice(folder.length))
    const name = nearest(path.slice(folder.length), names ?? [])
    return name && folder + name
  }
}
