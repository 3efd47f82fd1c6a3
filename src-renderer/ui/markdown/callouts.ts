import {
  Bug,
  Check,
  CircleCheck,
  CircleQuestionMark,
  ClipboardList,
  Flame,
  Info,
  List,
  Pencil,
  Quote,
  TriangleAlert,
  X,
  Zap,
} from '@lucide/vue'
import type { StateCore, Token } from 'markdown-it'
import { h, render, type Component } from 'vue'

interface Kind {
  names: string[]
  tone: 'blue' | 'teal' | 'green' | 'amber' | 'red' | 'purple' | 'grey'
  icon: Component
}

export interface Callout {
  name: string
  kind: Kind
  /** `+` starts open and `-` folded. Empty if it does not fold. */
  fold: string
  title: string
}

const NOTE: Kind = { names: ['note'], tone: 'blue', icon: Pencil }
/** Obsidian's, which include GitHub's five. */
const KINDS: Kind[] = [
  { names: ['abstract', 'summary', 'tldr'], tone: 'teal', icon: ClipboardList },
  { names: ['info'], tone: 'blue', icon: Info },
  { names: ['todo'], tone: 'blue', icon: CircleCheck },
  { names: ['tip', 'hint', 'important'], tone: 'teal', icon: Flame },
  { names: ['success', 'check', 'done'], tone: 'green', icon: Check },
  { names: ['question', 'help', 'faq'], tone: 'amber', icon: CircleQuestionMark },
  { names: ['warning', 'caution', 'attention'], tone: 'amber', icon: TriangleAlert },
  { names: ['failure', 'fail', 'missing'], tone: 'red', icon: X },
  { names: ['danger', 'error'], tone: 'red', icon: Zap },
  { names: ['bug'], tone: 'red', icon: Bug },
  { names: ['example'], tone: 'purple', icon: List },
  { names: ['quote', 'cite'], tone: 'grey', icon: Quote },
]
const OPENING = /^\s*\[!([^\]|\n]+)(?:\|[^\]\n]*)?\](?!\()([+-]?)(.*)/

const kindOf = (name: string): Kind => KINDS.find(({ names }) => names.includes(name)) ?? NOTE

/** Reads the first line of a quote, without its `>`. A kind that is not known looks like a note. */
export function readCallout(line: string): Callout | undefined {
  const [, written, fold = '', title = ''] = OPENING.exec(line) ?? []
  const name = written?.trim().toLowerCase()
  if (!name) return undefined
  return { name, kind: kindOf(name), fold, title: title.trim() || name.charAt(0).toUpperCase() + name.slice(1) }
}

function titleTokens(state: StateCore, { name, fold, title }: Callout): Token[] {
  const tag = fold ? 'summary' : 'div'
  const opening = new state.Token('callout_title_open', tag, 1)
  opening.attrs = Object.entries({ class: 'callout-title', 'data-callout': name })
  const words = Object.assign(new state.Token('inline', '', 0), { content: title, children: [] })
  return [
    opening,
    new state.Token('span_open', 'span', 1),
    words,
    new state.Token('span_close', 'span', -1),
    new state.Token('callout_title_close', tag, -1),
  ]
}

/** A markdown-it rule that turns quotes into callouts. It runs before inline parsing, so a title is Markdown too. */
export function findCallouts(state: StateCore): void {
  const quotes: Token[] = []
  const dropped = new Set<Token | undefined>()
  state.tokens = state.tokens.flatMap((token, index, tokens) => {
    if (dropped.has(token)) return []
    if (token.type === 'blockquote_close') token.tag = quotes.pop()?.tag ?? token.tag
    if (token.type !== 'blockquote_open') return token
    quotes.push(token)
    const [paragraph, words, end] = tokens.slice(index + 1, index + 4)
    const callout = paragraph?.type === 'paragraph_open' && words && readCallout(words.content)
    if (!callout) return token

    token.tag = callout.fold ? 'details' : 'div'
    token.attrSet('class', `callout callout-${callout.kind.tone}`)
    if (callout.fold === '+') token.attrSet('open', '')
    else if (!callout.fold) token.attrSet('role', 'note')
    words.content = words.content.replace(/^.*\n?/, '')
    if (paragraph.map) paragraph.map = [paragraph.map[0] + 1, paragraph.map[1]]
    if (!words.content) dropped.add(paragraph).add(words).add(end)
    return [token, ...titleTokens(state, callout)]
  })
}

export function addCalloutIcons(root: HTMLElement): void {
  for (const title of root.querySelectorAll<HTMLElement>('[data-callout]')) {
    const holder = Object.assign(document.createElement('span'), { className: 'callout-icon', ariaHidden: 'true' })
    render(h(kindOf(title.dataset.callout ?? '').icon), holder)
    title.prepend(holder)
  }
}
