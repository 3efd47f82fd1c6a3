import { getNodeValue, type Node } from 'jsonc-parser'
import { applySplices, lineEndingOf, lineStartAt, type Splice } from './positions'
import { isSameValue } from './same-value'
import { entriesOf, valueAt } from './value-at'

// jsonc-parser's own edits reformat the neighbouring lines and drop their comments. These two undo each other.

interface Style {
  eol: string
  unit: string
}

const COMMENT = /\/\/[^\r\n]*|\/\*[^]*?\*\//g
const TRIVIA = new RegExp(`^(?:\\s+|${COMMENT.source})*`)

const endOf = (node: Node): number => node.offset + node.length
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStartAt(text, offset), offset))?.[0] ?? ''
const spaceStart = (text: string, offset: number): number => text.slice(0, offset).trimEnd().length

export function styleOf(text: string): Style {
  return { eol: lineEndingOf(text), unit: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' }
}

function commaAfter(text: string, node: Node): Splice | undefined {
  const start = endOf(node) + (TRIVIA.exec(text.slice(endOf(node)))?.[0].length ?? 0)
  return text[start] === ',' ? { start, end: start + 1, insert: '' } : undefined
}

/** Adds a last member to an object, or a last item to a list. */
export function appendMember(
  text: string,
  container: Node,
  { key, value }: { key?: string; value: unknown },
  { eol, unit }: Style,
): string {
  const last = container.children?.at(-1)
  const close = endOf(container) - 1
  const at = spaceStart(text, close)
  const isOneLine = !/[\r\n]/.test(text.slice(container.offset, close))
  const outer = indentAt(text, container.offset)
  const startsLine = last && !text.slice(lineStartAt(text, last.offset), last.offset).trim()
  const indent = startsLine ? indentAt(text, last.offset) : outer + unit
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `
  const hasTrailingComma = last && commaAfter(text, last)
  const written =
    isOneLine && last
      ? ` ${label}${JSON.stringify(value)}`
      : `\n${label}${JSON.stringify(value, null, unit)}`.replaceAll('\n', eol + indent)
  const after = hasTrailingComma ? ',' : isOneLine && !last ? eol + outer : ''
  return applySplices(text, [
    ...(last && !hasTrailingComma ? [{ start: endOf(last), end: endOf(last), insert: ',' }] : []),
    { start: at, end: at, insert: written + after },
  ])
}

/** Makes a node hold `wanted`, which has all its keys and items. Only what differs is written, so comments stay. */
export function amendValue(text: string, node: Node, wanted: unknown, style: Style): string {
  const value: unknown = getNodeValue(node)
  if (isSameValue(value, wanted)) return text
  if (!node.children)
    return applySplices(text, [{ start: node.offset, end: endOf(node), insert: JSON.stringify(wanted) }])
  // From the end, so that the offsets of what comes before still hold. That leaves room for one new key.
  const [key, added] = entriesOf(wanted).find(([name]) => valueAt(value, [name]) === undefined) ?? []
  const extended = key === undefined ? text : appendMember(text, node, { key, value: added }, style)
  return node.children.reduceRight((all, child, index) => {
    const [name, member = child] = child.type === 'property' ? (child.children ?? []) : []
    return amendValue(all, member, valueAt(wanted, [String(name?.value ?? index)]), style)
  }, extended)
}

/** Comments around the member stay. */
export function removeMember(text: string, member: Node): string {
  const siblings = member.parent?.children ?? []
  const previous = siblings[siblings.indexOf(member) - 1]
  const commaBefore = previous && commaAfter(text, previous)
  const comma = commaAfter(text, member) ?? commaBefore
  const end = endOf(member)
  let start = spaceStart(text, member.offset)
  // Without its line break, a comment above would swallow whatever follows on the member's line.
  const comments = text.slice(commaBefore?.end ?? member.parent?.offset, start).match(COMMENT)
  const followsComment = comments?.at(-1)?.startsWith('//')
  if (followsComment && !/^,?[ \t]*[\r\n]/.test(text.slice(end))) start = member.offset
  const isAlone = siblings.length === 1 && start === (member.parent?.offset ?? 0) + 1
  const space = (isAlone && /^\s*(?=[\]}])/.exec(text.slice(end))?.[0].length) || 0
  return applySplices(text, [{ start, end: end + space, insert: '' }, ...(comma ? [comma] : [])])
}
