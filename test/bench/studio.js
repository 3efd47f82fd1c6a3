// The built studio in a real window, beside an empty Electron window and bare sigma.
import { join } from 'node:path'
import { withDisplay } from '../studio/display.ts'
import { makeProject } from './make-project.js'
import { footprintRows } from './studio/footprint.js'
import { frameRows } from './studio/frames.js'
import { launchRows } from './studio/launch.js'
import { typingRows } from './studio/typing.js'

const NOTES = 10_000

export async function run({ scratch }) {
  const root = makeProject(join(scratch, 'large'), NOTES)
  const rows = []
  await withDisplay(async () => {
    for (const measure of [launchRows, frameRows, typingRows, footprintRows]) {
      rows.push(...(await measure({ scratch, root, notes: NOTES })))
    }
  })
  return rows
}
