import { foldersUpFrom, isTopOfCheckout } from '../../../base/files/places'
import { splitNul, tryGit } from '../../../base/git/run-git'
import { GENERATED_FILES } from '../../../notes/generated-files'
import type { Project } from '../../../project/project'
import { isPresent } from './vault-files'

function isInRepository(folder: string): boolean {
  return foldersUpFrom(folder).some(isTopOfCheckout)
}

/** The generated files that can be written with no new line in `git status`. None, if git cannot say. */
export async function quietFiles(project: Project): Promise<Set<string>> {
  const folder = project.knowledgeRoot
  if (!isInRepository(folder)) return new Set(GENERATED_FILES)
  const [listed, matched = ''] = await Promise.all([
    tryGit(folder, ['ls-files', '-z', '--', ...GENERATED_FILES]),
    tryGit(folder, ['check-ignore', '-z', '--stdin'], { input: GENERATED_FILES.join('\0') }),
  ])
  if (listed === undefined) return new Set()
  const [tracked, ignored] = [splitNul(listed), splitNul(matched)]
  return new Set(
    GENERATED_FILES.filter((path) => !tracked.includes(path) && (ignored.includes(path) || isPresent(project, path))),
  )
}
