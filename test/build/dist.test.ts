import { execFileSync } from 'node:child_process'
import { chmodSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isOnPath } from '../../build/launcher/programs.js'
import { scratchCheckout } from './scratch-checkout'

const BUILDER = 'node_modules/electron-builder/cli.js'
const OFFLINE = '  ⨯ getaddrinfo ENOTFOUND tools.example  failedTask=build stackTrace=RequestError'

/** A built checkout whose electron-builder fails for these targets, with these words. */
function distWith(failures: Record<string, string>) {
  const { write, program, node, callsOf } = scratchCheckout()
  for (const lock of ['package-lock.json', 'node_modules/.package-lock.json']) write(lock, '{ "packages": {} }')
  program('node_modules/electron-vite/bin/electron-vite.js', `write('out/main/cli.js', '')`)
  program('electron/electron')
  write('electron/version', '41.1.0')
  program(
    BUILDER,
    `const said = ${JSON.stringify(failures)}[args[1]]; if (said) { console.log(said); process.exit(1) }`,
  )
  return {
    dist: (...targets: string[]) =>
      node(['build/run.js', 'dist', ...targets], { ELECTRON_OVERRIDE_DIST_PATH: 'electron' }),
    attempted: () => callsOf(BUILDER).map(([, target]) => target),
  }
}

describe.runIf(process.platform === 'linux')('npm run dist', () => {
  test('builds what it can, and says why it skipped the rest', () => {
    const { dist, attempted } = distWith({ AppImage: OFFLINE })
    const { status, stdout } = dist()
    expect(stdout.trim().split('\n').slice(1)).toEqual([
      '  tar.gz    built',
      '  deb       built',
      '  AppImage  skipped: electron-builder could not download its tools (getaddrinfo ENOTFOUND tools.example)',
      '  dmg       skipped: it is built on macOS',
      '  nsis      skipped: it is built on Windows',
    ])
    expect(status).toBe(0)
    expect(attempted()).toEqual(['tar.gz', 'deb', 'AppImage'])
    expect(dist('deb', 'AppImage').status).toBe(1)
  })

  test('a fault is not passed off as a skip, and an unknown target builds nothing', () => {
    const { dist, attempted } = distWith({ 'tar.gz': 'No space left on device' })
    expect(dist('deb', 'rpm')).toMatchObject({ status: 1, stderr: expect.stringContaining('Unknown target "rpm"') })
    expect(attempted()).toEqual([])
    expect(dist()).toMatchObject({ status: 1, stdout: expect.stringMatching(/failed: No space.*\n +deb +built/) })
  })
})

test.runIf(isOnPath('dpkg-deb'))('a deb holds its files for every user to read, whatever the umask', () => {
  const { root, write, node } = scratchCheckout()
  write('app/pk-studio', '')
  write('app/data', '')
  write('script', '#!/bin/sh\n')
  chmodSync(join(root, 'app/pk-studio'), 0o700)
  chmodSync(join(root, 'app/data'), 0o600)
  const options = `-s dir --force -t deb -d one -d two --deb-compression gzip --architecture amd64 --version 1.2.3
    --after-install script --after-remove script --name pk-studio --maintainer Us --description Notes --package out.deb`
  const fpm = (...more: string[]) =>
    node(['build/packaging/fpm-with-dpkg.js', ...options.split(/\s+/), ...more], { PATH: process.env.PATH })
  const deb = (...args: string[]) => execFileSync('dpkg-deb', args, { cwd: root, encoding: 'utf8' })

  expect(fpm('app/=/opt/PK Studio')).toMatchObject({ status: 0 })
  expect(deb('--field', 'out.deb', 'Version', 'Depends')).toBe('Version: 1.2.3\nDepends: one, two\n')
  expect(deb('--contents', 'out.deb')).toMatch(/^-rwxr-xr-x root\/root .* \.\/opt\/PK Studio\/pk-studio$/m)
  expect(deb('--contents', 'out.deb')).toMatch(/^-rw-r--r-- root\/root .* \.\/opt\/PK Studio\/data$/m)
  expect(fpm('--deb-suggests', 'three').stderr).toContain("Unknown option '--deb-suggests'")
})
