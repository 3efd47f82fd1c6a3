import { stem } from '../../../base/terms/terms'
import { plainText, replaceInProse } from '../prose'
import { CHOSEN_MARKS, spaced } from './vocabulary'

export interface ListedOption {
  /** Markdown, without its label. */
  name: string
  /** The "B" of "Option B". */
  label?: string
  /** Its description, pros and cons. */
  text: string
  /** Its name ends in "(chosen)". */
  isMarked: boolean
}

const LABEL =
  /^(\**)(?:option|alternative|вариант|方案|选项)\s*(\d+|[A-ZА-Я一二三四五])(\**)(?:\s*[:：.)—–-](\**)\s*|$)/i
const ASIDE = /[(（]([^()（）]*)[)）][\s*.。"”»]*$/
const ARTICLES = new Set(['a', 'an', 'the'])

/** `[words][target]` becomes its words. */
export function withoutReferences(markdown: string): string {
  return replaceInProse(markdown, /(?<!\w)\[([^[\]]+)\]\[[^[\]]*\]/, ([, words = '']) => words)
}

export function listedOption(markdown: string, text = ''): ListedOption {
  const written = withoutReferences(markdown)
  const [prefix = '', opened = '', label, closed, closedLater] = LABEL.exec(written) ?? []
  const rest = written.slice(prefix.length)
  const name = rest ? (closed || closedLater ? '' : opened) + rest : written
  return { name, label: label?.toLowerCase(), text, isMarked: CHOSEN_MARKS.is(ASIDE.exec(name)?.[1] ?? '') }
}

/** The same words in the same order, whatever their endings. Signs count, for they tell C from C++. */
function keyOf(name: string): string {
  const text = plainText(name)
  const words = spaced(text).split(' ')
  const kept = words.filter((word, n) => n === words.length - 1 || !ARTICLES.has(word))
  return kept.map(stem).join(' ') + text.replace(/[^+#=<>]/g, '')
}

/** Finds the one option that a heading is about, by its name or else its label. */
export function optionFinder(options: ListedOption[]): (heading: ListedOption) => ListedOption | undefined {
  const byName = Map.groupBy(options, ({ name }) => keyOf(name))
  const byLabel = Map.groupBy(options, ({ label }) => label)
  return ({ name, label }) => {
    const found = byName.get(keyOf(name)) ?? (label ? byLabel.get(label) : undefined)
    return found?.length === 1 ? found[0] : undefined
  }
}

/** The one option that these words name and nothing more. A name that is only similar may be the opposite one. */
export function optionNamed(words: string, options: ListedOption[]): ListedOption | undefined {
  const said = listedOption(plainText(words).replace(/^["“«「]|["”»」]?[.。]?$/g, ''))
  const key = keyOf(said.name)
  const tests: ((option: ListedOption) => boolean)[] = [
    ({ name }) => plainText(name).toLowerCase() === said.name.toLowerCase(),
    ({ name }) => keyOf(name) === key,
    ({ name }) => keyOf(name.replace(ASIDE, '')) === key,
    ({ label }) =>
      label !== undefined &&
      [`${label}`, `option ${label}`, `вариант ${label}`, `方案${label}`].some(
        (one) => spaced(one) === spaced(said.name),
      ),
  ]
  const [only, ...others] = tests.map((test) => options.filter(test)).find((found) => found.length > 0) ?? []
  return others.length === 0 ? only : undefined
}
