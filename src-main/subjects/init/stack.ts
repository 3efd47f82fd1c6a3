import { isForeign, isPackageManifest, syntaxOf } from '../../base/files/file-kinds'
import { unique } from '../../base/text/order'

export interface Stack {
  tech: string[]
  buildTools: string[]
  testTools: string[]
  /** The folders below the root that hold a package of their own. */
  workspacePackages: string[]
}

/** Shown by the name of a file, or by the text of a manifest. */
type Clues = Record<string, { file?: RegExp; manifest?: RegExp }>

const dependency = (name: string): RegExp => new RegExp(`"${name}"\\s*:`)

const TECH: Clues = {
  typescript: { file: /\.(?:[cm]?ts|tsx)$/, manifest: dependency('typescript') },
  javascript: { file: /\.(?:[cm]?js|jsx)$/ },
  vue: { file: /\.vue$/, manifest: dependency('vue') },
  react: { manifest: dependency('react') },
  svelte: { file: /\.svelte$/ },
  node: { file: /\/package\.json$/ },
  python: { file: /\.py$|\/pyproject\.toml$/ },
  go: { file: /\.go$|\/go\.mod$/ },
  rust: { file: /\.rs$|\/Cargo\.toml$/ },
  java: { file: /\.java$|\/pom\.xml$/ },
}
const BUILD_TOOLS: Clues = {
  pnpm: { file: /^\/pnpm-(?:lock|workspace)\.yaml$/, manifest: /"packageManager"\s*:\s*"pnpm/ },
  yarn: { file: /^\/yarn\.lock$/, manifest: /"packageManager"\s*:\s*"yarn/ },
  npm: { file: /^\/package-lock\.json$/ },
  vite: { file: /^\/vite\.config\.\w+$/, manifest: dependency('vite') },
  webpack: { manifest: dependency('webpack') },
  uv: { file: /^\/uv\.lock$/ },
  poetry: { manifest: /^\[tool\.poetry\b/m },
  'go-modules': { file: /\/go\.mod$/ },
  cargo: { file: /\/Cargo\.toml$/ },
  maven: { file: /\/pom\.xml$/ },
  gradle: { file: /\/build\.gradle(?:\.kts)?$/ },
}
const TEST_TOOLS: Clues = {
  vitest: { manifest: dependency('vitest') },
  jest: { manifest: dependency('jest') },
  mocha: { manifest: dependency('mocha') },
  playwright: { manifest: dependency('@playwright/test') },
  'node-test': { manifest: /\bnode --test\b/ },
  pytest: { file: /\/conftest\.py$/, manifest: /\bpytest\b/ },
  'go-test': { file: /_test\.go$/ },
  'cargo-test': { file: /\/tests\/.*\.rs$/, manifest: /\bcargo (?:test|nextest)\b/ },
  junit: { manifest: /\bjunit\b/ },
  'tests-directory': { file: /^\/tests?\// },
}

export function stackOf(files: string[], manifests: string[]): Stack {
  const shown = (clues: Clues, among: string[]): string[] => {
    const paths = among.map((path) => `/${path}`)
    return Object.entries(clues)
      .filter(
        ([, { file, manifest }]) =>
          paths.some((path) => file?.test(path)) || manifests.some((text) => manifest?.test(text)),
      )
      .map(([name]) => name)
  }
  const own = files.filter((path) => syntaxOf(path))
  const nested = own.filter((path) => path.includes('/') && isPackageManifest(path))
  return {
    tech: shown(TECH, own),
    buildTools: shown(BUILD_TOOLS, [...own, ...files.filter((path) => !path.includes('/'))]),
    testTools: shown(
      TEST_TOOLS,
      files.filter((path) => !isForeign(path)),
    ),
    workspacePackages: unique(nested.map((path) => path.slice(0, path.lastIndexOf('/')))),
  }
}
