import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startEngineHost } from '../../src-main/studio/engine-host'
import { studioHandlers } from '../../src-main/studio/requests'
import { Studio } from '../../src-main/studio/studio'
import { profile, scratchFolder, scratchProject, VAULT } from '../support/projects'

async function start(dataFolder: string, ...folders: string[]) {
  const studio = new Studio({ dataFolder, startEngine: startEngineHost, emit: () => undefined })
  onTestFinished(() => studio.stop())
  await studio.start(folders)
  return studio
}

const states = async (studio: Studio) => (await studio.list()).projects.map(({ state }) => state)

test('a vault with an unusual name opens again at the next launch', async () => {
  const { root } = scratchProject(profile({ title: 'Handbook' }))
  renameSync(join(root, VAULT), join(root, 'handbook'))
  const data = scratchFolder()
  await (await start(data, join(root, 'handbook'))).stop()

  const studio = await start(data)
  const [project] = (await studio.list()).projects
  const answer = await studio.call({ projectId: project!.id, name: 'overview', input: {} })

  expect(answer.ok && JSON.parse(answer.value)).toMatchObject({ title: 'Handbook' })
})

test('a folder becomes ready when it gets a vault, and again after it was away', async () => {
  const folder = scratchFolder()
  const studio = await start(scratchFolder(), folder)
  expect(await states(studio)).toEqual(['empty'])

  renameSync(join(scratchProject(profile()).root, VAULT), join(folder, VAULT))
  await expect.poll(() => states(studio)).toEqual(['ready'])

  renameSync(folder, `${folder} away`)
  await expect.poll(() => states(studio)).toEqual(['unavailable'])

  renameSync(`${folder} away`, folder)
  await studio.rescan()
  expect(await states(studio)).toEqual(['ready'])
})

test('a damaged list of projects does not stop the launch', async () => {
  const data = scratchFolder()
  const { root } = scratchProject(profile())
  writeFileSync(join(data, 'projects.json'), '{"folders": [')

  expect(await states(await start(data, root))).toEqual(['ready'])
  expect(JSON.parse(readFileSync(join(data, 'projects.json'), 'utf8')).folders).toEqual([root])
})

test('a malformed request gets a failure, never an exception', async () => {
  const studio = await start(scratchFolder(), scratchProject(profile()).root)
  const projectId = (await studio.list()).activeId
  const { call, closeProject } = studioHandlers(studio)

  const answers = await Promise.all([
    call(null),
    call({ projectId, name: 'constructor', input: {} }),
    call({ projectId, name: 'search', input: { query: 7 } }),
    closeProject('unknown'),
  ])

  expect(answers.map((answer) => !answer.ok && answer.error.code)).toEqual([
    'invalid-input',
    'usage',
    'invalid-input',
    'no-project',
  ])
})

test('an answer worked out early is given once, and not after its project has changed', async () => {
  const { root, write } = scratchProject(profile({ title: 'Before' }))
  const asked: string[] = []
  let changed = false
  const studio = new Studio({
    dataFolder: scratchFolder(),
    startEngine(listener) {
      const engine = startEngineHost(listener)
      return { ...engine, call: (folder, request) => (asked.push(request.name), engine.call(folder, request)) }
    },
    emit: ({ kind }) => (changed ||= kind === 'changed'),
  })
  onTestFinished(() => studio.stop())
  await studio.start([root])
  const projectId = (await studio.list()).activeId!
  const ask = (name: 'overview' | 'outline') => studio.call({ projectId, name, input: {} })

  studio.anticipate()
  await ask('outline')
  expect(asked).toEqual(['overview', 'outline', 'noteTypes', 'sources', 'lint'])
  await ask('outline')
  expect(asked).toHaveLength(6)

  write(profile({ title: 'After' }))
  await expect.poll(() => changed).toBe(true)
  expect(await ask('overview')).toMatchObject({ value: expect.stringContaining('"title":"After"') })
})
