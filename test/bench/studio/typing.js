/* global document, window */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { makeProject, VAULT, writeFile } from '../make-project.js'
import { startStudio, withApp } from './app.js'
import { find, isOverviewFilled, painted, showView, until } from './in-page.js'
import { longestTasks, taskRow } from './trace.js'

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

async function whileTyping(app, root, traceFile, meanwhile) {
  const typed = () => readFileSync(join(root, NOTE_PATH), 'utf8').split('typing').length
  const before = typed()
  await app.inPage(putCursorAtEnd)
  const tasks = await longestTasks(app, traceFile, async () => {
    await app.inMain(startTyping)
    await meanwhile()
    await delay(AFTERMATH_MS)
    await app.inMain(() => clearInterval(globalThis.typist))
  })
  if (typed() === before) throw new Error('What was typed did not reach the note.')
  return tasks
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
    const afterGraph = await whileTyping(app, root, trace, () => undefined)
    const indexing = await whileTyping(app, root, trace, async () => {
      const begun = app.inPage(() => until(() => find('.status-bar progress')))
      makeProject(root, notes, 7)
      await begun
      // A scan that began before the last file was written is followed by another.
      do await app.inPage(() => until(() => !find('.status-bar progress')))
      while (await delay(1500).then(() => app.inPage(() => !!find('.status-bar progress'))))
    })
    const rows = (when, tasks) => tasks.map((task) => taskRow(`Longest ${task.side} task, typing ${when}`, task))
    return [...rows('while indexing', indexing), ...rows('after the graph', afterGraph)]
  })
}
