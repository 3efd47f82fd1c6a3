import { isBuiltin } from 'node:module'
import { dirname, relative, resolve, sep } from 'node:path'
import { packageRoot } from './launcher/paths.js'
import { nodeImportBehind } from './node-imports.js'

const SUBJECTS = [
  'define',
  'schemas',
  'instructions',
  'rules',
  'editing',
  'journal',
  'checks',
  'drift',
  'graph',
  'changes',
  'init',
  'import',
  'retrieval',
  'recording',
  'sessions',
  'bundle',
  'review',
  'table',
  'curate',
  'remember',
  'report',
  'sources',
  'lint',
  'browsing',
  'hooks',
  'trial',
  'connect',
  'setup',
  'export',
]
/** The other faces run without Electron, so the desktop comes after them. The CLI starts those before it. */
const FACES = ['hooks', 'mcp', 'web', 'cli', 'desktop']

/** The folders of `src-main/`. Each may import only those before it. */
export const MAIN_ORDER = [
  'base',
  'notes',
  'clients',
  'project',
  ...SUBJECTS.map((name) => `subjects/${name}`),
  'operations',
  'studio',
  ...FACES.map((name) => `faces/${name}`),
]

const FEATURES = [
  'code',
  'connect',
  'install-command',
  'projects',
  'sources',
  'setup',
  'problems',
  'schemas',
  'inspector',
  'note-actions',
  'editor',
  'explorer',
  'table',
  'graph',
  'timeline',
  'bundle',
  'review',
  'rules',
  'overview',
]

/** The same for `src-renderer/`. `main` is `main.ts`. */
const RENDERER_ORDER = ['styles', 'ui', 'app', ...FEATURES.map((name) => `features/${name}`), 'viewer', 'main']

const GRAY_MATTER_OWNER = 'src-main/notes/front-matter/block.ts'
const PURE_FOLDERS = ['notes', 'clients']

/** @param {string} file */
const fromRoot = (file) => relative(packageRoot, file).replaceAll(sep, '/')

/**
 * @param {string} file
 * @returns {{ part: string, folder: string } | undefined} `part` is `main`, `preload` or `renderer`.
 */
function placeOf(file) {
  const [, part, folder = ''] = /^src-(\w+)\/((?:(?:subjects|faces|features)\/)?[^/.?]+)/.exec(fromRoot(file)) ?? []
  return part ? { part, folder } : undefined
}

/**
 * @param {string[]} order
 * @param {string} from
 * @param {string} to
 */
function againstOrder(order, from, to) {
  const unlisted = [from, to].find((folder) => !order.includes(folder))
  if (unlisted) return `${unlisted} needs a place in the order of folders, in build/import-direction.js.`
  if (order.indexOf(to) <= order.indexOf(from)) return undefined
  return `${from} may not import ${to}, which comes after it in build/import-direction.js. Move the shared code down.`
}

/**
 * @param {string} file The importing file.
 * @param {string} specifier
 * @param {boolean} typesOnly
 * @returns {string | undefined} Why the import is not allowed.
 */
function objection(file, specifier, typesOnly) {
  const from = placeOf(file)
  if (!from) return undefined
  const runsWithoutNode = from.part !== 'main' || PURE_FOLDERS.includes(from.folder)

  if (specifier.startsWith('.')) {
    const target = resolve(dirname(file), specifier)
    const to = placeOf(target)
    if (!to) return undefined
    if (from.part === 'main' && to.part !== 'main') return 'The engine may not import the studio.'
    const order = from.part === 'main' ? MAIN_ORDER : RENDERER_ORDER
    const isOrdered = from.part === to.part && from.part !== 'preload'
    const disorder = isOrdered ? againstOrder(order, from.folder, to.folder) : undefined
    if (disorder || typesOnly || !runsWithoutNode) return disorder
    if (to.part !== 'main')
      return to.part === from.part ? undefined : `Take only types from the ${to.part}: use "import type".`
    const found = nodeImportBehind(target)
    return found && `This file runs without Node, and ${fromRoot(found.file)} imports ${found.module}.`
  }
  if (isBuiltin(specifier) && runsWithoutNode) return 'This file runs without Node.'
  if (/^electron(\/|$)/.test(specifier) && from.folder !== 'faces/desktop' && from.part !== 'preload') {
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
