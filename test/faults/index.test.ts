import { closeSync, openSync, readdirSync, rmSync, statSync, truncateSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { connect } from '../faces/mcp/support'
import { note, profile, scratchFolder, scratchProject, VAULT } from '../support/projects'
import { PATIENCE, SIZE } from './size'
import { pk, range, studioEngine } from './support'

function ferries() {
  const scratch = scratchProject(Object.assign(profile(), ...range(30).map((n) => note('rule', `ferry-${n}`))))
  const env = { PK_CACHE_DIR: scratchFolder() }
  const folder = join(env.PK_CACHE_DIR, 'index')
  const file = () =>
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.sqlite')),
    )
  return { ...scratch, env, folder, file, search: () => pk(scratch.root, ['search', 'ferry'], { env }) }
}

test('eight searches that start at once with no index all give the same answer', PATIENCE, async () => {
  const { search } = ferries()
  const answers = await Promise.all(range(8).map(search))
  expect(answers[0]).toMatchObject({ status: 0, stdout: expect.stringContaining('ferry-0'), stderr: '' })
  expect(answers).toEqual(Array(8).fill(answers[0]))
})

test('a change is saved and found while another process holds the index', PATIENCE, async () => {
  const { root, env, file, search } = ferries()
  await search()
  const holder = new Database(file()).exec('BEGIN IMMEDIATE')
  onTestFinished(() => void holder.close())
  const studio = await studioEngine(root, env)
  const path = `${VAULT}/rules/ferry-0.md`
  const { text, revision } = await studio('readNote', { path })
  await Promise.all([studio('saveNote', { path, text: `${text}A catamaran.`, revision }), sleep(SIZE.lockedMs)])
  expect((await studio('search', { query: 'catamaran' })).results).toMatchObject([{ id: 'ferry-0' }])
  expect((await pk(root, ['search', 'catamaran'], { env })).stdout).toContain('ferry-0')
})

test('an index that is damaged under a running server changes no answer', PATIENCE, async () => {
  const { root, env, folder, file, write } = ferries()
  const damages = {
    deleted: () => rmSync(folder, { recursive: true }),
    truncated: () => {
      for (const name of [file(), `${file()}-wal`]) truncateSync(name, Math.floor(statSync(name).size / 2))
    },
    overwritten: () => {
      const descriptor = openSync(`${file()}-wal`, 'r+')
      writeSync(descriptor, Buffer.alloc(100_000, 'x'))
      closeSync(descriptor)
    },
  }
  for (const [name, damage] of Object.entries(damages)) {
    const { text, client } = await connect(root, { env })
    const before = await text('search', { query: 'ferry' })
    damage()
    expect(await text('search', { query: 'ferry' }), name).toBe(before)
    write(note('rule', name))
    await expect.poll(() => text('search', { query: name })).toContain(`Title of ${name}`)
    await client.close()
    rmSync(folder, { recursive: true, force: true })
  }
})
