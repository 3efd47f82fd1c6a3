import { PkError } from '../../base/errors'
import { isSameValue } from '../../base/text/same-value'
import { setFields } from '../../notes/front-matter/edit'
import type { Fields } from '../../notes/front-matter/serialize'
import type { Note } from '../../notes/note'
import type { Planned, WriteContext } from '../define'
import { requireRule } from '../rules/find-rule'
import { readRulebook } from '../rules/read-rulebook'
import { idOf } from '../rules/rule'
import { termsOfRule, type RuleTerms } from '../rules/rule-terms'
import { listedSources } from '../rules/rulebook'
import { planCurations } from '../rules/save-curation'
import { readEntry } from './entry'
import { planNote } from './notes'
import { curatePassage, refuseInvalidChecks } from './passages'

interface SaveRule {
  id: string
  terms: RuleTerms
  /** The terms that the edit began from. */
  seen: RuleTerms
}

/** A person's edit of one rule, as one change. Unlike an entry of `curate`, it also sets a note's checks. */
export async function saveRule(context: WriteContext, { id, terms, seen }: SaveRule): Promise<Planned<{ id: string }>> {
  const { project, draft } = context
  const reading = readRulebook(project, await listedSources(project))
  const rule = requireRule(project, reading.rulebook, id)
  const before = termsOfRule(rule)
  if (!isSameValue(before, seen))
    throw new PkError('stale', 'Nothing was saved, because this rule was changed elsewhere while you edited it.')
  const { stated } = await readEntry(terms)
  if (rule.kind === 'passage') {
    const { curation } = await curatePassage(context, reading, rule.passage, stated)
    await planCurations(context, reading, new Map([[rule.passage.id, curation]]))
  } else await saveNoteTerms(context, rule.note, before, { ...before, ...stated })
  return { result: { id: idOf(rule) }, change: draft.finish(`Edit the triggers and checks of ${idOf(rule)}`) }
}

async function saveNoteTerms(context: WriteContext, note: Note, before: RuleTerms, after: RuleTerms): Promise<void> {
  const { project, draft } = context
  const fields: Fields = {}
  if (after.skip) throw new PkError('invalid-input', 'A note cannot be skipped. Archive it instead.')
  if (after.strong !== before.strong) fields.priority = after.strong ? 'strong' : 'default'
  if (!isSameValue(after.checks, before.checks)) {
    if (note.problems.some(({ code }) => code === 'check-invalid'))
      throw new PkError('invalid-input', 'A part of its checks cannot be read, and would be lost. Mend the note first.')
    await refuseInvalidChecks(project, after.checks)
    fields.checks = after.checks
  }
  planNote(context, note, after)
  if (Object.keys(fields).length === 0) return
  if (note.type !== 'rule') throw new PkError('invalid-input', 'Only a rule can be strong or have checks.')
  draft.write(note.path, setFields(draft.read(note.path) ?? '', fields, note.path))
}
