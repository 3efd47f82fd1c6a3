import { withoutExclusions, pathFilter, type PathTest } from '../../base/globs'
import { withoutLocation } from '../../notes/evidence/evidence'
import { targetsIn } from '../../notes/references'
import { isAdvice } from '../../notes/terms/note-terms'
import type { Project } from '../../project/project'
import { followedRulebook } from '../rules/followed-rulebook'
import { offeredPassages } from '../rules/offered'
import type { DrawnType } from './drawing'
import { labelOf } from './structure'

/** A passage or a note, with the places in the code that it speaks of. */
export interface PlacedRule {
  id: string
  type: DrawnType
  title: string
  /** Its own paths, or else its source's scope. None for a rule that holds anywhere. */
  patterns: string[]
  /** Whether its scope, paths and exceptions all let a file through. */
  applies: PathTest
  cited: string[]
}

export async function placedRules(project: Project): Promise<PlacedRule[]> {
  const passages = offeredPassages(await followedRulebook(project)).map(({ id, text, scope, curation }): PlacedRule => {
    const [inScope, inPaths, own] = [pathFilter(scope), pathFilter(curation.paths), withoutExclusions(curation.paths)]
    const applies: PathTest = (file) => inScope(file) && inPaths(file)
    return {
      id,
      type: 'passage',
      title: labelOf(text),
      patterns: own.length ? own : withoutExclusions(scope),
      applies,
      cited: [],
    }
  })
  const notes = project.vault
    .nodes()
    .filter(isAdvice)
    .map((note): PlacedRule => {
      const [patterns, excepted] = [note.applies_when.path_prefixes, note.does_not_apply_when.path_prefixes]
      return {
        id: note.id,
        type: note.type,
        title: note.title || note.id,
        patterns: withoutExclusions(patterns),
        applies: (file) => pathFilter(patterns)(file) && !(excepted.length > 0 && pathFilter(excepted)(file)),
        cited: targetsIn(note, 'source_evidence').map(withoutLocation),
      }
    })
  return [...passages, ...notes]
}
