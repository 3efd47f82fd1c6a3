import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withProjectLock, withSessionLock } from '../../src-main/project/changes/lock'
import { adoptions, fullPool, INCUBATING, option, vaultWith } from '../review/support'
import { note } from '../support/projects'
import { PATIENCE, report, SIZE } from './size'
import { journalOf, pk, startPk } from './support'

const RECORD = {
  sessionId: 'session-open',
  title: 'Queue the mail',
  adoptedNodeIds: ['a'],
  incubatingNodes: [{ id: 'queue', type: 'practice', title: 'Slow work goes in a queue' }],
  stableUpdates: [{ id: 'b', summary: 'Changed.' }],
}
const ENDING = { ...RECORD, next: 'Release', decisions: [{ title: 'One queue', decision: 'It is enough.' }] }

const CHANGES = [
  ['crystallize -', RECORD],
  ['govern --apply'],
  ['rename http web'],
  ['memory rotate'],
  ['session end --input -', ENDING],
] as const

async function project() {
  const vault = vaultWith({
    ...fullPool,
    ...option('rising', 75, INCUBATING),
    ...adoptions({ rising: 3 }),
    ...note('rule', 'linking', {}, 'See [[http]].'),
    '.project-memory/SESSIONS.md': journalOf(15),
  })
  await vault.call('sessionStart', { id: 'session-open', owner: process.ppid })
  await vault.call('sessionNote', { id: 'session-open', text: 'Added the table', owner: process.ppid })
  /** The user's files, and the open session's notes. Two runs differ only in their dates. */
  const state = () => ({
    files: Object.entries(vault.snapshot()).map(([path, text]) => [
      path,
      text.replace(/\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?/g, ''),
    ]),
    open: readdirSync(join(vault.root, '.pk-local/sessions')),
  })
  return { root: vault.root, state }
}

test.for(CHANGES)('pk %s is whole or absent wherever it is killed', PATIENCE, async ([command, given]) => {
  const args = command.split(' ')
  const options = { input: given ? JSON.stringify(given) : '', preload: 'kill-at-step.js' }
  const reference = await project()
  const absent = reference.state()
  const started = performance.now()
  const undisturbed = await pk(reference.root, args, options)
  let lifetime = performance.now() - started
  expect(undisturbed).toMatchObject({ status: 0 })
  const whole = reference.state()
  expect(whole).not.toEqual(absent)
  const steps = Number(/steps: (\d+)/.exec(undisturbed.stderr)[1])

  const tally = { whole: 0, absent: 0, torn: 0 }
  const kills = SIZE.kills / CHANGES.length
  const seed = command.length
  const all = Array.from({ length: steps }, (_, n) => n + 1)
  const [order] = await fc.sample(fc.shuffledSubarray(all, { minLength: steps }), { seed, numRuns: 1 })
  const percents = await fc.sample(fc.noBias(fc.integer({ min: 30, max: 100 })), { seed, numRuns: kills })

  for (let kill = 0; kill < kills;) {
    const { root, state } = await project()
    // One kill in four is by the clock, which also reaches the inside of SQLite.
    const step = kill % 4 === 3 ? undefined : order[(kill - Math.floor(kill / 4)) % steps]
    const { child, ended } = startPk(root, args, { ...options, env: { KILL_AT_STEP: step } })
    if (!step) setTimeout(() => child.kill('SIGKILL'), (lifetime * percents[kill]) / 100)
    const { signal } = await ended
    if (!step && !signal) {
      lifetime *= 0.8
      continue
    }
    expect(signal).toBe('SIGKILL')
    kill++
    const isSame = (other) => JSON.stringify(state()) === JSON.stringify(other)
    if (!isSame(whole) && !isSame(absent)) tally.torn++

    await withProjectLock(root, () => withSessionLock(root, () => undefined, 0), 0)
    expect(await pk(root, ['status'])).toMatchObject({ status: 0, stderr: '' })
    const outcome = isSame(absent) ? 'absent' : 'whole'
    if (outcome === 'whole') expect(state(), `killed at step ${step}`).toEqual(whole)
    tally[outcome]++
  }
  report(`Kills: pk ${command}: ${tally.whole} whole, ${tally.absent} absent; ${tally.torn} needed recovery`)
})
