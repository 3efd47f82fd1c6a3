import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { packageRoot } from '../launcher/paths.js'
import { runStep, say } from '../launcher/programs.js'
import { inCheckout, tool } from './tools.js'

const BUILD_INPUTS = [
  'src-main',
  'src-preload',
  'src-renderer',
  'templates',
  'build/icons',
  'build/startup-plugin.js',
  'build/viewer-plugin.js',
  'electron.vite.config.ts',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
]
const BUILD_OUTPUTS = [
  'out/main/cli.js',
  'out/main/desktop.js',
  'out/preload/index.cjs',
  'out/renderer/index.html',
  'out/viewer/viewer.js',
]
// Every build empties this folder, so one that the launcher did not see leaves no stamp behind.
const BUILD_STAMP = 'out/main/.sources'

/** @type {import('node:child_process').StdioOptions} */
const OUTPUT_TO_STDERR = ['ignore', 2, 2]

/** @param {string} path */
const fromRoot = (path) => join(packageRoot, path)

/** Installs the locked dependencies, unless they are all there. */
export function ensureDependencies() {
  if (dependenciesAreCurrent()) return
  say('Installing dependencies')
  // better-sqlite3 ships its binaries, but its install script would still start a compiler.
  const args = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']
  // Under a global install from git, or `npm pack --dry-run`, npm's own settings would be inherited.
  args.push('--global=false', '--prefix=.', '--dry-run=false')
  const options = { cwd: packageRoot, stdio: OUTPUT_TO_STDERR }
  const npm = process.env.npm_execpath
  if (npm && basename(npm) === 'npm-cli.js') runStep(process.execPath, [npm, ...args], options)
  else runStep('npm', args, { ...options, shell: process.platform === 'win32' })
}

/** Installs and builds, unless `out/` was built from exactly these sources. */
export function ensureBuild() {
  ensureDependencies()
  const sources = hashOfSources()
  const stamp = fromRoot(BUILD_STAMP)
  const isWhole = [BUILD_STAMP, ...BUILD_OUTPUTS].every((path) => existsSync(fromRoot(path)))
  if (isWhole && readFileSync(stamp, 'utf8') === sources) return

  say('Building')
  rmSync(stamp, { force: true })
  runStep(...tool('electron-vite', 'build', '--logLevel', 'warn'), { ...inCheckout(), stdio: OUTPUT_TO_STDERR })
  writeFileSync(stamp, sources)
}

/** npm records the installed tree when it finishes, so a plain `npm install` counts and an interrupted one does not. */
function dependenciesAreCurrent() {
  const record = 'node_modules/.package-lock.json'
  if (!existsSync(fromRoot(record))) return false
  const installed = lockedPackages(record)
  return Object.entries(lockedPackages('package-lock.json')).every(([path, { version, optional }]) => {
    if (path === '' || (optional && !installed[path])) return true
    return installed[path]?.version === version && existsSync(fromRoot(path))
  })
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function lockedPackages(lockFile) {
  return JSON.parse(readFileSync(fromRoot(lockFile), 'utf8')).packages
}

/** Hashes content, because switching branches back and forth changes times and a restored backup keeps them. */
function hashOfSources() {
  const hash = createHash('sha256')
  for (const path of BUILD_INPUTS.flatMap(filesAt)) {
    const bytes = readFileSync(fromRoot(path))
    hash.update(`${path}\0${bytes.length}\0`).update(bytes)
  }
  return hash.digest('hex')
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  const stats = statSync(fromRoot(path), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats ? [path] : []
  const names = readdirSync(fromRoot(path)).sort()
  return names.flatMap((name) => filesAt(`${path}/${name}`))
}
