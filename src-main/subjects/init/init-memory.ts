import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Language } from '../../base/language'
import { resourcePath } from '../../base/resources'
import { MEMORY_FOLDER } from '../../notes/layout'
import type { Draft } from '../../project/changes/draft'

const FOLDER = 'templates/memory'

/** npm leaves a file named .gitignore out of a package, so this one has no template. */
export const MEMORY_IGNORE: [name: string, text: string] = ['.gitignore', '/.in-progress.md\n']

/** Plans whatever the memory folder lacks, but for the files named in `without`, and gives the paths of those files. */
export function initMemory(root: string, draft: Draft, language: Language, without: string[] = []): string[] {
  const folder = join(root, MEMORY_FOLDER)
  const present = new Set((existsSync(folder) ? readdirSync(folder) : []).map((name) => name.toLowerCase()))
  const pages = readdirSync(resourcePath(FOLDER, language))
    .sort()
    .map((name): [string, string] => [name, readFileSync(resourcePath(FOLDER, language, name), 'utf8')])
  const missing = [...pages, MEMORY_IGNORE].filter(
    ([name]) => !present.has(name.toLowerCase()) && !without.includes(name),
  )
  for (const [name, text] of missing) draft.create(`${MEMORY_FOLDER}/${name}`, text)
  return missing.map(([name]) => `${MEMORY_FOLDER}/${name}`)
}
