import { familyOf, type CodeLanguage } from './language'
import { kindOf, type ParsedCode, type SyntaxNode } from './parse'

export interface CodeSymbol {
  /** With the names of what it is declared in: `Cart.total`. */
  name: string
  /** From 1, and inclusive. */
  range: { startLine: number; endLine: number }
  /** Every declaration of the name, such as overloads, each with its decorators or attributes. */
  nodes: SyntaxNode[]
}

const named = (...kinds: string[]): Record<string, string> => Object.fromEntries(kinds.map((kind) => [kind, 'name']))

const SCRIPT = {
  ...named('function_declaration', 'generator_function_declaration', 'class_declaration', 'method_definition'),
  ...named('variable_declarator'),
  pair: 'key',
  assignment_expression: 'left',
}
const TYPED_SCRIPT = {
  ...SCRIPT,
  ...named('abstract_class_declaration', 'interface_declaration', 'type_alias_declaration', 'enum_declaration'),
  ...named('function_signature', 'method_signature', 'abstract_method_signature', 'property_signature'),
  ...named('public_field_definition', 'internal_module', 'enum_assignment'),
}

/** The kinds of node that declare something, and the field of each that holds the name. */
const DECLARATIONS: Record<CodeLanguage, Record<string, string>> = {
  javascript: { ...SCRIPT, field_definition: 'property' },
  typescript: TYPED_SCRIPT,
  tsx: TYPED_SCRIPT,
  vue: TYPED_SCRIPT,
  python: { ...named('function_definition', 'class_definition'), assignment: 'left', type_alias_statement: 'left' },
  go: {
    ...named('function_declaration', 'method_declaration', 'type_spec', 'type_alias', 'const_spec', 'var_spec'),
    ...named('field_declaration', 'method_elem'),
  },
  rust: {
    ...named('function_item', 'function_signature_item', 'struct_item', 'enum_item', 'union_item', 'trait_item'),
    ...named('type_item', 'const_item', 'static_item', 'mod_item', 'macro_definition', 'enum_variant'),
    ...named('field_declaration'),
    impl_item: 'type',
  },
  java: {
    ...named('class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration', 'enum_constant'),
    ...named('annotation_type_declaration', 'method_declaration', 'constructor_declaration', 'variable_declarator'),
    ...named('annotation_type_element_declaration', 'compact_constructor_declaration'),
  },
}

/** A call that stands alone, such as `useHead({ title: … })`, lends its name to what its arguments declare. */
const LONE_CALL = { kind: 'call_expression', inside: { kind: 'expression_statement', inside: { kind: 'program' } } }
/** What a script can nest a declaration in without naming it. */
const ENCLOSING = ['statement_block', 'object', 'object_type', 'class_body']
/** The groups of a Vue component, which nobody says in `Cart.save`. */
const COMPONENT_GROUP = /^(?:methods|computed|props|data|setup)\./

