import { expect, test } from 'vitest'
import { loginPath } from '../../src-main/faces/desktop/login-path'
import { scratchProject } from '../support/projects'

test("the PATH is the login shell's, whatever its profile prints, and else has Homebrew's folders", () => {
  const home = scratchProject({ '.bash_profile': 'printf Welcome; PATH="/Users/ann/node 24/bin:.:/bin"\n' })
  const env = { HOME: home.root, PATH: '/usr/bin:/bin' }
  const usual = '/opt/homebrew/bin:/usr/local/bin'
  expect(loginPath({ ...env, SHELL: '/bin/bash' }, 60_000)).toBe(`/Users/ann/node 24/bin:/bin:/usr/bin:${usual}`)
  expect(loginPath({ ...env, SHELL: '/no/such/shell' })).toBe(`/usr/bin:/bin:${usual}`)
})
