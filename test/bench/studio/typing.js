/* global document, window */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { makeProject, VAULT, writeFile } from '../make-project.js'
import { amount } from '../report.js'
import { startStudio, withApp } from './app.js'
import { find, isOverviewFilled, painted, showView, until } from './in-page.js'

const THREADS = { main: 'CrBrowserMain', renderer: 'CrRendererMain' }
/** The title sorts first in the sidebar. */
const NOTE =
  '---\nid: practice-typed\ntype: practice\ntitle: 0 Typed in\n---\n\n## Summary\n\nNext to [[practice-bababa]]. '
const NOTE_PATH = `${VAULT}/practices/practice-typed.md`
/** Long enough for the answers that follow a change, the delayed Review count included. */
const AFTERMATH_MS = 6000

async function openNote() {
  await until(isOverviewFilled)
  for (const text of ['Practices', '0 Typed in']) {
    ;[...document.querySelectorAll('[role=treeitem]')].find((row) => row.textContent.includes(text)).click()
    await painted()
  }
  await until(() => find('.cm-content') && find('.graph-canvas[aria-busy=false]') && !find('.loading-state'))
}

async function putCursorAtEnd() {
  await until(() => find('.cm-content'))
  await painted()
  find('.cm-content').focus()
  window.getSelection().modify('move', 'forward', 'documentboundary')
}

/** Ten keys a second, with a pause after each sentence in which the note is saved. */
function startTyping({ window }) {
  const keys = [...'quick typing goes on ', ...Array(12).fill('')]
  let count = 0
  globalThis.typist = setInterval(() => {
    const keyCode = keys[count++ % keys.length]
    if (keyCode) for (const type of ['keyDown', 'char', 'keyUp']) window.webContents.sendInputEvent({ type, keyCode })
  }, 100)
}

/** Chromium's trace has every task, with its time on the clock and on the CPU. */
async function longestTasks(app, root, traceFile, meanwhile) {
  const typed = () => readFileSync(join(root, NOTE_PATH), 'utf8').split('typing').length
  const before = typed()
  await app.inPage(putCursorAtEnd)
  await app.inMain(({ electron }) => electron.contentTracing.startRecording({ included_categories: ['toplevel'] }))
  await app.inMain(startTyping)
  await meanwhile()
  await delay(AFTERMATH_MS)
  await app.inMain(({ electron }, file) => {
    clearInterval(globalThis.typist)
    return electron.contentTracing.stopRecording(file)
  }, traceFile)
  if (typed() === before) throw new Error('What was typed did not reach the note.')

  const events = JSON.parse(readFileSync(traceFile, 'utf8')).traceEvents
  return Object.entries(THREADS).map(([side, name]) => {
    const threads = events.filter((event) => event.name === 'thread_name' && event.args.name === name)
    const tasks = events.filter(({ dur, pid, tid }) => dur && threads.some((one) => one.pid === pid && one.tid === tid))
    if (tasks.length === 0) throw new Error(`The trace has no task of ${name}.`)
    const longest = (key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000
    return { side, ms: longest('dur'), cpuMs: longest('tdur') }
  })
}

/** Rewrites the vault at `root`, so it runs after the other measurements of it. */
export function typingRows({ scratch, root, notes }) {
  writeFile(root, NOTE_PATH, NOTE)
  return withApp(startStudio(join(scratch, 'typing'), [root]), async (app) => {
    const trace = join(scratch, 'trace.json')
    await app.inPage(openNote)
    await app.inPage(async () => {
      showView('Graph')
      await until(() => find('main .graph-canvas[aria-busy=false]'))
      showView('Editor')
    })
    const afterGraph = await longestTasks(app, root, trace, () => undefined)
    const indexing = await longestTasks(app, root, trace, async () => {
      const begun = app.inPage(() => until(() => find('.status-bar progress')))
      makeProject(root, notes, 7)
      await begun
      // A scan that began before the last file was written is followed by another.
      do await app.inPage(() => until(() => !find('.status-bar progress')))
      while (await delay(1500).then(() => app.inPage(() => !!find('.status-bar progress'))))
    })
    const rows = (when, tasks) =>
      tasks.map(({ side, ms, cpuMs }) =>
        amount(`Longest ${side} task, typing ${when}`, {
          value: ms,
          under: 100,
          unit: 'ms',
          beside: { name: 'on the CPU', value: cpuMs },
        }),
      )
    return [...rows('while indexing', indexing), ...rows('after the graph', afterGraph)]
  })
}
