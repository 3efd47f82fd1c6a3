import type { Project } from '../../project/project'
import { pathFollower } from './moved-paths'
import { rulebookOf, type Rulebook } from './rulebook'

/** The rulebook for matching files against: its `paths` also name the folders that git saw them renamed to. */
export async function followedRulebook(project: Project, defer?: () => void): Promise<Rulebook> {
  const rulebook = await rulebookOf(project)
  const follow = await pathFollower(
    project.root,
    rulebook.passages.flatMap(({ curation }) => curation.paths),
    defer,
  )
  const passages = rulebook.passages.map((passage) => {
    const paths = follow(passage.curation.paths)
    return paths.length === passage.curation.paths.length
      ? passage
      : { ...passage, curation: { ...passage.curation, paths } }
  })
  // What is remembered about a rulebook is kept for as long as it is the same object.
  return passages.every((passage, n) => passage === rulebook.passages[n]) ? rulebook : { ...rulebook, passages }
}
