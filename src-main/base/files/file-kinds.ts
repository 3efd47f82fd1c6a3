export const SYNTAXES = ['js', 'python', 'go', 'rust', 'java', 'manifest'] as const
export type Syntax = (typeof SYNTAXES)[number]

const PACKAGE_MANIFEST =
  /(?:^|\/)(?:package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?)$/
const OTHER_MANIFEST =
  /(?:^|\/)(?:requirements[\w-]*\.txt|setup\.cfg|(?:tox|pytest)\.ini|Pipfile|Makefile|[jJ]ustfile)$|^\.gitlab-ci\.yml$|^\.github\/workflows\/[^/]+\.ya?ml$/
const LOCK_FILE = /(?:\.lockb?|[-.]lock\.(?:json|ya?ml)|(?:^|\/)(?:go\.sum|Gemfile|composer\.json))$/
const SOURCE: [Syntax, RegExp][] = [
  ['js', /\.(?:[cm]?[jt]s|[jt]sx|vue|svelte)$/],
  ['python', /\.py$/],
  ['go', /\.go$/],
  ['rust', /\.rs$/],
  ['java', /\.java$/],
]

const FOREIGN_FOLDER = /(?:^|\/)(?:_?vendor(?:ed)?|third[-_]party|\.?venv|site-packages)\//i
/** Tests, and other code that is not the product. */
const ASIDE_FOLDER =
  /(?:^|\/)(?:(?:[\w-]+[-_])?tests?|testing|test[-_]?(?:data|utils?|suite|helpers?|fixtures)|__\w+__|specs?|e2e|cypress|fixtures?|mocks?|examples?|samples?|demos?|bench(?:es|marks?)?|docs?|generated)\//i
const ASIDE_FILE =
  /[._-](?:tests?|spec|stories|bench|mock|min|d|pb|pb2|gen|generated)\.\w+$|(?:^|\/)(?:test[_-][^/]*|tests?\.\w+|conftest\.py|setupTests\.\w+)$|(?:Tests?|IT)\.java$/
/** Build tooling reads the environment and prints, which says nothing of how the product is written. */
const TOOLING =
  /(?:^|\/)(?:\.[^/]+|build\.rs$|(?:gulpfile|noxfile)\.\w+$)|^(?:scripts?|target)\/|(?<!(?:^|\/)src\/.*)\.conf(?:ig)?\.[cm]?[jt]s$/

/** Another project's code, kept inside this one. */
export function isForeign(path: string): boolean {
  return FOREIGN_FOLDER.test(path)
}

function isAside(path: string): boolean {
  // Java packages are often called `example` or `demo`, so only the folders above the source root count.
  const above = path.replace(/(^|\/)src\/main\/.*/, '$1')
  return isForeign(above) || ASIDE_FOLDER.test(above) || ASIDE_FILE.test(path)
}

/** How to read a file that may serve as evidence. Undefined for any other. */
export function syntaxOf(path: string): Syntax | undefined {
  if (isAside(path)) return undefined
  if (PACKAGE_MANIFEST.test(path) || OTHER_MANIFEST.test(path)) return 'manifest'
  return TOOLING.test(path) ? undefined : SOURCE.find(([, name]) => name.test(path))?.[0]
}

export function isPackageManifest(path: string): boolean {
  return PACKAGE_MANIFEST.test(path) && !isAside(path)
}

/** A list of dependencies, a lock file or a build file, wherever it is. */
export function isManifest(path: string): boolean {
  return PACKAGE_MANIFEST.test(path) || OTHER_MANIFEST.test(path) || LOCK_FILE.test(path)
}

export function isReadme(path: string): boolean {
  return /^readme[^/]*\.md$/i.test(path)
}
