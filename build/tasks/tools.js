import { delimiter, dirname, join } from 'node:path'
import { packageRoot } from '../launcher/paths.js'

const TOOLS = {
  'electron-builder': 'electron-builder/cli.js',
  'electron-vite': 'electron-vite/bin/electron-vite.js',
  eslint: 'eslint/bin/eslint.js',
  playwright: '@playwright/test/cli.js',
  prettier: 'prettier/bin/prettier.cjs',
  vitest: 'vitest/vitest.mjs',
  'vue-tsc': 'vue-tsc/bin/vue-tsc.js',
}

/**
 * The command line of a development tool, run on this Node whichever one is on PATH.
 *
 * @param {keyof typeof TOOLS} name
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function tool(name, ...args) {
  return [process.execPath, [join(packageRoot, 'node_modules', TOOLS[name]), ...args]]
}

/**
 * Runs a tool in the checkout, where `node` means this Node for everything that the tool starts.
 *
 * @param {NodeJS.ProcessEnv} [variables]
 */
export function inCheckout(variables) {
  const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter)
  return { cwd: packageRoot, env: { ...process.env, PATH, ...variables } }
}
