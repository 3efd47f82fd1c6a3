import { lineEndAt, lineStartAt, positionsIn, type Span } from '../../base/text/positions'
import { withoutLocation } from '../../notes/evidence/evidence'
import { percentDecode } from '../../base/text/percent-decode'
import { forParser, parseMarkdown } from '../../notes/markdown-parser'

/** Something in an instruction file that could be a path. Only the project can tell whether it is one. */
export interface NamedPath {
  /** Without a line, symbol or anchor after it. */
  path: string
  line: number
  /**
   * `link` and `import` (`@path`) must lead somewhere. `stated`: given as a fact. `doubtful`: an example, a
   * command's argument, a file to create or one in another repository, which need never have existed.
   */
  claim: 'link' | 'import' | 'stated' | 'doubtful'
}

const SHELL = /^(?:sh|bash|zsh|shell|console|powershell)$/i
const PATH = /^[\p{L}\p{N}_.+/()-]+$/u
const HAS_PATH_SHAPE = /\/|\.\p{L}[\p{L}\p{N}]*$/u
const PLACEHOLDER =
  /\.\.\.|path\/to\/|YYYY|NNN|(?:^|[/_.-])(?:foo|bar|baz|xxx+|xyz|XX+)(?:$|[/_.-])|(?:^|\/)(?:[Mm]y|[Yy]our)[-_A-Z]/
/** Chinese prose has no spaces, so its letters and punctuation end a word too. */
const WORD = /[^\s\p{sc=Han}"'`,;|«»“”，。；：、（）！？]+/gu
/** The address of `[text](address "title")` or of `[name]: address`. It may hold one level of parentheses. */
const LINK_ADDRESS =
  /(?<!\\)\]\( *(<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))+)(?= *\)| +["'(])|^ {0,3}\[[^[\]\n]+\]: *(<[^<>\n]*>|\S+)(?= *$| +["'(])/gm
/** Anything longer is data, on which the patterns here would take quadratic time. */
const LONGEST_PATH = 300
const SENTENCE_END = /(?<!e\.g|i\.e|etc)[.!?]\s|[。！？]/
const REACH = 300
const EXAMPLE_OR_NEW =
  /\be\.g\b|\b(?:example|such as|like|create[sd]?|generate[sd]?|new|if|optional|(?:that|other|another) repo\w*)\b|->|→|例如|比如|创建|新建|生成|如果|например|созда|генерир|если/i
const KNOWN_GONE =
  /\b(?:(?:was|were|been) (?:removed|deleted|moved|renamed)|no longer|formerly|used to|there is no|(?:never|not|don't) (?:re-?)?(?:create|add|commit))\b|已删除|已移除|不再|不要创建|удал[её]н|больше не|не создава/i

/** Package names, URLs, globs, placeholders and whatever the text itself says is gone are left out. */
export function namedPathsIn(markdown: string): NamedPath[] {
  const text = forParser(markdown)
  const locate = positionsIn(text)
  const found: NamedPath[] = []
  const add = (written: string, at: Span, claim: NamedPath['claim']): void => {
    if (written.length > LONGEST_PATH) return
    const path = withoutLocation(written.replace(/::.*/, '')).replaceAll('\\', '/')
    const isLink = claim === 'link' || claim === 'import'
    const isPath = isLink ? !/[:<{$*?]|^[~#]|^\/\//.test(path) : PATH.test(path) && HAS_PATH_SHAPE.test(path)
    if (!isPath || !/[\p{L}\p{N}]/u.test(path) || PLACEHOLDER.test(path)) return
    const sentence = sentenceAround(text, at)
    if (!isLink && KNOWN_GONE.test(sentence)) return
    const isDoubtful = claim === 'stated' && EXAMPLE_OR_NEW.test(sentence)
    found.push({ path, line: locate(at).line, claim: isDoubtful ? 'doubtful' : claim })
  }
  const addWords = ({ start, end }: Span, within: 'prose' | 'command'): void => {
    const source = text.slice(start, end)
    const words = within === 'prose' ? source.replace(/[[\]]/g, ' ') : source
    for (const { 0: whole, index } of words.matchAll(WORD)) {
      if (whole.length > LONGEST_PATH) continue
      const word = whole.replace(/^(?:\(|\*\*)+|(?:[):!?]|\*\*|(?<!\.)\.(?!\.))+$/g, '')
      const at = { start: start + index, end: start + index + whole.length }
      if (within === 'command') add(word, at, 'doubtful')
      else if (/^@[^@]+\.mdc?$/.test(word)) add(word.slice(1), at, 'import')
      else if (/\/.*(?:\.\w+|\/)$/.test(word)) add(word, at, 'stated')
    }
  }
  const addProse = ({ start, end }: Span): void => {
    let wordsFrom = start
    for (const { 0: whole, 1: inline, 2: defined = '', index } of text.slice(start, end).matchAll(LINK_ADDRESS)) {
      const at = { start: start + index, end: start + index + whole.length }
      addWords({ start: wordsFrom, end: at.start }, 'prose')
      add(percentDecode((inline ?? defined).replace(/^<(.*)>$/, '$1').replace(/^mdc:/, '')), at, 'link')
      wordsFrom = at.end
    }
    addWords({ start: wordsFrom, end }, 'prose')
  }

  let proseFrom = 0
  parseMarkdown(markdown).iterate({
    enter: ({ name, from, to, node }) => {
      if (!/^(?:InlineCode|FencedCode|CodeBlock|Comment|CommentBlock)$/.test(name)) return true
      addProse({ start: proseFrom, end: from })
      proseFrom = to
      const span = { start: from, end: to }
      if (name === 'InlineCode') {
        const code = text.slice(node.firstChild?.to, node.lastChild?.from).trim()
        if (/\s/.test(code)) addWords(span, 'command')
        else add(code, span, 'stated')
      }
      const info = name === 'FencedCode' ? node.getChild('CodeInfo') : null
      if (info && SHELL.test(text.slice(info.from, info.to))) addWords({ start: info.to, end: to }, 'command')
      return false
    },
  })
  addProse({ start: proseFrom, end: text.length })
  return found
}

/** The rest of the sentence on its line, without code: a path's own words say nothing about it. */
function sentenceAround(text: string, { start, end }: Span): string {
  const nearby = text.slice(Math.max(0, start - REACH), start)
  const following = text.slice(end, end + REACH)
  const before = nearby.slice(lineStartAt(nearby, nearby.length)).split(SENTENCE_END).at(-1) ?? ''
  const after = following.slice(0, lineEndAt(following, 0)).split(SENTENCE_END)[0] ?? ''
  return `${before} ${after}`.replace(/`[^`]*`/g, ' ')
}
