// Build steps that shorten the start of `pk`, which hooks pay for on every prompt.
import { realpathSync } from 'node:fs'
import { join, normalize } from 'node:path'
import { packageRoot } from './launcher/paths.js'

/** Each chunk holds these modules and what they import, less what an earlier one took. */
const STARTUP_CHUNKS = {
  start: ['clients/clients', 'project/index/cache-folder', 'project/locate'],
  hook: ['faces/hooks/main'],
  shell: ['subjects/rules/fire-commands', 'subjects/hooks/shell-effects'],
  index: ['subjects/hooks/digest-engine', 'subjects/hooks/action-rules', 'subjects/hooks/prompt-rules'],
  engine: ['operations/dispatch', 'subjects/retrieval/preflight'],
}

/** Loading a small file costs more than running it, so what every prompt needs comes in a few large ones. */
export function startupChunks() {
  return Object.entries(STARTUP_CHUNKS).map(([name, modules]) => {
    // This throws for a module that has moved, which would otherwise only make `pk` slower.
    const files = modules.map((module) => realpathSync(join(packageRoot, 'src-main', `${module}.ts`)))
    return { name, test: (/** @type {string} */ id) => files.includes(normalize(id)) }
  })
}

const BUILTIN_IMPORT = /^import \{([^}]*)\} from "(node:[\w/]+)";$/gm

/** To `import` one of Node's modules reads each of its getters, and those of `fs` alone load all of Node's streams. */
export const withoutBuiltinImports = {
  name: 'pk-without-builtin-imports',
  /** @type {(code: string) => { code: string, map: null }} */
  renderChunk: (code) => ({
    code: code.replace(
      BUILTIN_IMPORT,
      (_, names, module) => `const {${names.replaceAll(' as ', ': ')}} = process.getBuiltinModule("${module}");`,
    ),
    map: null,
  }),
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
