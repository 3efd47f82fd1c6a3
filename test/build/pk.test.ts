import { readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isSupportedNode } from '../../build/launcher/launch.js'
import { CLIENTS } from '../../src-main/clients/clients'
import { OLD_NODE, scratchCheckout } from './scratch-checkout'

const ECHO_CLI = `import { readFileSync } from 'node:fs'
export async function main(args) {
  console.log(JSON.stringify({ args, input: readFileSync(0, 'utf8'), pid: process.pid }))
  return 2
}`
const STUDIO_CLI = `export async function main(args, { launchStudio }) { await launchStudio(args); return 0 }`

test.each([
  ['8', false],
  ['9', false],
  ['10', true],
  ['11', true],
])('Node-API %s is supported: %s', (version, supported) => {
  expect(isSupportedNode(version)).toBe(supported)
})

test('on a current Node the command runs in the same process', () => {
  const { write, node } = scratchCheckout()
  write('out/main/cli.js', ECHO_CLI)

  const run = node(['build/pk.js', 'search', '重试 策略'], {}, 'piped')

  expect(JSON.parse(run.stdout)).toEqual({ args: ['search', '重试 策略'], input: 'piped', pid: run.pid })
  expect(run).toMatchObject({ status: 2, stderr: '' })
})

test('an unbuilt checkout says how to build, and a missing dependency is not mistaken for that', () => {
  const { write, node } = scratchCheckout()
  expect(node(['build/pk.js'])).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/npm run build/) })

  write('out/main/cli.js', `import 'absent-library'`)
  expect(node(['build/pk.js']).stderr).toContain('absent-library')
})

describe.skipIf(process.platform === 'win32')('on an old Node', () => {
  test('without micromamba, it says which Node is needed', () => {
    const run = scratchCheckout().node([OLD_NODE, 'build/pk.js'])

    expect(run).toMatchObject({ status: 1, stdout: '' })
    expect(run.stderr).toMatch(/^pk: .*Node 22\.14.*Node-API 10.*20\.19\.0.*\n$/)
  })

  test("a start hook says so in its client's form, and the other hooks are silent", () => {
    const { node } = scratchCheckout()
    const hook = (...args: string[]) => node([OLD_NODE, 'build/pk.js', 'hook', ...args])
    const text = expect.stringMatching(/no brief.*Node 22\.14.*20\.19\.0/)

    for (const client of ['codex', 'cursor', 'copilot'] as const) {
      const { events, answers } = CLIENTS[client].hooks
      const expected = answers.context({ event: 'SessionStart', text, line: text })
      expect(JSON.parse(hook(client, events.start ?? '').stdout))[client === 'codex' ? 'toEqual' : 'toMatchObject'](
        expected,
      )
    }
    expect(hook('claude', 'Stop')).toMatchObject({ status: 0, stdout: '', stderr: '' })
  })

  test('a newer Node that is beside pk, or later on the PATH, is used with no download', () => {
    const { root, program, node } = scratchCheckout()
    program('older/node', `console.log('9')`)
    program('newer/node', `console.log(args[0] === '-p' ? '10' : args.slice(1).join(' '))`)
    symlinkSync(join(root, 'build/pk.js'), join(root, 'newer/pk'))
    const [older, newer] = [join(root, 'older'), join(root, 'newer')]

    const beside = node([OLD_NODE, 'newer/pk', 'hook', 'claude', 'Stop'], { PATH: older })
    const later = node([OLD_NODE, 'build/pk.js', 'mcp'], { PATH: `${older}:${newer}` })

    expect([beside.stdout, later.stdout]).toEqual(['hook claude Stop\n', 'mcp\n'])
  })

  test('a newer Node is fetched once, and gets the arguments, the streams and the last word', () => {
    const { write, program, callsOf, node } = scratchCheckout()
    write('out/main/cli.js', ECHO_CLI)
    program(
      'bin/micromamba',
      `console.log('progress')
      const bin = args[args.indexOf('-p') + 1] + '/bin'
      fs.mkdirSync(bin, { recursive: true })
      fs.symlinkSync(process.execPath, bin + '/node')`,
    )

    const [first, second] = [1, 2].map(() => node([OLD_NODE, 'build/pk.js', 'a b'], {}, 'piped'))

    expect(JSON.parse(first!.stdout)).toMatchObject({ args: ['a b'], input: 'piped' })
    expect(first!.stderr).toContain('Installing Node 24')
    expect(second).toMatchObject({ status: 2, stderr: '' })
    expect(callsOf('bin/micromamba')).toHaveLength(1)
  })

  test('a failed fetch gives its reason and leaves nothing in the cache', () => {
    const { root, program, node } = scratchCheckout()
    program('bin/micromamba', `write(args[args.indexOf('-p') + 1] + '/bin/node', ''); throw 'disk full'`)

    const run = node([OLD_NODE, 'build/pk.js'])

    expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('disk full') })
    expect(readdirSync(join(root, 'cache/pk-studio/runtimes'))).toEqual([])
  })
})

