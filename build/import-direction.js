import { isBuiltin } from 'node:module'
import { dirname, relative, resolve, sep } from 'node:path'
import { packageRoot } from './launcher/paths.js'

const FACES = ['desktop', 'cli', 'mcp', 'hooks', 'web']
const ENGINE_LAYERS = ['core', 'engine', 'operations']
const MAIN_LAYERS = [...ENGINE_LAYERS, ...FACES]
const GRAY_MATTER_OWNER = 'src-main/core/front-matter/block.ts'

/** @type {Record<string, { values: string[], types?: string[] }>} The other layers that each layer may import. */
const MAY_IMPORT = {
  core: { values: [] },
  engine: { values: ['core'] },
  operations: { values: ['core', 'engine'] },
  // The other faces run without Electron, so none of them may load the desktop's code.
  ...Object.fromEntries(FACES.map((face) => [face, { values: MAIN_LAYERS.filter((layer) => layer !== 'desktop') }])),
  preload: { values: ['core', 'desktop'], types: MAIN_LAYERS },
  renderer: { values: ['core'], types: [...MAIN_LAYERS, 'preload'] },
}

/** @param {string} file */
const fromRoot = (file) => relative(packageRoot, file).replaceAll(sep, '/')

/** @param {string} file */
const layerOf = (file) => /^src-(?:main\/)?([^/]+)/.exec(fromRoot(file))?.[1]

/**
 * @param {string} file The importing file.
 * @param {string} specifier
 * @param {boolean} typesOnly
 * @returns {string | undefined} Why the import is not allowed.
 */
function objection(file, specifier, typesOnly) {
  const from = layerOf(file)
  const allowed = from && MAY_IMPORT[from]
  if (!allowed) return undefined

  if (specifier.startsWith('.')) {
    const to = layerOf(resolve(dirname(file), specifier))
    if (!to || to === from || allowed.values.includes(to)) return undefined
    if (!allowed.types?.includes(to)) return `${from} may not import ${to}: faces → operations → engine → core.`
    return typesOnly ? undefined : `${from} may take only types from ${to}: use "import type".`
  }
  if (isBuiltin(specifier) && ['core', 'renderer', 'preload'].includes(from)) return `${from} runs without Node.`
  if (/^electron(\/|$)/.test(specifier) && !['desktop', 'preload'].includes(from)) {
    return 'Only the desktop face and the preload import electron.'
  }
  if (/^gray-matter(\/|$)/.test(specifier) && fromRoot(file) !== GRAY_MATTER_OWNER) {
    return `Only ${GRAY_MATTER_OWNER} imports gray-matter: it turns code evaluation off.`
  }
  return undefined
}

/**
 * Keeps imports pointing one way. Unlike `no-restricted-imports`, it resolves relative paths and sees `import()`.
 *
 * @type {import('eslint').Rule.RuleModule}
 */
export const importDirection = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]'(
      /** @type {import('eslint').Rule.Node & { source: import('estree').Literal, importKind?: string, exportKind?: string }} */ node,
    ) {
      if (typeof node.source.value !== 'string') return
      const message = objection(context.filename, node.source.value, (node.importKind ?? node.exportKind) === 'type')
      if (message) context.report({ node: node.source, message })
    },
  }),
}
