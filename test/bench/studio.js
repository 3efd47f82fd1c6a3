// The built studio in a real window, beside an empty Electron window and bare sigma.
import { join } from 'node:path'
import { withDisplay } from '../studio/display.ts'
import { makeProject } from './make-project.js'
import { rowsOf } from './measure.js'
import { footprintRows } from './studio/footprint.js'
import { frameRows } from './studio/frames.js'
import { launchRows } from './studio/launch.js'
import { openingRows } from './studio/opening.js'
import { typingRows } from './studio/typing.js'

const NOTES = 10_000

export const STEPS = {
  launch: launchRows,
  views: openingRows,
  frames: frameRows,
  typing: typingRows,
  footprint: footprintRows,
}

export async function run({ scratch, steps }) {
  const root = makeProject(join(scratch, 'large'), NOTES)
  let rows
  await withDisplay(async () => {
    rows = await rowsOf(steps, { scratch, root, notes: NOTES })
  })
  return rows
}
