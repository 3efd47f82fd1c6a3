// Loads the chunks that build/startup-plugin.js turned into scripts. It is an entry of its own, and imports nothing of ours.
//
// Node's compile cache holds a module as it was before it ran, with none of its functions compiled, and compiling those
// is most of what a short run does. A script's code can be saved after the run.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { Script } from 'node:vm'

type Exports = Record<string, unknown>
type Chunk = (meta: object, chunk: typeof startupChunk, importLater: (name: string) => Promise<unknown>) => Exports

interface Compiled {
  /** The kinds of run whose functions it holds. */
  jobs: string[]
  code?: Buffer
}

const MOST_JOBS = 100
const CHUNKS = join(import.meta.dirname, 'chunks')

const loaded = new Map<string, { exports: Exports; script: Script; jobs: string[] }>()
let folder: string | undefined

export function startupChunk(name: string): Exports {
  const known = loaded.get(name)
  if (known) return known.exports
  const filename = join(CHUNKS, name)
  const { jobs, code } = readCompiled(name)
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData: code })
  const meta = { filename, dirname: CHUNKS, url: pathToFileURL(filename).href }
  const importLater = (other: string): Promise<unknown> =>
    import(/* @vite-ignore */ other.startsWith('.') ? new URL(other, meta.url).href : other)
  const exports = (script.runInThisContext() as Chunk)(meta, startupChunk, importLater)
  loaded.set(name, { exports, script, jobs: script.cachedDataRejected ? [] : jobs })
  return exports
}

/** From now on chunks start from the code in this folder. Each new kind of `job` adds its own as the process ends. */
export function keepCompiledCode(parent: string, job: () => string): void {
  const own = join(parent, `scripts-${process.versions.v8}-${process.arch}`)
  const earlier = new Set(loaded.keys())
  folder = own
  process.once('exit', () => {
    const done = JSON.stringify([job(), loaded.size])
    for (const [name, { script, jobs }] of loaded) {
      if (!earlier.has(name) && !jobs.includes(done) && jobs.length < MOST_JOBS)
        save(own, name, script, [...jobs, done])
    }
  })
}

/** V8 may crash on damaged code, and checks none. So a file holds it twice, which is quicker to compare than to hash. */
function readCompiled(name: string): Compiled {
  try {
    const bytes = folder === undefined ? undefined : readFileSync(join(folder, name))
    if (!bytes) return { jobs: [] }
    const start = bytes.indexOf('\n') + 1
    const middle = (start + bytes.length) / 2
    const code = bytes.subarray(start, middle)
    if (code.equals(bytes.subarray(middle))) return { jobs: bytes.toString('utf8', 0, start - 1).split('\t'), code }
  } catch {
    // It is compiled anew.
  }
  return { jobs: [] }
}

function save(into: string, name: string, script: Script, jobs: string[]): void {
  try {
    const [code, temporary] = [script.createCachedData(), join(into, `${name}.${process.pid}`)]
    mkdirSync(into, { recursive: true, mode: 0o700 })
    writeFileSync(temporary, Buffer.concat([Buffer.from(`${jobs.join('\t')}\n`), code, code]))
    renameSync(temporary, join(into, name))
  } catch {
    // A cache that cannot be written only costs time.
  }
}
