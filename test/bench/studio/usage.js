// What an app's processes use together, as Linux's /proc tells it. Elsewhere both figures are 0.
import { readdirSync, readFileSync } from 'node:fs'

const TICK_MS = 10

/** Threads and child processes end at any time. */
function unlessGone(read, otherwise) {
  try {
    return read()
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes(error.code)) return otherwise
    throw error
  }
}

const proc = (pid, file) => unlessGone(() => readFileSync(`/proc/${pid}/${file}`, 'utf8'), '')
const sum = (values) => values.reduce((total, value) => total + Number(value), 0)

function processTree(pid) {
  const threads = unlessGone(() => readdirSync(`/proc/${pid}/task`), [])
  const children = threads.flatMap((thread) => proc(pid, `task/${thread}/children`).match(/\d+/g) ?? [])
  return [pid, ...children.flatMap(processTree)]
}

export function pssMb({ pid }) {
  return sum(processTree(pid).map((each) => /^Pss: +(\d+)/m.exec(proc(each, 'smaps_rollup'))?.[1] ?? 0)) / 1024
}

/** User and system time, with that of children that have ended. */
export function cpuMs({ pid }) {
  const ticks = (each) => proc(each, 'stat').split(') ').at(-1).split(' ').slice(11, 15)
  return sum(processTree(pid).flatMap(ticks)) * TICK_MS
}
