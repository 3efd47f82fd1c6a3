import { familyOf, type LanguageFamily } from './language'
import { kindOf, type ParsedCode, type SyntaxNode } from './parse'

/** A node as a rule sees it: its children come without comments. */
interface Branch {
  node: SyntaxNode
  kind: string
  parent: string
  children: SyntaxNode[]
  shapeOf: (nodes: SyntaxNode[]) => string
}

/** Gives the shape of a node that formatters write in several ways, or undefined to take it as it is. */
type Rule = (branch: Branch) => string | undefined

/** Generated code can nest deeper than the stack. */
const MAX_DEPTH = 400
const COMMENT = /^(?:\w+_)?comment$|^line_continuation$/

/**
 * The structure of code as text, the same however it is formatted or commented. Structure, because the tokens alone
 * are the same after a Python dedent. Stored fingerprints are hashes of this: changing it needs a new version.
 */
export function shapeOfNodes({ language }: ParsedCode, nodes: SyntaxNode[]): string {
  const rules = RULES[familyOf(language)]
  const shapeOf = (list: SyntaxNode[], parent: string, depth: number): string =>
    list
      .map((node) => shape(node, parent, depth))
      .filter(Boolean)
      .join(' ')
  const shape = (node: SyntaxNode, parent: string, depth: number): string => {
    const kind = kindOf(node)
    if (COMMENT.test(kind)) return ''
    if (depth > MAX_DEPTH) return node.text().replace(/\s/g, '')
    const all = node.children()
    const children = all.filter((child) => !COMMENT.test(kindOf(child)))
    const below = (list: SyntaxNode[]): string => shapeOf(list, kind, depth + 1)
    const ruled = rules[kind]?.({ node, kind, parent, children, shapeOf: below })
    if (ruled !== undefined) return ruled
    if (all.length === 0) return node.text().trim()
    const inner = below(children)
    return inner && `${kind}{${inner}}`
  }
  return shapeOf(nodes, '', 0)
}

export function shapeOfFile(code: ParsedCode): string {
  const script = shapeOfNodes(code, [code.root])
  if (!code.markup) return script
  const rest = code.markup.children().filter((block) => !block.is('script_element'))
  const texts = rest.map((block) => (block.is('style_element') ? block.text().replace(LINE_COMMENT, '') : block.text()))
  return script + texts.map(withoutLayout).join('')
}

/** Of Sass and Less. After a colon, a quote or a bracket, it is an address. */
const LINE_COMMENT = /(?<=^|[\s;{}>])\/\/.*/gm

