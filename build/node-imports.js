import { existsSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, resolve } from 'node:path'

/** Static and dynamic imports, but not `import type`, which the compiler erases. */
const VALUE_IMPORT =
  /^(?:import|export) (?!type )(?:[^'=]*? from )?'([^']+)'|\b(?:import|getBuiltinModule)\('([^']+)'\)/gm
const NATIVE_MODULE = /^(?:electron|better-sqlite3|@ast-grep\/)/

/**
 * The first module that needs Node among all that a source file loads, however indirectly.
 *
 * @param {string} module A TypeScript file, without its extension.
 * @returns {{ file: string, module: string } | undefined}
 */
export function nodeImportBehind(module) {
  const files = new Set([`${module}.ts`])
  for (const file of files) {
    if (!existsSync(file)) continue
    for (const [, stated, loaded] of readFileSync(file, 'utf8').matchAll(VALUE_IMPORT)) {
      const specifier = stated ?? loaded ?? ''
      if (isBuiltin(specifier) || NATIVE_MODULE.test(specifier)) return { file, module: specifier }
      if (specifier.startsWith('.')) files.add(`${resolve(dirname(file), specifier)}.ts`)
    }
  }
  return undefined
}
