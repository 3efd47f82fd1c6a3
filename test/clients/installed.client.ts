import { describe, expect, test } from 'vitest'
import { connected, sessionIdIn, SHOP } from './chat'
import { claude } from './drivers/claude'
import { codex } from './drivers/codex'
import { copilot } from './drivers/copilot'
import { gemini } from './drivers/gemini'
import { expectWholeLoop } from './loop'

describe.each([claude, codex, gemini, copilot])('$id, after pk install', (driver) => {
  test('gets the brief and notes, proposes one, is remembered, and is recovered after a kill', async () => {
    await expectWholeLoop(await connected(driver), driver)
  })

  test('is asked once to record, and shutting the chat changes no tracked file', async () => {
    const machine = await connected(driver)
    const { project } = machine
    const files = ['a.ts', 'b.ts', 'c.ts']
    const edits = files.map((path) => driver.create(project.root, path, 'export {}\n'))
    const requests = await machine.chat('Split the module', [...edits, 'Split.', 'Nothing to record.'])

    expect(requests.map((request) => request.includes('changed several files'))).toEqual([
      false,
      false,
      false,
      false,
      true,
    ])
    expect(project.git('status', '--porcelain')).toBe(files.map((path) => `?? ${path}\n`).join(''))
    expect(await machine.sessions()).toMatchObject([{ id: sessionIdIn(requests[0]), state: 'unclosed' }])
  })

  test('keeps its session when resumed, and beside another that is running', async () => {
    const machine = await connected(driver)
    const id = sessionIdIn((await machine.chat(SHOP.prompt, []))[0])
    await machine.run('pk', 'session', 'start', '--id', 'other', '--owner', String(process.pid))

    const steps = [driver.shell('pk session note "From the shell"'), driver.mcp('record', { title: 'Resumed work' })]
    await machine.chat('Go on', steps, { resume: true })

    expect(machine.project.read('.project-memory/SESSIONS.md')).toContain('From the shell')
    const sessions = await machine.sessions()
    expect(sessions.map((session) => session.id).sort()).toEqual([id, 'other'].sort())
    expect(sessions).toContainEqual(expect.objectContaining({ id, title: 'Resumed work' }))
  })
})
