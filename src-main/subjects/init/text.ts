import { describeIgnored } from '../../base/git/ignored'
import { count, paragraphs, section } from '../../base/text/words'
import { MEMORY_FOLDER } from '../../notes/layout'
import type { Written } from '../define'
import type { InitOutput } from './init'

export function describeInit(
  json: InitOutput & Written,
  importable: { source: string }[],
  askedToMigrate: boolean,
): string {
  const { change, dryRun, projectRoot, scan } = json
  const stack = [...json.tech, ...json.buildTools, ...json.testTools]
  return paragraphs(
    change
      ? `${dryRun ? 'Would add' : 'Added'} ${count(change.files.length, 'file')} in ${projectRoot}.`
      : `${projectRoot} is already set up.`,
    !!change && stack.length > 0 && `Found: ${stack.join(', ')}.`,
    section('Stable notes', json.stableNodeIds),
    section('Notes that await review', json.incubatingNodeIds),
    scan.truncated && `Only the ${scan.filesRead} source files nearest the root were read.`,
    json.ignored.map(describeIgnored).join('\n'),
    json.memoryFiles.length > 0 &&
      `Agents do not read ${MEMORY_FOLDER}/AGENTS.md by themselves. Run "pk install" to point yours to it.`,
    importable.length > 0 &&
      `Found ${count(importable.length, 'rule or decision', 'rules and decisions')} in ${count(new Set(importable.map(({ source }) => source)).size, 'file')}. Run "pk import" to pick from them.`,
    askedToMigrate && 'Nothing needs migrating: pk reads a vault under either of its names.',
  )
}
