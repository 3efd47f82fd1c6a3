import type { TableOrder } from '../../../src-main/subjects/table/rows'

export interface NoteLine {
  key: string
  path: string
}

export interface GroupLine {
  key: string
  path?: never
  value: string | null
  paths: string[]
  isOpen: boolean
}

/** A row of the grid below its header. */
export type Line = NoteLine | GroupLine

export function linesOf({ group, groups }: TableOrder, closed: ReadonlySet<string>): Line[] {
  return groups.flatMap(({ value, paths }): Line[] => {
    if (group === null) return paths.map((path) => ({ key: path, path }))
    const key = JSON.stringify([group, value])
    const isOpen = !closed.has(key)
    const notes = isOpen ? paths.map((path) => ({ key: key + path, path })) : []
    return [{ key, value, paths, isOpen }, ...notes]
  })
}

export function pathsOf(line: Line): string[] {
  return line.path === undefined ? line.paths : [line.path]
}
