import { fixedPart } from '../../base/fixed-part'
import { analyse } from '../../base/terms/terms'
import { unique } from '../../base/text/order'
import type { TermColumns } from '../../notes/terms/columns'
import { fileName } from '../../notes/terms/note-terms'
import { remembered } from '../../notes/vault/note-groups'
import type { Phrase } from '../../project/index/full-text'
import { TOUR_HEADING } from '../import/wording'
import { firedByFiles } from '../rules/fire'
import type { Passage } from '../rules/rulebook'
import { isCurated } from '../rules/triggers'
import type { Candidate, Task } from './candidates'
import { pointsElsewhere } from './places'
import { needleOf, scoreTexts, type WeighedTerm } from './scoring'

const SHORTLIST = 60
/** A note repeats its subject in its title, summary and body. A passage without keywords says it once. */
const UNCURATED = 1.35
/** Under a heading such as "Project structure", it most likely describes and asks nothing. */
const TOUR = 0.7
/** An uncurated passage about one part of the project, for a task that gives no sign of being about that part. */
const UNPLACED = 0.65

const wordsIn = remembered(({ terms }: Passage) => ({ padded: ` ${Object.values(terms).join(' ')} ` }))

export function passageHolds(passage: Passage, phrase: Phrase): boolean {
  return wordsIn(passage).padded.includes(needleOf(phrase))
}

function columnsOf({ terms: { title, body, keywords, asked } }: Passage): TermColumns {
  return { title, body, keywords, requests: asked }
}

function weightOf({ curation, headings }: Passage, isPlaced: boolean): number {
  if (isCurated(curation)) return 1
  return UNCURATED * (TOUR_HEADING.test(headings.at(-1) ?? '') ? TOUR : 1) * (isPlaced ? 1 : UNPLACED)
}

/** The passages that the files in hand fire, and those that share most of the task's words. */
export function passageCandidates(passages: Passage[], terms: WeighedTerm[], task: Task): Candidate[] {
  const files = task.places.map((path) => ({ path, changed: '' }))
  const possible = passages
    .filter(({ scope, curation }) => ![scope, curation.paths].some((list) => pointsElsewhere(task.places, list)))
    .map((passage) => ({
      passage,
      fired: firedByFiles(passage.curation, passage.scope, files),
      shared: terms.reduce((sum, term) => sum + (passageHolds(passage, term) ? term.value : 0), 0),
    }))
    .sort((a, b) => b.shared - a.shared)
    .filter(({ fired, shared }, n) => fired.length > 0 || (shared > 0 && n < SHORTLIST))

  // Apart from the notes, which are longer: beside passages, each would be marked down for its length.
  const scores = scoreTexts(
    terms,
    possible.map(({ passage }) => columnsOf(passage)),
  )
  const said = new Set(terms.map(({ term }) => term))
  const isNamed = (pattern: string): boolean =>
    !pattern.startsWith('!') &&
    analyse(fileName(fixedPart(pattern)))
      .split(' ')
      .some((term) => said.has(term))
  return possible.map(({ passage, fired }, n) => {
    const isPlaced = passage.scope.length === 0 || task.places.length > 0 || passage.scope.some(isNamed)
    const weight = weightOf(passage, isPlaced)
    return {
      subject: { kind: 'passage', passage },
      text: (scores[n]?.score ?? 0) * weight,
      pointed: Number(fired.length > 0),
      reasons: unique([...fired, ...(scores[n]?.reasons ?? [])]),
    }
  })
}
