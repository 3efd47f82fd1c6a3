import { execFileSync } from 'node:child_process'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll, git } from '../support/git'
import { note, smallProject } from './small-project'
import { CHECKOUT, type Workspace } from './support'

function pk({ env }: Workspace, root: string, ...args: string[]) {
  execFileSync(process.execPath, [join(CHECKOUT, 'build/pk.js'), ...args, '-C', root], { env })
}

export function proposed(id: string, title: string) {
  return note('rule', id, `${title}\nmaturity: incubating`, `## Summary\n\nAbout ${id}.`)
}

function edit(id: string, target: string, before: string, after: string) {
  return `---\nid: ${id}\ntarget: ${target}\nchanges:\n  title: ${after}\nbefore:\n  title: ${before}\n---\n`
}

/** Has a conflicting edit, an edit of a missing note, three notes with one title, and an option beyond its pool. */
export function untidyProject(workspace: Workspace) {
  const option = (id: string, score: number) =>
    [`options/${id}.md`, note('option', id, `Way ${id}\npractice: ways\nbase_score: ${score}`, `Try ${id}.`)] as const
  return smallProject(workspace, 'untidy', {
    'proposals/late.md': edit('late', 'rule-own', 'An older title', 'A late title'),
    'proposals/orphan.md': edit('orphan', 'rule-gone', 'Old', 'New'),
    ...Object.fromEntries(
      ['a', 'b', 'c'].map((n) => [`rules/twin-${n}.md`, note('rule', `twin-${n}`, 'Twin', `Text ${n}.`)]),
    ),
    'practices/ways.md': note('practice', 'ways', 'Ways'),
    ...Object.fromEntries([option('one', 90), option('two', 80), option('three', 70), option('four', 10)]),
  })
}

/** A repository whose five verified notes cite code that two commits and an uncommitted edit then changed. */
export function driftedProject(workspace: Workspace) {
  const names = ['total', 'discount', 'tax', 'legacy', 'ship']
  const cites = (name: string) =>
    note('rule', name, `Mind ${name}\nsource_evidence:\n  - path: src/${name}.ts\n    symbol: ${name}`, `On ${name}.`)
  const code = (name: string) => `export function ${name}(cents: number) {\n  return cents * 2 // ${name}\n}\n`
  const root = smallProject(
    workspace,
    'till',
    Object.fromEntries(names.map((name) => [`rules/${name}.md`, cites(name)])),
  )
  workspace.write('till', Object.fromEntries(names.map((name) => [`src/${name}.ts`, code(name)])))

  const commit = (subject: string) => commitAll(root, subject)
  const source = (name: string) => join(root, `src/${name}.ts`)
  const change = (name: string) => writeFileSync(source(name), readFileSync(source(name), 'utf8').replace('* 2', '* 3'))

  git(root, 'init')
  pk(workspace, root, 'verify', '--all')
  commit('Start')
  renameSync(source('tax'), source('vat'))
  writeFileSync(source('legacy'), 'export {}\n')
  commit('Tidy the modules')
  change('total')
  change('discount')
  commit('Triple the prices')
  change('ship')
  return root
}

/** Its one rule was imported, reworded at its source, and imported again. Another note cites code that is not tracked. */
export function rewordedProject(workspace: Workspace) {
  const root = smallProject(workspace, 'reworded', {
    'rules/cites.md': note('rule', 'cites', 'Mind the sum\nsource_evidence:\n  - path: sum.ts\n    symbol: sum'),
  })
  for (const days of ['seven', 'thirty']) {
    workspace.write('reworded', {
      'AGENTS.md': `# Rules\n\n- Never keep request logs on the server for more than ${days} days.\n`,
      'sum.ts': 'export function sum() {}\n',
    })
    pk(workspace, root, 'import', '--pick', '1', '--apply')
  }
  return root
}