describe.runIf(process.platform === 'linux')('starting the studio', () => {
  const asUser = (uid: number) => `--import=data:text/javascript,process.getuid=()=>${uid}`
  const overridden = { DISPLAY: ':none', ELECTRON_OVERRIDE_DIST_PATH: 'dist' }

  function studioCheckout() {
    const checkout = scratchCheckout()
    checkout.write('out/main/cli.js', STUDIO_CLI)
    checkout.program('dist/electron')
    checkout.program('bin/fc-list', `console.log('a Chinese font')`)
    return checkout
  }

  test.each([
    [0, ['--no-sandbox']],
    [1000, []],
  ])('user %i gives Electron absolute folders and the switches %j', async (uid, switches) => {
    const { root, node, callsOf } = studioCheckout()

    expect(node([asUser(uid), 'build/pk.js', '项目', '--inspect'], overridden)).toMatchObject({ status: 0, stderr: '' })

    await expect
      .poll(() => callsOf('dist/electron'))
      .toEqual([[root, ...switches, '--', join(root, '项目'), join(root, '--inspect')]])
  })

  test('with no display, it says so before it fetches anything', () => {
    const run = studioCheckout().node(['build/pk.js'])

    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^pk: The studio needs a display.*\n$/) })
  })

  test('an override that holds no Electron is named', () => {
    const run = studioCheckout().node(['build/pk.js'], { ...overridden, ELECTRON_OVERRIDE_DIST_PATH: 'typo' })

    expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/ELECTRON_OVERRIDE_DIST_PATH.*typo/) })
  })

  test('the official Electron is downloaded once', async () => {
    const { program, node, callsOf } = studioCheckout()
    program('node_modules/electron/dist/electron')
    program('node_modules/electron/install.js', `console.log('progress'); write(__dirname + '/path.txt', 'electron')`)

    for (const run of [1, 2].map(() => node(['build/pk.js'], { DISPLAY: ':none' }))) {
      expect(run).toMatchObject({ status: 0, stdout: '' })
    }

    expect(callsOf('node_modules/electron/install.js')).toHaveLength(1)
    await expect.poll(() => callsOf('node_modules/electron/dist/electron')).toHaveLength(2)
  })

  test('a failed download with no fallback gives the reason and the ways forward', () => {
    const { program, node } = studioCheckout()
    program('node_modules/electron/install.js', `console.error('fetch failed'); process.exit(1)`)

    expect(node(['build/pk.js'], { DISPLAY: ':none' }).stderr).toMatch(/\(fetch failed\).*ELECTRON_MIRROR/)
  })

  test('missing libraries are installed by root, and named to anyone else', () => {
    const { program, node, callsOf } = studioCheckout()
    program('bin/ldd', `console.log('libnss3.so => not found')`)
    program('bin/apt-get')

    expect(node([asUser(1000), 'build/pk.js'], overridden).stderr).toMatch(/sudo apt-get install .*libnss3/)
    expect(callsOf('bin/apt-get')).toEqual([])

    expect(node([asUser(0), 'build/pk.js'], overridden).status).toBe(0)
    expect(callsOf('bin/apt-get')).toEqual([['update', '-qq'], expect.arrayContaining(['install', 'libnss3'])])
  })
})
