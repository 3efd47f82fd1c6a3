import { PkError } from '../../base/errors'
import { isSameValue } from '../../base/text/same-value'
import type { Check } from '../../notes/schema'
import { Draft } from '../../project/changes/draft'
import type { Project } from '../../project/project'
import { isFault } from '../checks/compile'
import { checkableFiles, prepareSearch, severityOf } from '../checks/prepare'
import type { WriteContext } from '../define'
import { actorName } from '../editing/actor-name'
import type { RulebookReading } from '../rules/read-rulebook'
import type { Passage } from '../rules/rulebook'
import { planCurations } from '../rules/save-curation'
import { isEnforced, type Curation } from '../rules/triggers'
import { curationAfter, refuseSilencing } from './combine'
import type { Stated } from './entry'

/** A passage's new curation, with what its writer should know. Throws if it may not, or cannot, be stored. */
export async function curatePassage(
  { project, actor }: WriteContext,
  reading: RulebookReading,
  passage: Passage,
  stated: Stated,
): Promise<{ curation: Curation; remarks: string[] }> {
  const before = passage.curation
  const curation = curationAfter(before, stated)
  const remarks: string[] = []
  const changesEnforcement = curation.strong !== before.strong || !isSameValue(curation.checks, before.checks)

  if (actor.kind === 'agent') {
    if (changesEnforcement) remarks.push('"strong" and "checks" are left as they were: only a person can set them.')
    Object.assign(curation, { strong: before.strong, checks: before.checks })
    if (isEnforced(before)) refuseSilencing(before, curation)
  } else if (changesEnforcement) {
    curation.approved_by = isEnforced(curation) ? await actorName(project.root, actor) : ''
    remarks.push(...(await refuseInvalidChecks(project, stated.checks ?? [])))
  }
  if (curation.skip && isEnforced(curation))
    throw new PkError('invalid-input', 'A skipped passage cannot be enforced. Add "strong": false and "checks": [].')

  // A trial on a draft of its own finds a damaged file, also the one that a moved passage would leave.
  if ([...reading.triggersFiles.values()].some(({ problems }) => problems.length > 0))
    await planCurations({ project, draft: new Draft(project.root) }, reading, new Map([[passage.id, curation]]))
  return { curation, remarks }
}

/** Throws for a check that cannot run, and remarks on one that looks at no file. */
export async function refuseInvalidChecks(project: Project, checks: Check[]): Promise<string[]> {
  const remarks: string[] = []
  for (const [index, check] of checks.entries()) {
    const search = await prepareSearch(check, await checkableFiles(project, 'recent'))
    if (!isFault(search)) continue
    const message = `checks[${index}]: ${search.message}`
    if (severityOf(search) === 'error') throw new PkError('invalid-input', message)
    remarks.push(message)
  }
  return remarks
}
