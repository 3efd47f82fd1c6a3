import type { NapiConfig } from '@ast-grep/napi'
import { familyOf, type CodeLanguage, type LanguageFamily } from '../../base/code/language'
import { kindOf, parseCode, type SyntaxNode } from '../../base/code/parse'
import { causeOf } from '../../base/errors'

type Surroundings = [before: string, after: string]

const BARE: Surroundings = ['', '']

/**
 * Where a fragment may stand, likeliest first. Alone, Go reads `fmt.Println(x)` as a conversion and matches no call,
 * and a method or a `catch` clause is no program at all.
 */
const SURROUNDINGS: Record<LanguageFamily, Surroundings[]> = {
  script: [BARE, ['try {} ', ''], ['class C { ', ' }'], ['({ ', ' })'], ['', '\nclass C {}'], ['<a ', ' />']],
  python: [BARE, ['try:\n  pass\n', ''], ['', '\ndef f(): pass']],
  go: [['func f() {\n', '\n}'], BARE],
  rust: [BARE, ['fn f() { ', ' }'], ['match x { ', ' }']],
  java: [BARE, ['try {} ', ''], ['class C { ', ' }'], ['class C { Object o = ', '; }'], ['', ' class C {}']],
}

/** Where the same text is another kind of node, which it also means: a type, or in Java a field. */
const OTHER_PLACES: Record<LanguageFamily, Surroundings[]> = {
  script: [['let x: ', '']],
  python: [],
  go: [['var x ', '']],
  rust: [['type T = ', ';']],
  java: [
    ['class C { ', ' }'],
    ['class C { ', ' f; }'],
  ],
}

type Rule = NapiConfig['rule']

/** A query for ast-grep, or why the pattern is none. ast-grep itself takes `fetch(` and silently matches nothing. */
export async function compilePattern(written: string, language: CodeLanguage): Promise<NapiConfig | string> {
  const grammar = language === 'vue' ? 'typescript' : language
  // A Python header such as `except:` means that header with any body.
  const pattern = written.trim().replace(/:$/, (colon) => (grammar === 'python' ? ': $$$' : colon))
  if (/^\$\$\$\w*$/.test(pattern)) return `"${pattern}" cannot stand alone. Write the code around it.`
  const family = familyOf(grammar)
  const readings: (Rule | string | undefined)[] = []
  for (const spelling of await spellingsOf(pattern, grammar)) {
    readings.push(await firstReading(spelling, grammar, SURROUNDINGS[family]))
    for (const place of OTHER_PLACES[family]) readings.push(await firstReading(spelling, grammar, [place]))
  }
  // Every reading is compiled again for each file, so none is kept twice.
  const found = readings.filter((reading) => typeof reading === 'object')
  const rules = [...new Map(found.map((rule) => [JSON.stringify(rule), rule])).values()]
  if (rules.length) return { rule: { any: rules } }
  const fault = readings.find((reading) => typeof reading === 'string')
  return fault ?? `The pattern is not a whole piece of ${language} code. Check its brackets and quotes.`
}

/** To ast-grep, `get<T>(url)` is no `get(url)` and `"fs"` is no `'fs'`, so a rule would pass in silence. */
async function spellingsOf(pattern: string, grammar: CodeLanguage): Promise<Set<string>> {
  if (grammar !== 'python' && familyOf(grammar) !== 'script') return new Set([pattern])
  const forms = [pattern]
  if (grammar === 'typescript' || grammar === 'tsx') {
    const { root } = await parseCode(grammar, pattern.replaceAll('$', 'v'))
    const call = innermostAt(root, 0, pattern.replace(/;$/, '').length)
    const at = call?.field('type_arguments') ? undefined : call?.field('arguments')?.range().start.index
    const generic = `${pattern.slice(0, at)}<$$$>${pattern.slice(at)}`
    // The grammar reads `await get<T>(url)` as a call of `await get`.
    if (at) forms.push(generic, `await ${generic}`)
  }
  const quoted = (form: string, quote: string): string =>
    form.replace(/(['"])((?:\\.|(?!\1)[^\\])*)\1/g, (all, _, text: string) =>
      /['"]/.test(text) ? all : quote + text + quote,
    )
  return new Set(forms.flatMap((form) => [form, quoted(form, "'"), quoted(form, '"')]))
}

/** Text is ast-grep's reason to refuse it, and undefined means that it is code in none of these places. */
async function firstReading(
  pattern: string,
  grammar: CodeLanguage,
  places: Surroundings[],
): Promise<Rule | string | undefined> {
  let fault: string | undefined
  for (const [before, after] of places) {
    for (const code of asPlainCode(pattern)) {
      const { root } = await parseCode(grammar, before + code + after)
      if (hasError(root)) continue
      const node = before + after ? innermostAt(root, before.length, before.length + code.length) : undefined
      if (before + after && !node) continue
      const rule = { pattern: node ? { context: before + pattern + after, selector: kindOf(node) } : pattern }
      try {
        root.find({ rule })
        return rule
      } catch (error) {
        const cause = causeOf(error).split('|->').at(-1) ?? ''
        fault = cause.startsWith('Multiple') ? 'A pattern is one expression or statement, and this is several.' : cause
      }
    }
  }
  return fault
}

/** With names for its variables, then also without `$$$`, which may stand where no name can. Offsets stay. */
function asPlainCode(pattern: string): Set<string> {
  const withoutLists = pattern.replace(/\$\$\$\w*,?/g, (list) => ' '.repeat(list.length))
  return new Set([pattern, withoutLists].map((code) => code.replaceAll('$', 'v')))
}

/** The parser marks what it skips as an error, and puts an empty node where something is missing. */
function hasError(node: SyntaxNode): boolean {
  const kind = kindOf(node)
  if (kind === 'ERROR') return true
  if (node.isLeaf()) return node.text() === '' && node.parent() !== null && kind !== ';' && kind !== 'block'
  return node.children().some(hasError)
}

function innermostAt(node: SyntaxNode, start: number, end: number): SyntaxNode | undefined {
  const { start: from, end: to } = node.range()
  if (from.index > start || to.index < end) return undefined
  const inner = node.namedChildren().flatMap((child) => innermostAt(child, start, end) ?? [])[0]
  return inner ?? (from.index === start && to.index === end ? node : undefined)
}
