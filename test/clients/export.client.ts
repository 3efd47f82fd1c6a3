import { describe, expect, test } from 'vitest'
import { note } from '../support/projects'
import { machineWith } from './chat'
import { claude } from './drivers/claude'
import { codex } from './drivers/codex'
import { copilot } from './drivers/copilot'
import { gemini } from './drivers/gemini'

const EVERYWHERE = 'Sign each ledger row'
const SCOPED = 'Quote prices in cents'
const PRIVATE = 'The lighthouse keeper sleeps'
const PAGE = 'app/(shop)/[id]/page.ts'

const FILES = {
  ...note(
    'rule',
    'rule-sign',
    { title: EVERYWHERE },
    '## Summary\n\nSee @private.md and **@private.md** too.\n\n~~~\n@private.md',
  ),
  ...note('rule', 'rule-cents', { title: SCOPED, applies_when: { path_prefixes: ['app/(shop)/[id]', '*.{sql,ddl}'] } }),
  'private.md': `${PRIVATE}\n`,
  [PAGE]: 'export {}\n',
}

const times = (request = '', words: string) => request.split(words).length - 1

describe.each([
  { driver: claude, to: ['claude'], scopes: true },
  { driver: codex, to: ['codex'], scopes: false },
  { driver: gemini, to: ['gemini'], scopes: false },
  { driver: copilot, to: ['copilot'], scopes: true },
  { driver: copilot, to: ['claude', 'copilot'], scopes: true },
  { driver: claude, to: ['claude', 'codex'], scopes: false },
])('$driver.id, without pk', ({ driver, to, scopes }) => {
  test(`loads each rule once after an export for ${to.join(' and ')}`, async () => {
    const machine = await machineWith(driver)
    const { project } = machine
    project.write(FILES)
    expect(project.pk('export', ...to).status).toBe(0)
    machine.commit()
    // Gemini CLI runs only in a folder that its user trusts.
    if (driver === gemini) await driver.approve(machine)

    const reads = ['src/money/add.ts', PAGE].map((path) => driver.read(project.root, path))
    const requests = await machine.chat('Go on', scopes ? reads : [])

    expect(requests.map((request) => times(request, SCOPED))).toEqual(scopes ? [0, 0, 1] : [1])
    expect(times(requests.at(-1), EVERYWHERE)).toBe(1)
    expect(requests.at(-1)).not.toContain(PRIVATE)
  })
})
