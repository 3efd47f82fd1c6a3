import { readFileSync } from 'node:fs'
import { amount } from '../report.js'

const THREADS = { main: 'CrBrowserMain', renderer: 'CrRendererMain' }

/** The longest task of each side during `work`. Chromium's trace has every one, with its time on the clock and on the CPU. */
export async function longestTasks(app, traceFile, work) {
  await app.inMain(({ electron }) => electron.contentTracing.startRecording({ included_categories: ['toplevel'] }))
  await work()
  await app.inMain(({ electron }, file) => electron.contentTracing.stopRecording(file), traceFile)

  const events = JSON.parse(readFileSync(traceFile, 'utf8')).traceEvents
  return Object.entries(THREADS).map(([side, name]) => {
    const threads = events.filter((event) => event.name === 'thread_name' && event.args.name === name)
    const tasks = events.filter(({ dur, pid, tid }) => dur && threads.some((one) => one.pid === pid && one.tid === tid))
    if (tasks.length === 0) throw new Error(`The trace has no task of ${name}.`)
    const longest = (key) => tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0) / 1000
    return { side, ms: longest('dur'), cpuMs: longest('tdur') }
  })
}

export function taskRow(name, { ms, cpuMs }) {
  return amount(name, { value: ms, under: 100, unit: 'ms', beside: { name: 'on the CPU', value: cpuMs } })
}
