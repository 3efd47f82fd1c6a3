// Cost follows the job: each row sets a large or hostile input beside a small or plain one.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { packageRoot } from '../../build/launcher/paths.js'
import { runStep } from '../../build/launcher/programs.js'
import { VAULT } from './make-project.js'
import { interleave } from './measure.js'
import { makeRepository } from './pk.js'
import { measureNode } from './processes.js'
import { timeRatio } from './report.js'
import { writeChecks, writeRule } from './sample-checks.js'

const PENDING = '.project-memory/pending'
const NOTES = 100
const SOURCE_FILES = 600
/** It names no word, so every script is parsed, and it matches nothing in ordinary code. */
const PARSES_EVERYTHING = { pattern: '[$A, , , , $A]', language: 'typescript' }

const range = (length) => Array.from({ length }, (_, n) => n)
const git = (root, ...args) => runStep('git', args, { cwd: root })

function pk(root, args, expected, input) {
  const env = { PK_OWNER_PID: '0', PK_HOOK_DEADLINE_MS: '600000' }
  return measureNode([join(packageRoot, 'build/pk.js'), ...args], { cwd: root, env, expected, input })
}

function write(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true })
  writeFileSync(join(root, path), text)
}

/** Sessions of merged branches, each with an entry, a decision, a next step, a question and a change of context. */
function writePending(root, count) {
  rmSync(join(root, dirname(PENDING)), { recursive: true, force: true })
  for (const n of range(count)) {
    const parts = [
      `# SESSIONS.md\n\n## 2026-01-01 — Step ${n}\n\n<!-- pk:session s${n} -->`,
      `- Request: step ${n}\n- Done: part ${n}\n- Verified: by tests\n- Not done / limitations: nothing\n- Next: part ${n + 1}`,
      `# DECISIONS.md\n\n## 2026-01-01 — Choice ${n}\n\n- Decision: take way ${n}`,
      `# TASK.md\n\n- Next step: part ${n + 1}`,
      `# QUESTIONS.md\n\n- New question: Who owns part ${n}?`,
      `# CONTEXT.md\n\n- Goal: release ${n}`,
    ]
    write(root, `${PENDING}/2026-01-01T${String(n).padStart(9, '0')}Z-s${n}.md`, `${parts.join('\n\n')}\n`)
  }
}

async function pendingRows(root) {
  const withPending = (count, measure) => (round) => {
    writePending(root, count)
    pk(root, ['search', 'part'], /./)
    return measure(`run-${count}-${round}`)
  }
  const fold = (id) => {
    const figures = pk(root, ['session', 'end', '--id', id, '--done', 'Merged'], /./)
    const journal = readFileSync(join(root, dirname(PENDING), 'SESSIONS.md'), 'utf8')
    if (!journal.includes('pk:session s99 ')) throw new Error('The pending sessions were not folded.')
    return figures
  }
  const start = (id) =>
    pk(
      root,
      ['hook', 'claude', 'SessionStart'],
      /additionalContext/,
      JSON.stringify({ session_id: id, source: 'startup' }),
    )
  const folds = await interleave({ few: withPending(100, fold), many: withPending(1000, fold) }, { rounds: 1 })
  const starts = await interleave({ none: withPending(0, start), many: withPending(1000, start) }, { rounds: 3 })
  rmSync(join(root, PENDING), { recursive: true })
  return [
    timeRatio('Folding 1,000 pending sessions', folds.many, '100', folds.few, 10),
    timeRatio('Start hook, 1,000 pending', starts.many, 'none', starts.none, 3),
  ]
}

async function noteRow(root) {
  const read = (count) => (round) => {
    const head = `---\nid: rule-openers\ntype: rule\ntitle: Openers ${round}\n---\n\n`
    write(root, `${VAULT}/rules/rule-openers.md`, head + 'a <!-- '.repeat(count))
    return pk(root, ['show', 'rule-openers'], /Openers/)
  }
  const { few, many } = await interleave({ few: read(10_000), many: read(100_000) }, { rounds: 3 })
  rmSync(join(root, VAULT, 'rules/rule-openers.md'))
  return timeRatio('Reading a note of 100,000 `<!--`', many, '10,000', few, 10)
}

async function globRow(root) {
  for (const n of range(200)) write(root, `names/${'a'.repeat(80)}${n}.txt`, '')
  const check = (glob) => () => {
    writeRule(root, [{ regex: 'x', paths: [glob] }])
    return pk(root, ['check', '--json'], /check-matches-no-file/)
  }
  const { plain, hostile } = await interleave(
    { plain: check('*.b'), hostile: check(`${'*a'.repeat(30)}*.b`) },
    { rounds: 3 },
  )
  return timeRatio('`pk check`, a glob of 31 stars', hostile, 'one star', plain, 1.5)
}

/** Every file holds the checks' words. One in ten holds code that a check forbids. */
function writeSources(root) {
  const clean = (n) => `export function step${n}(log: any, env: Date): number {
  if (log.size === ${n}) throw new RangeError(JSON.stringify(env as unknown))
  return [log, env].map((value) => ({ value, parse: ${n} })).length
}\n`
  for (const n of range(SOURCE_FILES)) {
    write(root, `code/part-${n}.ts`, range(40).map(clean).join('') + (n % 10 ? '' : 'console.log(new Date())\n'))
  }
}

async function checkRow(scratch, generated) {
  const named = process.env.PK_BENCH_REPOSITORY
  const root = named ? join(scratch, 'clone') : generated
  if (named) git(scratch, 'clone', '-q', named, root)
  else writeSources(root)
  const check = (more) => () => {
    writeChecks(root, more)
    return pk(root, ['check', '--json'], /"node_id"/)
  }
  const { some, all } = await interleave({ some: check([]), all: check([PARSES_EVERYTHING]) }, { rounds: 1 })
  return timeRatio('`pk check`, 20 checks', some, 'parsing every file', all, named ? 1 : 0.5)
}

export async function run({ scratch }) {
  const root = makeRepository(join(scratch, 'project'), NOTES)
  return [...(await pendingRows(root)), await noteRow(root), await globRow(root), await checkRow(scratch, root)]
}
