import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'

export const OLD_NODE = `--import=data:text/javascript,Object.defineProperty(Object.defineProperty(process.versions,'node',{value:'20.19.0'}),'napi',{value:'9'})`

const PROGRAM_PRELUDE = `#!${process.execPath}
const fs = process.getBuiltinModule('fs'), path = process.getBuiltinModule('path'), args = process.argv.slice(2)
const write = (file, text) => { fs.mkdirSync(path.dirname(file), { recursive: true }); fs.writeFileSync(file, text) }
`

/**
 * The real launcher in an otherwise empty package, with a cache and a PATH of its own. It finds only the stand-in
 * programs that a test writes, so nothing is downloaded or installed.
 */
export function scratchCheckout() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'pk launcher ')))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  cpSync(join(import.meta.dirname, '../../build'), join(root, 'build'), { recursive: true })
  const callLog = join(root, 'calls.jsonl')

  function write(path: string, text: string) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text, { mode: 0o755 })
  }

  /** Writes a stand-in that records its arguments and then runs `body`, with `fs`, `args` and `write` in scope. */
  function program(path: string, body = '') {
    const record = `fs.appendFileSync(${JSON.stringify(callLog)}, JSON.stringify([${JSON.stringify(path)}, args]) + '\\n')`
    write(path, `${PROGRAM_PRELUDE}${record};\n${body}`)
  }

  function callsOf(path: string) {
    const lines = existsSync(callLog) ? readFileSync(callLog, 'utf8').trim().split('\n') : []
    const calls = lines.map((line) => JSON.parse(line) as [string, string[]])
    return calls.filter(([called]) => called === path).map(([, args]) => args)
  }

  function node(args: string[], variables: NodeJS.ProcessEnv = {}, input = '') {
    const env = { PATH: join(root, 'bin'), XDG_CACHE_HOME: join(root, 'cache'), ...variables }
    return spawnSync(process.execPath, args, { cwd: root, env, input, encoding: 'utf8' })
  }

  write('package.json', '{ "type": "module" }')
  write('node_modules/electron/package.json', '{}')
  return { root, write, program, callsOf, node }
}
