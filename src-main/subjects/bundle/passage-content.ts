import type { Project } from '../../project/project'
import { importedFrom } from '../rules/imported'
import { passageNamed, type Passage, type Rulebook } from '../rules/rulebook'
import { asRule } from '../rules/show-passages'
import type { Content } from './candidate'
import { noteContent } from './note-content'

/** A passage has no shorter form: it is in whole, or not at all. */
export function passageContent(found: Passage): Content {
  const { id, title, summary, passage } = asRule(found)
  return { id, type: 'rule', title, labels: [], summary, full: summary, evidence: [], passage }
}

/** By id or `path:line`. */
export function passageWithName(project: Project, rulebook: Rulebook, name: string): Content | undefined {
  const passage = passageNamed(rulebook, name)
  return passage && contentOfPassage(project, rulebook, passage)
}

/** A passage that was imported as one note is in a bundle as that note. */
export function contentOfPassage(project: Project, rulebook: Rulebook, passage: Passage): Content {
  const { notes, isWhole } = importedFrom(project, rulebook)(passage)
  return isWhole && notes.length === 1 && notes[0] ? noteContent(notes[0]) : passageContent(passage)
}