const WORD = /[\p{L}\p{N}_$]+/gu
const NAME = /^[\p{L}\p{N}_$.#-]+$/u

/** Everything that the file declares, at any depth, in order. */
export function symbolsIn({ language, root }: ParsedCode): CodeSymbol[] {
  const fields = DECLARATIONS[language]
  const kinds = Object.keys(fields).map((kind) => ({ kind }))
  const isScript = familyOf(language) === 'script'
  const found: { name: string; node: SyntaxNode }[] = []
  let scopes: { name: string; end: number }[] = []
  // One native search: visiting every node from JavaScript is several times slower.
  for (const node of root.findAll({ rule: { any: isScript ? [...kinds, LONE_CALL] : kinds } })) {
    const { start, end } = node.range()
    scopes = scopes.filter((scope) => scope.end > start.index)
    if (kindOf(node) === LONE_CALL.kind) {
      const name = node.field('function')?.text().replace(/\s/g, '') ?? ''
      if (NAME.test(name)) scopes.push({ name, end: end.index })
      continue
    }
    const outer = scopes.at(-1)?.name
    const names = namesOf(node, fields[kindOf(node)] ?? '').map((name) => (outer ? `${outer}.${name}` : name))
    for (const name of names) found.push({ name, node })
    if (names.length === 1) scopes.push({ name: names.join(''), end: end.index })
  }
  return [...Map.groupBy(found, ({ name }) => name)].map(([name, declarations]) => {
    const namesakes = declarations.map(({ node }) => node)
    const all = isScript ? outermost(namesakes) : namesakes
    // A Rust type stands for itself, as in Go. Its `impl` blocks do only where it is declared elsewhere.
    const proper = all.filter((node) => !node.is('impl_item'))
    const nodes = (proper.length ? proper : all).flatMap((node) => ownShare(node, name) ?? wholeDeclaration(node))
    const [first = root, last = first] = [nodes[0], nodes.at(-1)]
    return { name, nodes, range: { startLine: first.range().start.line + 1, endLine: last.range().end.line + 1 } }
  })
}

/**
 * The symbol that a person means by `total`, `Cart.total`, `Cart::total`, `(*Cart).total`, `total()` or
 * `shop.Cart`. Of several, the outermost wins, then the first.
 */
export function findSymbol(code: ParsedCode | CodeSymbol[], written: string): CodeSymbol | undefined {
  const symbols = Array.isArray(code) ? code : symbolsIn(code)
  const depthOf = (name: string): number => name.split('.').length
  const endingIn = (parts: string[]): CodeSymbol[] =>
    symbols.filter(({ name }) => `.${partsOfSymbol(name).join('.')}`.endsWith(`.${parts.join('.')}`))
  const parts = partsOfSymbol(written)
  for (const [skipped, part] of parts.entries()) {
    const matches = endingIn(parts.slice(skipped)).filter(
      ({ name }) =>
        !skipped || [name, name.replace(COMPONENT_GROUP, '')].some((own) => depthOf(own) === parts.length - skipped),
    )
    if (matches.length) return matches.toSorted((a, b) => depthOf(a.name) - depthOf(b.name))[0]
    // Only a package or module may be left out: `Cart.total` is not some other `total`. A variable `cart` is no bar.
    if (endingIn([part]).some(({ name }) => name === part || /^\p{Lu}/u.test(part))) break
  }
  return undefined
}

/** The names in a cited symbol, outermost first. */
export function partsOfSymbol(written: string): string[] {
  return written.replace(/<.*>|(?<=[\p{L}\p{N}_$])\(.*$|^\(\w+ /gu, '').match(WORD) ?? []
}

/** Of several declarations with one name, those nested least: a deeper one is an object's key or a local variable. */
function outermost(namesakes: SyntaxNode[]): SyntaxNode[] {
  if (namesakes.length === 1) return namesakes
  const depths = namesakes.map((node) => node.ancestors().filter((outer) => ENCLOSING.includes(kindOf(outer))).length)
  const least = depths.reduce((a, b) => Math.min(a, b))
  return namesakes.filter((_, n) => depths[n] === least)
}

function namesOf(node: SyntaxNode, field: string): string[] {
  const targets = node.fieldChildren(field).filter((target) => target.isNamed())
  return targets.flatMap((target) => namesIn(node, target)).filter((name) => NAME.test(name))
}

function namesIn(declaration: SyntaxNode, target: SyntaxNode): string[] {
  const text = target.text()
  const receiver = declaration.field('receiver')?.namedChildren()[0]?.field('type')
  if (receiver) return [`${typeName(receiver)}.${text}`]
  if (declaration.is('impl_item')) return [typeName(target)]
  if (declaration.is('assignment_expression')) {
    const isTopLevel = declaration.parent()?.parent()?.is('program')
    return isTopLevel ? [text.replace(/^(?:module\.)?exports\.|(?<=\.)prototype\./, '')] : []
  }
  if (/pattern/.test(kindOf(target))) return boundNames(target)
  return [text.replace(/^['"#]|['"]$/g, '')]
}

function boundNames(pattern: SyntaxNode): string[] {
  if (['identifier', 'shorthand_property_identifier_pattern'].includes(kindOf(pattern))) return [pattern.text()]
  // A default value binds nothing.
  const target = /assignment_pattern$/.test(kindOf(pattern)) ? pattern.field('left') : null
  return (target ? [target] : pattern.namedChildren()).flatMap(boundNames)
}

function typeName(type: SyntaxNode): string {
  return (
    type
      .text()
      .replace(/(?<=\w)[<[].*/s, '')
      .match(WORD)
      ?.at(-1) ?? ''
  )
}

/**
 * The code that belongs to one destructured name, so that a change to its neighbours is no drift. For `a` in
 * `const { a, b } = value` that is `a` and `value`; for a component's prop, its own line of the props' type.
 */
function ownShare(declaration: SyntaxNode, fullName: string): SyntaxNode[] | undefined {
  const [pattern, value] = [declaration.field('name'), declaration.field('value')]
  if (!value || !pattern?.is('object_pattern')) return undefined
  const name = fullName.split('.').at(-1) ?? ''
  const entry = pattern.namedChildren().find((child) => boundNames(child).includes(name))
  if (!entry) return undefined
  const isProps = value.field('function')?.text() === 'defineProps'
  const props = isProps ? value.field('type_arguments')?.namedChildren()[0]?.namedChildren() : undefined
  const key = entry.field('key')?.text() ?? name
  return [entry, props?.find((prop) => prop.field('name')?.text() === key) ?? value]
}

/** The declaration with what grammars keep beside it: `const`, a field's type, decorators and attributes. */
function wholeDeclaration(node: SyntaxNode): SyntaxNode[] {
  const parent = node.parent()
  if (parent?.is('decorated_definition')) return [parent]
  if (parent && node.is('variable_declarator')) {
    return [...parent.children().filter((child) => !['variable_declarator', ',', ';'].includes(kindOf(child))), node]
  }
  // A Go constant without a value takes it from its place in the group.
  if (parent && node.is('const_spec') && (node.field('value')?.text() ?? 'iota').includes('iota')) {
    return [
      ...node
        .prevAll()
        .reverse()
        .filter((other) => other.is('const_spec')),
      node,
    ]
  }
  const nodes = [node]
  for (let before = node.prev(); before; before = before.prev()) {
    const kind = kindOf(before)
    if (kind === 'decorator' || kind === 'attribute_item') nodes.unshift(before)
    else if (!/comment|^export$|^default$/.test(kind)) break
  }
  return nodes
}