/** For markup and styles, which have no grammar here: their text without what formatters add or drop. */
function withoutLayout(text: string): string {
  return (
    text
      .replace(/#[\da-f]{3,8}\b/gi, (colour) => colour.toLowerCase())
      .replace(/\.\d+/g, (fraction) => fraction.replace(/\.?0+$/, ''))
      // `image/*` opens no comment.
      .replace(/<!--.*?-->|(?<![\w*])\/\*.*?\*\/|[\s'";,()]|\/(?=>)|\b0(?=\.\d)/gs, '')
  )
}

const namedIn = ({ children }: Branch): SyntaxNode[] => children.filter((child) => child.isNamed())
const each = (kinds: string[], rule: Rule): Record<string, Rule> =>
  Object.fromEntries(kinds.map((kind) => [kind, rule]))

const dropped: Rule = () => ''
const verbatim: Rule = ({ node }) => JSON.stringify(node.text())
const unwrapped: Rule = (branch) => branch.shapeOf(namedIn(branch))
const listed =
  (name: string): Rule =>
  (branch) =>
    `${name}{${branch.shapeOf(namedIn(branch))}}`
const droppedIfEmpty: Rule = (branch) => (namedIn(branch).length ? undefined : '')
/** In a `for` head, the semicolons tell which part is which. */
const semicolon: Rule = ({ parent }) => (parent.startsWith('for_') ? ';' : '')

/** Keeps every comma but a trailing one, where they alone separate: `[a, , b]`, `x[a,]`, a macro's arguments. */
const withInnerCommas: Rule = ({ kind, children, shapeOf }) => {
  const parts = children.map((child, n) => (child.is(',') && n < children.length - 2 ? ',' : shapeOf([child])))
  return `${kind}{${parts.filter(Boolean).join(' ')}}`
}

const number: Rule = ({ node }) => {
  const text = node.text().toLowerCase()
  if (text.startsWith('0x')) return text
  return text
    .replace(/^\./, '0.')
    .replace(/(\.\d*?)0+(?=e|$)/, '$1')
    .replace(/e\+/, 'e')
}

const unescapeQuotes = (text: string): string =>
  text.replace(/\\(.)/gs, (all, char: string) => (/['"]/.test(char) ? char : all))

/** `a && (b && c)` and `| A | B`, which Prettier writes as `a && b && c` and `A | B`. */
function flattened(branch: Branch, operator: string): string {
  const [open, close] = [`${operator}‹`, `›${operator}`]
  const operands = namedIn(branch).map((child) => branch.shapeOf([child]))
  const flat = operands.map((shape) => (shape.startsWith(open) ? shape.slice(open.length, -close.length) : shape))
  return flat.length === 1 ? operands.join('') : open + flat.join(' ') + close
}

/** What JSX renders: white space that holds a line break is nothing beside a tag, and `{' '}` is a space. */
const jsxElement: Rule = ({ children, shapeOf }) => {
  const parts = children.map((child) => {
    if (child.is('jsx_text') || child.is('html_character_reference')) return child.text()
    return /^\{\s*(['"]) \1\s*\}$/.test(child.text()) ? '' : shapeOf([child])
  })
  return `jsx{${parts.map((part, n) => (children[n]?.is('jsx_text') ? part.replace(/\s/g, '') : part)).join('')}}`
}

/** Prettier also formats the CSS, HTML and GraphQL inside templates with these tags. */
const EMBEDDING_TAG = /^(?:css|keyframes|createGlobalStyle|html|gql|graphql)$|^styled\b/

const SCRIPT: Record<string, Rule> = {
  ',': dropped,
  ';': semicolon,
  empty_statement: semicolon,
  ...each(['parenthesized_expression', 'parenthesized_type', 'jsx_expression'], unwrapped),
  ...each(['array', 'array_pattern'], withInnerCommas),
  ...each(['required_parameter', 'sequence_expression'], ({ children, shapeOf, kind }) =>
    children.length === 1 ? shapeOf(children) : `${kind}{${shapeOf(children)}}`,
  ),
  formal_parameters: (branch) => (branch.parent === 'arrow_function' ? unwrapped(branch) : undefined),
  arguments: (branch) => (branch.parent === 'new_expression' ? droppedIfEmpty(branch) : undefined),
  string: ({ node, parent }) => {
    const text = unescapeQuotes(node.text().slice(1, -1))
    const isKey =
      /^(?:pair|method_|property_sig|enum_|public_field|field_def)/.test(parent) &&
      !node.prev()?.is(':') &&
      !node.prev()?.is('=')
    return isKey && /^[\p{L}\p{N}_$]+$/u.test(text) ? text : JSON.stringify(text)
  },
  string_fragment: (branch) => {
    const tag = branch.node.parent()?.prev()?.text() ?? ''
    return EMBEDDING_TAG.test(tag) ? withoutLayout(branch.node.text()) : verbatim(branch)
  },
  regex: ({ node }) =>
    `/${node.field('pattern')?.text() ?? ''}/${(node.field('flags')?.text() ?? '').split('').sort().join('')}`,
  number: (branch) => number(branch)?.replace(/\.(?=e|$)/, ''),
  union_type: (branch) => flattened(branch, '|'),
  intersection_type: (branch) => flattened(branch, '&'),
  binary_expression: (branch) => {
    const operator = branch.node.field('operator')?.text() ?? ''
    return ['&&', '||', '??'].includes(operator) ? flattened(branch, operator) : undefined
  },
  jsx_element: jsxElement,
}

const PYTHON: Record<string, Rule> = {
  ...each([',', ';'], dropped),
  ...each(['(', ')'], ({ parent }) => (/import|with_clause/.test(parent) ? '' : undefined)),
  parenthesized_expression: unwrapped,
  ...each(['tuple', 'expression_list', 'pattern_list'], listed('tuple')),
  tuple_pattern: (branch) => (branch.children.some((child) => child.is(',')) ? listed('tuple') : unwrapped)(branch),
  argument_list: (branch) => (branch.parent === 'class_definition' ? droppedIfEmpty(branch) : undefined),
  // A string that stands alone is a docstring, and so a comment.
  expression_statement: ({ children }) => (children.every((child) => child.is('string')) ? '' : undefined),
  string_start: ({ node }) => `${node.text().toLowerCase().replace(/['"u]/g, '')}"`,
  string_end: dropped,
  string_content: ({ node }) => JSON.stringify(unescapeQuotes(node.text())),
  format_specifier: verbatim,
  ...each(['integer', 'float'], number),
}

const GO: Record<string, Rule> = {
  ',': dropped,
  ';': semicolon,
  ...each(['parenthesized_expression', 'parenthesized_type'], unwrapped),
  ...each(['interpreted_string_literal', 'raw_string_literal', 'rune_literal'], verbatim),
  ...each(['int_literal', 'float_literal'], number),
}

const RUST: Record<string, Rule> = {
  ',': dropped,
  empty_statement: dropped,
  parenthesized_expression: unwrapped,
  token_tree: withInnerCommas,
  ...each(['string_literal', 'raw_string_literal', 'char_literal'], verbatim),
  // rustfmt adds or drops the braces around one expression, and the semicolon after a jump.
  block: (branch) => {
    const [only, ...others] = namedIn(branch)
    const isBare = only && others.length === 0 && (!only.text().endsWith(';') || isJump(only))
    return isBare && ['match_arm', 'closure_expression'].includes(branch.parent) ? unwrapped(branch) : undefined
  },
  expression_statement: (branch) =>
    isJump(branch.node) || !branch.children.at(-1)?.is(';') ? unwrapped(branch) : undefined,
}

const isJump = (statement: SyntaxNode): boolean => /^(?:return|break|continue)\b/.test(statement.text())

/** google-java-format cuts a long string into a sum of shorter ones, at other words for another width. */
const withJoinedStrings: Rule = ({ node, shapeOf }) => {
  const operands: SyntaxNode[] = []
  let rest: SyntaxNode | null | undefined = node
  while (rest?.is('parenthesized_expression') || (rest?.is('binary_expression') && rest.field('operator')?.is('+'))) {
    const [left, right]: SyntaxNode[] = rest.namedChildren().filter((child) => !COMMENT.test(kindOf(child)))
    if (right) operands.push(right)
    rest = left
  }
  if (!rest || operands.length === 0) return undefined
  const shapes: string[] = []
  for (const operand of [rest, ...operands.reverse()]) {
    const [last, shape] = [shapes.at(-1), shapeOf([operand])]
    if (last?.startsWith('"') && shape.startsWith('"')) shapes.splice(-1, 1, last.slice(0, -3) + shape.slice(3))
    else shapes.push(shape)
  }
  return shapes.length === 1 ? shapes.join('') : `sum{${shapes.join(' + ')}}`
}

const JAVA: Record<string, Rule> = {
  // Formatters sort the imports, and the package only repeats the file's folder.
  package_declaration: dropped,
  program: ({ children, shapeOf }) => {
    const imports = children.filter((child) => child.is('import_declaration')).map((child) => shapeOf([child]))
    const rest = shapeOf(children.filter((child) => !child.is('import_declaration')))
    return `program{${[...imports.sort(), rest].join(' ')}}`
  },
  binary_expression: withJoinedStrings,
  ',': dropped,
  ';': semicolon,
  parenthesized_expression: unwrapped,
  inferred_parameters: unwrapped,
  character_literal: verbatim,
  // A text block's indentation is not part of its value.
  string_literal: ({ node }) => JSON.stringify(dedented(node.text())),
  modifiers: ({ children, shapeOf }) =>
    children
      .map((child) => shapeOf([child]))
      .sort()
      .join(' '),
}

function dedented(text: string): string {
  const [first = '', ...lines] = text.split('\n')
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((column) => column >= 0))
  return [first, ...lines.map((line) => line.slice(indent).trimEnd())].join('\n')
}

const RULES: Record<LanguageFamily, Record<string, Rule>> = {
  script: SCRIPT,
  python: PYTHON,
  go: GO,
  rust: RUST,
  java: JAVA,
}
