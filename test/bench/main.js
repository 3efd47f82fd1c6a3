// `npm run bench`. Each part is a module beside this one, whose `run({ scratch })` resolves to the rows of report.js.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { availableParallelism, cpus, loadavg, tmpdir, totalmem, type } from 'node:os'
import { join } from 'node:path'
import { say } from '../../build/launcher/programs.js'
import { table } from './report.js'

const PARTS = ['engine', 'scale', 'cost', 'undo-log', 'studio']

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !PARTS.includes(name))
if (unknown) {
  say(`The benchmark has no part "${unknown}". Its parts are: ${PARTS.join(', ')}.`)
  process.exit(2)
}

const root = realpathSync(mkdtempSync(join(tmpdir(), 'pk-bench-')))
process.on('exit', () => rmSync(root, { recursive: true, force: true }))
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

// The projects are set up as a person would, whoever runs the benchmark.
process.env.PK_OWNER_PID = '0'

const hardware = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`
console.log(`${hardware}, ${type()}, Node ${process.versions.node}, load average ${loadavg()[0].toFixed(1)}`)

for (const name of asked.length > 0 ? asked : PARTS) {
  const scratch = join(root, name)
  mkdirSync(scratch)
  process.env.PK_CACHE_DIR = join(scratch, 'cache')
  const { run } = await import(`./${name}.js`)
  console.log(`\n## ${name}\n\n${table(await run({ scratch }))}`)
  rmSync(scratch, { recursive: true, force: true })
}
