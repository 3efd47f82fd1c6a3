const SEVERAL = 3

/** What a release or a dependency update touches. */
const BOOKKEEPING = new RegExp(
  `(?:^|/)(?:${[
    '[^/]*[.-]lock(?:b|file|\\.json|\\.ya?ml)?|npm-shrinkwrap\\.json|go\\.(?:mod|sum)|requirements[^/]*\\.txt',
    '(?:package|composer|deno|jsr|lerna|manifest|plugin|marketplace)\\.json|(?:cargo|pyproject)\\.toml',
    'setup\\.(?:py|cfg)|pom\\.xml|gradle\\.properties|(?:chart|pubspec)\\.yaml|[^/]*\\.(?:csproj|gemspec)',
    '_*version_*(?:\\.\\w+)?|(?:change(?:log|s)|history|news|release[_-]?notes)(?:\\.(?:md|rst|txt))?',
  ].join('|')})$`,
  'i',
)

/** Whether a session that touched these files may have decided something. */
export function isWorthRecording(files: string[]): boolean {
  return files.filter((path) => !BOOKKEEPING.test(path)).length >= SEVERAL
}
