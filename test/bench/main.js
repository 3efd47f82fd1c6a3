// `npm run bench -- [PART[:STEP,…]]…`. Each part is a module beside this one. Its `run({ scratch, steps })` resolves to
// the rows of report.js, and `steps` are the functions that were asked for among its `STEPS`, if it has any.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, loadavg, tmpdir, totalmem, type } from 'node:os'
import { join } from 'node:path'
import { say } from '../../build/launcher/programs.js'
import { table } from './report.js'

const PARTS = ['hooks', 'engine', 'backtest', 'scale', 'cost', 'undo-log', 'studio']

function refuse(message) {
  say(message)
  process.exit(2)
}

async function partNamed(argument) {
  const [name, only] = argument.split(':')
  if (!PARTS.includes(name)) refuse(`The benchmark has no part "${name}". Its parts are: ${PARTS.join(', ')}.`)
  const { run, STEPS = {} } = await import(`./${name}.js`)
  const known = Object.keys(STEPS)
  const wanted = only?.split(',') ?? known
  const unknown = wanted.find((step) => !known.includes(step))
  if (unknown !== undefined) refuse(`"${name}" has no step "${unknown}". Its steps are: ${known.join(', ') || 'none'}.`)
  // In their own order, since a later step may change the project.
  return { name, run, steps: known.filter((step) => wanted.includes(step)).map((step) => STEPS[step]) }
}

const parts = await Promise.all((process.argv.length > 2 ? process.argv.slice(2) : PARTS).map(partNamed))

const root = realpathSync(mkdtempSync(join(tmpdir(), 'pk-bench-')))
process.on('exit', () => rmSync(root, { recursive: true, force: true }))
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

// The projects are set up as a person would, whoever runs the benchmark.
process.env.PK_OWNER_PID = '0'

const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`
console.log(`${hardware}, ${type()}, Node ${process.versions.node}, load average ${loadavg()[0].toFixed(1)}`)

for (const { name, run, steps } of parts) {
  const scratch = join(root, name)
  mkdirSync(scratch)
  process.env.PK_CACHE_DIR = join(scratch, 'cache')
  console.log(`\n## ${name}\n\n${table(await run({ scratch, steps }))}`)
  rmSync(scratch, { recursive: true, force: true })
}
