import type { Project } from '../../project/project'
import type { Rule } from './rule'
import { passageNamed, type Rulebook } from './rulebook'

/** A passage or a note. Throws if there is neither. */
export function requireRule(project: Project, rulebook: Rulebook, id: string): Rule {
  const passage = passageNamed(rulebook, id)
  return passage ? { kind: 'passage', passage } : { kind: 'note', note: project.requireNode(id) }
}
