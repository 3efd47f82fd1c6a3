import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchProject } from '../support/projects'
import { RELEASES, whatIsRead } from './releases'

describe.each(readdirSync(RELEASES))('a project written by %s', (release) => {
  const folder = join(RELEASES, release, 'project')

  test('opens whole', async () => {
    const recorded = JSON.parse(readFileSync(join(RELEASES, release, 'read.json'), 'utf8'))
    expect(await whatIsRead(folder)).toMatchObject({ ...recorded, errors: [], drifted: [], isUntouched: true })
  })

  test('can be worked on: its open session is recovered, its branch folded and its proposal accepted', async () => {
    const { pk, read } = scratchProject({}, folder)
    const { brief } = pk('session', 'brief', '--json').json()
    for (const text of ['Reliable mail', 'Retry failures', 'How long do we retry?']) expect(brief).toContain(text)
    const [edit] = /proposal-[\w-]+/.exec(pk('accept', 'practice-mail').stderr)
    for (const args of [
      ['session', 'recover'],
      ['accept', edit],
    ])
      expect(pk(...args)).toMatchObject({ status: 0 })

    const journal = read('.project-memory/SESSIONS.md')
    for (const text of ['邮件已排队', 'Retried on a branch', 'only the marker holds']) expect(journal).toContain(text)
    expect(pk('show', 'practice-mail', '--json').json().node.summary).toBe('Mail leaves the request.')
  })
})
