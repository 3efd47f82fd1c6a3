import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { PkError } from '../../base/errors'
import { positionsIn } from '../../base/text/positions'
import { isSameValue } from '../../base/text/same-value'
import { amendValue, appendMember, removeMember, styleOf } from '../../base/text/json-splice'
import type { Part } from './part'

/** A value under `path`, or an item of the list there. */
export interface JsonEntry {
  path: string[]
  value: unknown
  inList?: {
    /** An item that does this entry's job, perhaps as the user tuned it. */
    standsIn(item: unknown): boolean
    isOurs(item: unknown): boolean
    /** What an item that stands in must become, if an older `pk` wrote it. Values may change, and an object may gain one key. */
    upgraded(item: unknown): unknown
  }
  /** The file is invalid without it, so it goes only with the file. */
  isHeader?: boolean
}

/** Entries of a JSON file that may have comments. A value that the user set is never replaced or removed. */
export function jsonEntries(file: string, entries: JsonEntry[]): Part {
  const headers = entries.filter(({ isHeader }) => isHeader)
  return {
    name: entries.map(({ path }) => path.join('.')).join(),
    add: (text) => entries.reduce((all, entry) => withEntry(file, all, entry), text?.trim() ? text : '{}\n'),
    remove(text) {
      if (!text.trim()) return text
      const without = (from: string, some: JsonEntry[]): string =>
        some.reduceRight((all, entry) => withoutEntry(file, all, entry), from)
      const rest = without(
        text,
        entries.filter(({ isHeader }) => !isHeader),
      )
      return rest !== text && /^\s*\{\s*\}\s*$/.test(without(rest, headers)) ? undefined : rest
    },
  }
}

export function readJsonValue(file: string, text: string, path: string[]): unknown {
  const node = text.trim() ? nodesAlong(file, text, path)[path.length] : undefined
  return node && getNodeValue(node)
}

function withEntry(file: string, text: string, { path, value, inList }: JsonEntry): string {
  const nodes = nodesAlong(file, text, path)
  const [deepest = nodes[0]] = nodes.slice(-1)
  const [key, ...below] = path.slice(nodes.length - 1)
  const style = styleOf(text)
  if (key !== undefined) {
    const nested = below.reduceRight((inner, name): unknown => ({ [name]: inner }), inList ? [value] : value)
    return appendMember(text, deepest, { key, value: nested }, style)
  }
  if (!inList) return text
  if (deepest.type !== 'array') throw unreadable(file, text, deepest.offset, `"${path.join('.')}" is not a list`)
  const present = deepest.children?.filter((item) => inList.standsIn(getNodeValue(item))) ?? []
  if (present.length === 0) return appendMember(text, deepest, { value }, style)
  return present.reduceRight((all, item) => amendValue(all, item, inList.upgraded(getNodeValue(item)), style), text)
}

function withoutEntry(file: string, text: string, entry: JsonEntry): string {
  const { path, value, inList } = entry
  const node = nodesAlong(file, text, path)[path.length]
  const ours = inList
    ? node?.children?.find((item) => inList.isOurs(getNodeValue(item)))
    : node && isSameValue(getNodeValue(node), value) && node.parent
  if (!ours) return text
  let rest = removeMember(text, ours)
  for (let depth = path.length; depth > 0; depth--) {
    const holder = nodesAlong(file, rest, path)[depth]
    const isEmpty = holder && /^[[{]\s*[\]}]$/.test(rest.slice(holder.offset, holder.offset + holder.length))
    if (isEmpty && holder.parent) rest = removeMember(rest, holder.parent)
  }
  return withoutEntry(file, rest, entry)
}

/** The root, then the value of each key of the path, as far as they exist. */
function nodesAlong(file: string, text: string, path: string[]): [Node, ...Node[]] {
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error || !root) {
    const fault = error ? printParseErrorCode(error.error).replace(/\B[A-Z]/g, ' $&') : 'no value'
    throw unreadable(file, text, error?.offset ?? 0, `it is not valid JSON (${fault.toLowerCase()})`)
  }
  const nodes: [Node, ...Node[]] = [root]
  let node = root
  for (const [depth, key] of path.entries()) {
    const name = depth ? `"${path.slice(0, depth).join('.')}"` : 'it'
    if (node.type !== 'object') throw unreadable(file, text, node.offset, `${name} is not an object`)
    // Of a repeated key, clients read the last.
    const next = node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1]
    if (!next) break
    nodes.push((node = next))
  }
  return nodes
}

function unreadable(file: string, text: string, offset: number, cause: string): PkError {
  const { line } = positionsIn(text)({ start: offset, end: offset })
  return new PkError('syntax', `${file} was left alone, because ${cause}.`, { file, line })
}
