import { unique } from '../../base/text/order'
import { withoutLocation } from '../../notes/evidence/evidence'
import type { Project } from '../../project/project'
import { waitsForActions, type NoteTriggerKey } from './fire'
import { distinctTargets, WITHOUT_CODE } from './fired-notes'
import type { NoteTrigger, TriggerList } from './may-fire'
import type { Rulebook } from './rulebook'

const NOTES_BY_VALUE = `
  SELECT target, id, type FROM mentions CROSS JOIN documents USING (document)
  WHERE field = ? AND +kind = 'note' AND +type <> 'session'`

/** Parses no note, so it takes hardly longer in a large vault. */
export function listTriggers(project: Project, { passages }: Rulebook): TriggerList {
  const ofNotes = (key: NoteTriggerKey, limit = ''): NoteTrigger[] => {
    const rows = project.index.rows<[string, string, string]>(NOTES_BY_VALUE + limit, `applies_when.${key}`)
    return Array.from(
      Map.groupBy(rows, ([value]) => value),
      ([value, notes]) => ({
        key,
        value,
        rules: notes.every(([, , type]) => type === 'rule') ? notes.map(([, id]) => id) : null,
      }),
    )
  }
  const cited = distinctTargets(project, 'source_evidence').flatMap((path) => [path, withoutLocation(path)])
  return {
    passages: passages.flatMap(({ id, scope, curation }) => {
      const { paths, code, commands, requests } = curation
      const mayFire = waitsForActions(curation) && paths.length + code.length + commands.length > 0
      return mayFire ? { id, scope, triggers: { paths, code, commands, requests } } : []
    }),
    notes: [...ofNotes('code'), ...ofNotes('commands'), ...ofNotes('path_prefixes', WITHOUT_CODE)],
    cited: `\n${unique(cited).join('\n')}\n`,
    patterns: unique([
      ...passages.flatMap(({ curation }) => curation.paths),
      ...distinctTargets(project, 'applies_when.path_prefixes'),
    ]),
  }
}
