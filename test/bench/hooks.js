// Hooks beside a bare Node, in a project with 200 curated passages and three checks.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { topicAt, VAULT, writeFile } from './make-project.js'
import { interleave, rowsOf } from './measure.js'
import { curationOf, writePassages } from './passages.js'
import { makeRepository, pkIn } from './pk.js'
import { measureNode } from './processes.js'
import { timeRatio } from './report.js'

const PASSAGES = 200
const ROUNDS = { rounds: 21, warmUps: 3 }
const PLAIN = 'lib/plain.ts'
const NOTHING = /^$/
const ANYTHING = /^/
const CHECKS = {
  push: 'command: git push --force',
  log: 'regex: console\\.log',
  eval: 'pattern: eval($A)',
}

export const STEPS = { 100: at100Notes, 10000: at10000Notes }

export const run = ({ scratch, steps }) => rowsOf(steps, scratch)

async function at100Notes(scratch) {
  const pk = await projectOf(scratch, 100)
  const fields = { session_id: 'chat', prompt: 'Upgrade the Kubernetes ingress controller' }
  const prompt = ['Prompt, nothing to say', 2, () => pk.hook('UserPromptSubmit', fields, NOTHING)]
  return besideBareNode('100', [...actions(pk), prompt])
}

async function at10000Notes(scratch) {
  return besideBareNode('10,000', actions(await projectOf(scratch, 10_000)))
}

function addRules(root) {
  writePassages(root, PASSAGES)
  writeFile(root, PLAIN, 'export const value = 2\n')
  for (const [name, check] of Object.entries(CHECKS)) {
    const fields = `id: rule-no-${name}\ntype: rule\ntitle: No ${name}\npriority: strong\nchecks:\n  - ${check}`
    writeFile(root, `${VAULT}/rules/rule-no-${name}.md`, `---\n${fields}\n---\n\n## Summary\n\nIt has done harm.\n`)
  }
}

async function projectOf(scratch, notes) {
  const pk = pkIn(makeRepository(join(scratch, `project-${notes}`), notes, addRules))
  pk.run(['curate', '--input', '-', '--json'], /"refused": 0/, curationOf(PASSAGES))
  // What a start hook would leave to the background must not run during the measurements.
  pk.run(['hook', 'index', pk.root], NOTHING)
  await sleep(100)
  pk.startSession('chat')
  // The strong rules that the start had no room for come with the next actions.
  const read = { session_id: 'chat', tool_name: 'Read', tool_input: { file_path: PLAIN } }
  for (let n = 0; n < 3; n++) pk.hook('PostToolUse', read, ANYTHING)
  return pk
}

/** Each is a name, a target and a run. */
function actions(pk) {
  const on =
    (event) =>
    (tool_name, tool_input, expected, session_id = 'chat') =>
      pk.hook(event, { session_id, tool_name, tool_input }, expected)
  const [before, after] = [on('PreToolUse'), on('PostToolUse')]
  const edit = { file_path: PLAIN, old_string: '= 1', new_string: '= 2' }
  const cited = { file_path: topicAt(1).source }
  const push = { command: 'git push --force' }
  return [
    ['After a read, nothing to say', 1.5, () => after('Read', { file_path: PLAIN }, NOTHING)],
    [
      'After a read, its rules given before',
      1.5,
      (round) => after('Read', cited, round ? NOTHING : /Context/, 'knows'),
    ],
    ['Before an edit, nothing to say', 1.5, () => before('Edit', edit, NOTHING)],
    ['After an edit, nothing to say', 1.5, () => after('Edit', edit, NOTHING)],
    ['Before a command, nothing to say', 1.5, () => before('Bash', { command: 'npm test' }, NOTHING)],
    ['After `ls`, nothing to say', 1.5, () => after('Bash', { command: 'ls src | wc -l' }, NOTHING)],
    // Git must be asked what it wrote. The processor time leaves git's own out.
    ['After `npm test`, nothing to say', 1.5, () => after('Bash', { command: 'npm test' }, NOTHING)],
    ['Delivering a rule', 2.5, (round) => after('Read', cited, /practice-/, `reads-${round}`)],
    ['Refusing a command', 2.5, (round) => before('Bash', push, /"deny"/, `pushes-${round}`)],
  ]
}

async function besideBareNode(notes, hooks) {
  const bare = () => measureNode(['-e', '0'], { expected: NOTHING })
  const times = await interleave({ bare, ...Object.fromEntries(hooks.map(([name, , run]) => [name, run])) }, ROUNDS)
  return hooks.map(([name, target]) =>
    timeRatio(`${name}, ${notes} notes`, times[name], 'bare Node', times.bare, target),
  )
}
