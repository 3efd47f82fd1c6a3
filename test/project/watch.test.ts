import { renameSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import type { ProjectEvent } from '../../src-main/project/project'
import type { watchFolders } from '../../src-main/project/watch/folder-watcher'
import { watchLate } from '../../src-main/project/watch/watch-late'
import { watchProject } from '../../src-main/project/watch/watch-project'
import { note, profile, scratchProject, VAULT, type Files } from '../support/projects'

const PATH = `${VAULT}/rules/a.md`
const textOf = (title: string) => note('rule', 'a', { title })[PATH] ?? ''

async function watched(files: Files, start?: typeof watchFolders) {
  const scratch = scratchProject(files)
  const events: ProjectEvent[] = []
  await scratch.project.refresh()
  const watch = watchProject(scratch.project, (event) => events.push(event), start)
  onTestFinished(() => watch.close())
  const changed = () => events.flatMap((event) => (event.kind === 'changed' ? event.paths : []))
  return { ...scratch, events, changed, title: () => scratch.project.vault.note('a')?.title }
}

test('each way that editors save is one modification, and a touch is none', async () => {
  const { root, write, changed, title } = await watched({ [PATH]: textOf('zero') })
  const move = (from: string, to: string) => renameSync(join(root, from), join(root, to))
  for (const next of ['one', 'two']) {
    write({ [`${PATH}.tmp`]: textOf(next) })
    move(`${PATH}.tmp`, PATH)
    await expect.poll(title).toBe(next)
  }
  utimesSync(join(root, PATH), new Date(), new Date())
  move(PATH, `${PATH}~`)
  write({ [PATH]: textOf('three') })
  rmSync(join(root, `${PATH}~`))
  await expect.poll(title).toBe('three')
  expect(changed()).toEqual([PATH, PATH, PATH])
})

test('a vault that appears later is watched, down to new nested folders', async () => {
  const { write, title } = await watched({})
  const nested = `${VAULT}/rules/deep/er/a.md`
  for (const next of ['one', 'two']) {
    write({ ...profile(), [nested]: textOf(next) })
    await expect.poll(title).toBe(next)
  }
})

test('a watcher that fails gives one notice, and then polling', async () => {
  let asked: string[] = []
  const failing: typeof watchFolders = (folders, _ignore, handlers) => {
    asked = folders
    for (const delay of [0, 5])
      setTimeout(() => handlers.onError(Object.assign(new Error('no watches'), { code: 'ENOSPC' })), delay)
    return { close: () => Promise.resolve() }
  }
  const { root, write, title, events } = await watched({ [PATH]: textOf('zero'), 'node_modules/x/a.md': '' }, failing)
  for (const next of ['one', 'two']) {
    write({ [PATH]: textOf(next) })
    await expect.poll(title).toBe(next)
  }
  expect(events.filter(({ kind }) => kind === 'notice')).toHaveLength(1)
  expect(asked).toEqual([join(root, VAULT)])
})

test('a folder that vanishes is reported, and picked up again when it returns', async () => {
  const { root, events, write, title } = await watched({ [PATH]: textOf('zero') })
  rmSync(root, { recursive: true })
  await expect.poll(() => events.at(-1)?.kind).toBe('vanished')
  write({ [PATH]: textOf('back') })
  await expect.poll(title).toBe('back')
})

test('a late watcher answers from one scan until it starts, and then reports what it missed', async () => {
  const { project, write } = scratchProject({ [PATH]: textOf('zero') })
  const title = () => project.read(() => project.vault.note('a')?.title)
  const started = Promise.withResolvers<() => void>()
  const held: typeof watchFolders = (_folders, _ignore, { onReady }) => {
    started.resolve(onReady)
    return { close: () => Promise.resolve() }
  }
  const events: ProjectEvent[] = []
  const watch = watchProject(project, (event) => events.push(event), watchLate(project, held))
  onTestFinished(() => watch.close())
  const becomeReady = await started.promise

  write({ [PATH]: textOf('one') })
  expect(await title()).toBe('zero')
  becomeReady()
  await expect.poll(() => events).toEqual([{ kind: 'changed', paths: [PATH] }])
  expect(await title()).toBe('one')
})

test.each(['rewritten', 'removed', 'saved'])(
  'a file that was %s and put back between scans is reported',
  async (how) => {
    const { project, root, write, call } = scratchProject({ [PATH]: textOf('north') })
    const { revision } = await call('readNote', { path: PATH })
    const events: ProjectEvent[] = []
    project.subscribe((event) => events.push(event))
    const scan = () => (project.markStale(), project.refresh())
    // As when the watcher's events are still on their way.
    project.watched = true

    if (how === 'saved') await call('saveNote', { path: PATH, text: textOf('south'), revision })
    else if (how === 'removed') {
      rmSync(join(root, PATH))
      await expect(call('readNote', { path: PATH })).rejects.toThrow('does not exist')
    } else {
      write({ [PATH]: textOf('south') })
      expect((await call('readNote', { path: PATH })).text).toContain('south')
    }
    events.length = 0
    write({ [PATH]: textOf('north') })
    await call('noteForm', { path: PATH })
    await scan()
    expect(events).toEqual([{ kind: 'changed', paths: [PATH] }])

    await call('readNote', { path: PATH })
    await scan()
    expect(events).toHaveLength(1)
  },
)

test('reading a file that the index leaves out reports no change', async () => {
  const path = `${VAULT}/.obsidian/app.json`
  const { project, call } = scratchProject({ ...profile(), [path]: '{}' })
  const events: ProjectEvent[] = []
  project.subscribe((event) => events.push(event))
  await call('readNote', { path })
  await call('readNote', { path })
  expect(events).toEqual([])
})
