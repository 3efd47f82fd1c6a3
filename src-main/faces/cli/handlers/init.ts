import { existsSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { count, paragraphs, section } from '../../../base/text/words'
import { MEMORY_FOLDER, PROFILE_FILE, VAULT_FOLDERS } from '../../../notes/layout'
import type { Input } from '../../../operations/table'
import { textFlag } from '../arguments'
import type { Invocation, Outcome } from '../command'

export async function init(invocation: Invocation): Promise<Outcome> {
  const { root, rootGiven, flags } = invocation
  await invocation.project({ exact: rootGiven && !isKnowledgeFolder(root) })
  // Dispatch checks the values.
  const input = { lang: textFlag(invocation, 'lang'), only: textFlag(invocation, 'only') } as Input<'init'>
  const done = await invocation.call('init', input)
  const found = input.only === 'memory' ? undefined : await invocation.call('importPreview', { costs: false })
  const importable = found?.items.filter(({ picked }) => picked) ?? []
  const json = { ...done, importable: importable.length }

  const text = (): string => {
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
      json.memoryFiles.length > 0 &&
        `Agents do not read ${MEMORY_FOLDER}/AGENTS.md by themselves. Run "pk install" to point yours to it.`,
      importable.length > 0 &&
        `Found ${count(importable.length, 'rule or decision', 'rules and decisions')} in ${count(new Set(importable.map(({ source }) => source)).size, 'file')}. Run "pk import" to pick from them.`,
      !!flags.migrate && 'Nothing needs migrating: pk reads a vault under either of its names.',
    )
  }
  return { json, text }
}

/** Naming a vault or memory folder means its project, not a new vault inside it. */
function isKnowledgeFolder(path: string): boolean {
  const name = basename(resolve(path))
  return existsSync(join(path, PROFILE_FILE)) || [...VAULT_FOLDERS, MEMORY_FOLDER].includes(name)
}
