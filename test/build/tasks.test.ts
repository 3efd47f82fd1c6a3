import { rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchCheckout } from './scratch-checkout'

const BUILDER = 'node_modules/electron-vite/bin/electron-vite.js'
const VITEST = 'node_modules/vitest/vitest.mjs'
const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js'
const BUILD = `for (const file of ['main/cli.js', 'main/desktop.js', 'preload/index.cjs', 'renderer/index.html', 'viewer/viewer.js'])
  write('out/' + file, '')`

const lockFile = (version: string) => JSON.stringify({ packages: { '': {}, 'node_modules/electron': { version } } })

function bareClone() {
  const checkout = scratchCheckout()
  checkout.write('package-lock.json', lockFile('1.0.0'))
  checkout.write('src-main/notes/note.ts', 'one')
  checkout.program('bin/npm', `fs.copyFileSync('package-lock.json', 'node_modules/.package-lock.json')`)
  checkout.program(BUILDER, BUILD)
  return checkout
}

describe.runIf(process.platform === 'linux')('preparing a checkout', () => {
  test('installs and builds when, and only when, something is missing or has changed', () => {
    const { root, write, node, callsOf } = bareClone()
    function build() {
      expect(node(['build/run.js', 'build'])).toMatchObject({ status: 0, stdout: '' })
      return { installs: callsOf('bin/npm').length, builds: callsOf(BUILDER).length }
    }

    expect(build()).toEqual({ installs: 1, builds: 1 })
    expect(callsOf('bin/npm')[0]).toEqual(expect.arrayContaining(['ci', '--ignore-scripts']))
    utimesSync(join(root, 'src-main/notes/note.ts'), 1, 1)
    expect(build()).toEqual({ installs: 1, builds: 1 })
    write('src-main/notes/note.ts', 'two')
    expect(build()).toEqual({ installs: 1, builds: 2 })
    rmSync(join(root, 'out/renderer'), { recursive: true })
    expect(build()).toEqual({ installs: 1, builds: 3 })
    write('package-lock.json', lockFile('2.0.0'))
    expect(build()).toEqual({ installs: 2, builds: 4 })
  })

  test('npm start opens folders relative to where it was typed, and returns the exit code of the studio', () => {
    const { root, program, node, callsOf } = bareClone()
    program('dist/electron', 'process.exit(7)')
    const env = { DISPLAY: ':none', ELECTRON_OVERRIDE_DIST_PATH: 'dist', INIT_CWD: join(root, 'docs') }

    expect(node(['build/run.js', 'start', 'app'], env).status).toBe(7)
    expect(callsOf(BUILDER)).toHaveLength(1)
    expect(callsOf('dist/electron')[0]?.at(-1)).toBe(join(root, 'docs/app'))
  })

  test('with no display, npm start serves those folders to a browser, or else the sample', () => {
    const { root, write, node } = bareClone()
    node(['build/run.js', 'build'])
    write('out/main/cli.js', 'export const main = (args) => console.log(JSON.stringify(args))')
    const served = (...roots: string[]) => JSON.parse(node(['build/run.js', 'start', ...roots]).stdout)

    expect(served()).toEqual(['serve', '--sample'])
    expect(served('a', 'b')).toEqual(['serve', '-C', join(root, 'a'), '--also', join(root, 'b')])
  })

  test("the studio's tests get the user's own browser, or one that root installs", () => {
    const { root, program, node, callsOf } = bareClone()
    program('dist/electron')
    program('bin/fc-list', `console.log('a Chinese font')`)
    program('bin/apt-get', `if (args.includes('chromium')) write(${JSON.stringify(join(root, 'bin/chromium'))}, '')`)
    program(PLAYWRIGHT, `console.log(process.env.PK_TEST_CHROMIUM ?? 'none')`)
    const env = { DISPLAY: ':none', ELECTRON_OVERRIDE_DIST_PATH: 'dist' }
    const runAs = (uid: number) =>
      node([`--import=data:text/javascript,process.getuid=()=>${uid}`, 'build/run.js', 'test:studio'], env)

    expect(runAs(1000)).toMatchObject({ stdout: 'none\n', stderr: expect.stringContaining('apt-get install chromium') })
    program('bin/google-chrome')
    expect(runAs(0).stdout).toBe(`${join(root, 'bin/google-chrome')}\n`)
    expect(callsOf('bin/apt-get')).toEqual([])
    rmSync(join(root, 'bin/google-chrome'))
    expect(runAs(0).stdout).toBe(`${join(root, 'bin/chromium')}\n`)
  })

  test('every static check runs, and one failure fails them all', () => {
    const { program, node, callsOf } = bareClone()
    program('node_modules/eslint/bin/eslint.js', 'process.exit(1)')
    program('node_modules/vue-tsc/bin/vue-tsc.js')
    program('node_modules/prettier/bin/prettier.cjs')

    expect(node(['build/run.js', 'check'])).toMatchObject({ status: 1, stderr: expect.stringMatching(/: lint\n$/) })
    expect(callsOf('node_modules/prettier/bin/prettier.cjs')).toHaveLength(1)
  })
})

describe.runIf(process.platform === 'linux')('the last line of npm test', () => {
  const unit = (report: object, exitCode = 0) => {
    const base = { numPassedTests: 3, numFailedTests: 0, numPendingTests: 0, numTodoTests: 0, testResults: [] }
    return `write(args.at(-1).split('=')[1], '${JSON.stringify({ ...base, ...report })}'); process.exit(${exitCode})`
  }
  const studio = (stats: object, exitCode = 0) => {
    const report = { stats: { expected: 2, unexpected: 0, flaky: 0, skipped: 0, ...stats }, errors: [] }
    return `write(process.env.PLAYWRIGHT_JSON_OUTPUT_FILE, '${JSON.stringify(report)}'); process.exit(${exitCode})`
  }
  const unloadable = { status: 'failed', assertionResults: [] }
  const killed = `process.kill(process.pid, 'SIGKILL')`

  test.each([
    ['all is well', {}, '5 passed, 0 failed'],
    ['tests skip', { [PLAYWRIGHT]: studio({ skipped: 4 }) }, '5 passed, 0 failed, 4 skipped'],
    ['tests fail', { [PLAYWRIGHT]: studio({ unexpected: 2 }, 1) }, '5 passed, 2 failed'],
    ['files do not load', { [VITEST]: unit({ testResults: [unloadable, unloadable] }, 1) }, '5 passed, 2 failed'],
    ['a runner fails outside any test', { [VITEST]: unit({}, 1) }, '5 passed, 1 failed'],
    ['a runner is killed', { [VITEST]: killed }, '2 passed, 1 failed'],
    ['a runner reports nothing', { [PLAYWRIGHT]: '' }, '3 passed, 1 failed'],
    ['the build fails', { [BUILDER]: 'process.exit(1)' }, '0 passed, 1 failed'],
  ])('when %s', (_, changes, line) => {
    const { program, node } = bareClone()
    const programs = { 'dist/electron': '', [VITEST]: unit({}), [PLAYWRIGHT]: studio({}), ...changes }
    for (const [path, body] of Object.entries(programs)) program(path, body)

    const run = node(['build/run.js', 'test'], { DISPLAY: ':none', ELECTRON_OVERRIDE_DIST_PATH: 'dist' })

    expect(run).toMatchObject({ stdout: `\n${line}\n`, status: line.includes(' 0 failed') ? 0 : 1 })
  })
})
