import { say } from '../../build/launcher/programs.js'

/** Runs the steps of a part one after another, and joins their rows. */
export async function rowsOf(steps, ...args) {
  const rows = []
  for (const step of steps) {
    say(`Measuring ${step.name}`)
    rows.push(...(await step(...args)))
  }
  return rows
}

/** For what takes long to make, and only some steps need. */
export function onDemand(make) {
  let made
  return () => (made ??= make())
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/**
 * Runs the contenders in turn, round after round, so that a change in the machine's load falls on all alike.
 * Each resolves to an object of figures, such as `{ ms, mb }`. Returns each one's medians, under the same names.
 */
export async function interleave(contenders, { rounds, warmUps = 0 }) {
  const samples = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]))
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const [name, run] of Object.entries(contenders)) {
      const figures = await run(round)
      if (round >= warmUps) samples[name].push(figures)
    }
  }
  const medians = (runs) => Object.keys(runs[0]).map((key) => [key, median(runs.map((figures) => figures[key]))])
  return Object.fromEntries(Object.entries(samples).map(([name, runs]) => [name, Object.fromEntries(medians(runs))]))
}

export async function timed(work) {
  const start = performance.now()
  await work()
  return { ms: performance.now() - start }
}
