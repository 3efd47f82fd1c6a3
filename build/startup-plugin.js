// Build steps that shorten the start of `pk`, which hooks pay for on every prompt.
import { realpathSync } from 'node:fs'
import { basename, dirname, join, normalize } from 'node:path'
import { Script } from 'node:vm'
import { packageRoot } from './launcher/paths.js'

const STARTUP = 'startup-'

/** Each chunk holds these modules and what they import, less what an earlier one took. */
const STARTUP_CHUNKS = {
  cache: ['project/index/cache-folder'],
  start: ['clients/clients', 'project/locate'],
  hook: ['faces/hooks/main'],
  shell: ['subjects/rules/fire-commands', 'subjects/hooks/shell-effects'],
  index: ['subjects/hooks/digest-engine', 'subjects/hooks/action-rules', 'subjects/hooks/prompt-rules'],
  advice: ['subjects/hooks/advice'],
  engine: ['operations/dispatch', 'subjects/retrieval/preflight'],
  cli: ['faces/cli/program', 'faces/cli/invoke', 'faces/cli/print'],
}

/** Loading a small file costs more than running it, so what every prompt needs comes in a few large ones. */
export function startupChunks() {
  return Object.entries(STARTUP_CHUNKS).map(([name, modules]) => {
    // This throws for a module that has moved, which would otherwise only make `pk` slower.
    const files = modules.map((module) => realpathSync(join(packageRoot, 'src-main', `${module}.ts`)))
    return { name: `${STARTUP}${name}`, test: (/** @type {string} */ id) => files.includes(normalize(id)) }
  })
}

const IMPORT = /^import (?:([^"]+) from )?"([^"]+)";$/gm
const LATER_IMPORT = /\bimport\("([^"]+)"\)/g
const EXPORT = /^export \{([^}]*)\};$/m

/** @param {string} path */
const isScript = (path) => /\/(?:startup-(?!code\.js)|rolldown-runtime-)[^/]+$/.test(path)

/**
 * Takes scripts from `startupChunk`. Node's own modules are not imported either: that reads each of their getters,
 * and those of `fs` alone load all of Node's streams.
 *
 * @param {string} code
 */
function withoutSlowImports(code) {
  return code
    .replace(IMPORT, (statement, names, from) => {
      const own = isScript(from) && `startupChunk("${basename(from)}")`
      const module = from.startsWith('node:') ? `process.getBuiltinModule("${from}")` : own
      if (!module) return statement
      // A default import may stand before the named ones.
      const targets = names
        ?.replace('* as ', '')
        .replaceAll(' as ', ': ')
        .split(/(?<=^[\w$]+), /)
      return targets ? `const ${targets.join(` = ${module}, `)} = ${module};` : `${module};`
    })
    .replace(LATER_IMPORT, (call, from) =>
      isScript(from) ? `Promise.resolve("${basename(from)}").then(startupChunk)` : call,
    )
}

/**
 * The function that base/startup-code.ts runs. Importers get its exports once, so none may be assigned later.
 *
 * @param {string} code
 * @param {string} filename
 */
function asScript(code, filename) {
  const exported = (EXPORT.exec(code)?.[1] ?? '').split(',').map((one) => one.trim().split(' as '))
  const changing = exported.find(([local]) => code.includes(`\nlet ${local} `) || code.includes(`\nlet ${local};`))
  if (changing) throw new Error(`${filename} exports the variable ${changing[0]}. Export a function that reads it.`)
  const body = code
    .replace(EXPORT, () => `return {${exported.map(([local, name = local]) => `${name}: ${local}`).join(', ')}};`)
    .replace(LATER_IMPORT, 'importLater("$1")')
    .replaceAll('import.meta', 'importMeta')
  const script = `(function (importMeta, startupChunk, importLater) { "use strict"; ${body}\n})`
  // This throws for whatever only a module may hold.
  new Script(script, { filename })
  return script
}

/** @type {import('vite').Plugin} */
export const startupScripts = {
  name: 'pk-startup-scripts',
  generateBundle(_, bundle) {
    for (const [file, chunk] of Object.entries(bundle)) {
      if (chunk.type !== 'chunk') continue
      const code = withoutSlowImports(chunk.code)
      const loader = `import { startupChunk } from "${dirname(file) === '.' ? '.' : '..'}/startup-code.js";`
      if (isScript(file)) chunk.code = asScript(code, file)
      else if (file === 'startup-code.js' || !code.includes('startupChunk')) chunk.code = code
      else chunk.code = `${loader} ${code}`
    }
  },
}

const UNUSED_YAML = '\0unused-yaml'

/** gray-matter brings an old js-yaml and a JavaScript parser, for engines that notes/front-matter/block.ts replaces. */
export const withoutUnusedYaml = {
  name: 'pk-without-unused-yaml',
  enforce: /** @type {const} */ ('pre'),
  /** @type {(source: string, importer?: string) => string | null} */
  resolveId: (source, importer) => (source === 'js-yaml' && importer?.includes('gray-matter') ? UNUSED_YAML : null),
  /** @type {(id: string) => string | null} */
  load: (id) => (id === UNUSED_YAML ? 'export function safeLoad() {}\nexport function safeDump() {}' : null),
}
