// How time and memory grow with the notes, the passages and the sessions, and that they do not grow with the rest of the project.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { say } from '../../build/launcher/programs.js'
import { topicAt, writeFile } from './make-project.js'
import { interleave, rowsOf } from './measure.js'
import { curationOf, writePassages } from './passages.js'
import { makeRepository, pkIn } from './pk.js'
import { identifier } from './prose.js'
import { ratio, timeRatio } from './report.js'

const MAX_GROWTH = 12
/** Two equal projects differ by this much from run to run. */
const NOISE = 1.1
const TASKS = { namesFile: true }

const SESSIONS = '.pk-local/sessions'

export const STEPS = { sources, notes, passages, sessions }

export const run = ({ scratch, steps }) => rowsOf(steps, scratch)

function notes(scratch) {
  const of = (count) => pkIn(makeRepository(join(scratch, `notes-${count}`), count), TASKS)
  return growth('notes', 10_000, of, [
    { name: 'First index', rounds: 1, measure: (pk, round) => pk.firstIndex(round) },
    { name: '`pk preflight`', rounds: 3, measure: (pk, round) => pk.preflight(round) },
    { name: '`pk lint`, with duplicates', rounds: 1, measure: (pk) => pk.lint() },
    { name: '`pk crystallize`', rounds: 3, measure: (pk, round) => pk.crystallize(round) },
  ])
}

function passages(scratch) {
  const of = (count) => {
    const pk = pkIn(
      makeRepository(join(scratch, `passages-${count}`), 100, (root) => writePassages(root, count)),
      TASKS,
    )
    const curate = (...flags) =>
      pk.run(['curate', '--input', '-', '--json', ...flags], /"refused": 0/, curationOf(count))
    curate()
    return { ...pk, curate }
  }
  const edit = (pk, round) => {
    const tool_input = { file_path: topicAt(1).source, old_string: 'old', new_string: `${identifier(0)}.call()` }
    return pk.hook('PostToolUse', { session_id: `s${round}`, tool_name: 'Edit', tool_input }, /with care/)
  }
  return growth('passages', 1000, of, [
    { name: 'First reading', rounds: 3, measure: (pk) => pk.firstIndex(0) },
    { name: '`pk preflight`', rounds: 3, measure: (pk) => pk.preflight(0) },
    { name: '`pk curate --input`', rounds: 1, measure: (pk) => pk.curate('--dry-run') },
    { name: 'A hook that delivers one', rounds: 3, measure: edit },
  ])
}

/** Chats that were shut lately, and their entries in the journal. */
function writeSessions(root, count) {
  rmSync(join(root, SESSIONS), { recursive: true, force: true })
  const at = new Date().toISOString()
  const entries = Array.from({ length: count }, (_, n) => {
    const files = [topicAt(n % 10).source]
    const sessionFile = { id: `chat-${n}`, started: at, heartbeat: at, closed: at, files, hooks: { begun: true } }
    writeFile(root, `${SESSIONS}/chat-${n}.json`, JSON.stringify(sessionFile))
    return `\n## 2026-01-01 — Step ${n}\n\n- Done: ${identifier(n)} in ${files[0]}\n- Next: step ${n + 1}\n`
  })
  writeFile(root, '.project-memory/SESSIONS.md', `# Sessions\n${entries.join('')}`)
}

function sessions(scratch) {
  const of = (count) => {
    const pk = pkIn(makeRepository(join(scratch, `sessions-${count}`), 100), TASKS)
    // A start removes old session files, so each run gets them anew.
    const anew = () => {
      writeSessions(pk.root, count)
      pk.preflight(0)
      return pk
    }
    return anew
  }
  const tool_input = { file_path: 'src/new.ts', content: 'new' }
  const edit = { session_id: 'edits', tool_name: 'Write', tool_input, tool_response: { type: 'create' } }
  return growth('sessions', 500, of, [
    { name: 'Start hook', rounds: 3, measure: (anew, round) => anew().startSession(`s${round}`) },
    { name: 'The hook after an edit', rounds: 3, measure: (anew) => anew().hook('PostToolUse', edit, /^$/) },
    {
      name: '`pk session end`',
      rounds: 3,
      measure: (anew) => anew().run(['session', 'end', '--done', 'All'], /Ended/),
    },
  ])
}

/** Sets each measure on a project `of` ten times the `count` beside the same on one of the `count`. */
async function growth(what, count, of, measures) {
  const [few, many] = [count, 10 * count].map((number) => number.toLocaleString('en'))
  say(`Writing projects of ${few} and ${many} ${what}`)
  const [small, large] = [of(count), of(10 * count)]
  const rows = []
  for (const { name, measure, rounds } of measures) {
    // The small run is cheap, and noise in it would be multiplied, so it is taken on both sides of the large one.
    const contenders = {
      before: (round) => measure(small, round),
      large: (round) => measure(large, round),
      after: (round) => measure(small, round + rounds),
    }
    const { before, after, large: grown } = await interleave(contenders, { rounds })
    const base = Object.fromEntries(Object.keys(before).map((key) => [key, (before[key] + after[key]) / 2]))
    const memory = { value: grown.mb, against: few, base: base.mb, atMost: MAX_GROWTH, unit: 'MB' }
    rows.push(timeRatio(`${name}, ${many} ${what}`, grown, few, base, MAX_GROWTH), ratio('Its memory', memory))
  }
  return rows
}

async function sources(scratch) {
  const plain = pkIn(makeRepository(join(scratch, 'plain'), 10_000), TASKS)
  const crowded = pkIn(addSources(makeRepository(join(scratch, 'crowded'), 10_000)), TASKS)
  const { hit, crowdedHit, miss, crowdedMiss } = await interleave(
    {
      hit: plain.preflight,
      crowdedHit: crowded.preflight,
      miss: plain.preflightMiss,
      crowdedMiss: crowded.preflightMiss,
    },
    { rounds: 11, warmUps: 1 },
  )
  return [
    timeRatio('`pk preflight`, 100,000 source files', crowdedHit, '1,000', hit, NOISE),
    timeRatio('The same, no match', crowdedMiss, '1,000', miss, NOISE),
  ]
}

/** 100,000 source files in 100 packages, and 20,000 files in `node_modules`. */
function addSources(root) {
  const text = (n) => `export const value = ${n}\n`
  for (let n = 0; n < 100_000; n++) writeFile(root, `packages/p${n % 100}/src/m${n % 2000}/file${n}.ts`, text(n))
  for (let n = 0; n < 20_000; n++) writeFile(root, `node_modules/library${n % 1000}/file${n}.js`, text(n))
  return root
}
