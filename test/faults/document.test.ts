import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Model } from './document/model'
import { PATIENCE, report, SIZE } from './size'

const WEIGHTS = {
  type: 5,
  erase: 1,
  undo: 3,
  redo: 1,
  typeInField: 4,
  pauseInField: 3,
  drawForm: 4,
  autosave: 3,
  save: 2,
  watcherReports: 6,
  writeBody: 2,
  writeField: 2,
  readCopy: 1,
  writeCopyBack: 1,
  delete: 1,
  rename: 1,
  undoRename: 2,
  restoreFile: 3,
  settle: 4,
  restoreVersion: 1,
  reload: 1,
  closeTab: 1,
}
const STEPS = 50
const action = fc.tuple(
  fc.oneof(...Object.entries(WEIGHTS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight }))),
  fc.nat(99),
)
/** The actions of one step do not wait for each other's saves and reads. */
const steps = fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), { minLength: STEPS, maxLength: STEPS })

test('every acknowledged change is on disk, in the conflict notice or in the history', PATIENCE, async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => void vi.useRealTimers())
  const stories = await fc.sample(steps, { seed: 19, numRuns: SIZE.editingRuns, unbiased: true })
  for (const [run, story] of stories.entries()) {
    const model = new Model()
    await model.start()
    for (const [n, step] of story.entries()) {
      const taken = (async () => {
        for (const [name, choice] of step) await model.act(name, choice)
        await model.check()
      })()
      const told = story.slice(0, n + 1).map((actions) => actions.map((one) => one.join(':')).join(' '))
      await taken.catch((error: Error) => expect.fail(`Run ${run}: ${error.message}\n${told.join(' | ')}`))
    }
    await model.end()
  }
  report(`${SIZE.editingRuns} runs of ${STEPS} steps at one note`)
})
