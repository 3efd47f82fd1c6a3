import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, cpSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { note, profile, scratchFolder, scratchProject, snapshot, VAULT } from '../support/projects'
import { isFull, PATIENCE, report } from './size'
import { journalOf, pk } from './support'

const FILES = { ...profile(), ...note('rule', 'ferry'), '.project-memory/SESSIONS.md': journalOf(3) }
const END = ['session', 'end', '--id', 'session-a', '--done', 'Added retries']
const SEARCH = ['search', 'ferry']
const PAGE = 4096

const works = ([program, ...args]: string[]) => spawnSync(program, args).status === 0
const PRIVATE_MOUNTS = ['unshare', '--map-root-user', '--mount']
const MOUNT = ['mount', '-t', 'tmpfs', '-o', 'size=1m', 'none']
/** Root ignores permissions until it gives these up. */
const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []

/** A real 1 MiB file system, mounted where only this test sees it. */
async function smallDisk() {
  const folder = scratchFolder()
  const [program, ...args] = PRIVATE_MOUNTS
  const holder = spawn(program, [...args, 'sh', '-c', `${MOUNT.join(' ')} "$0" && echo && exec cat`, folder])
  onTestFinished(() => void holder.kill())
  await once(holder.stdout, 'data')
  const outside = `/proc/${holder.pid}/root${folder}`
  const wrapper = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials']
  return {
    folder,
    outside,
    wrapper,
    leaveFree(pages: number) {
      rmSync(join(outside, 'filler'), { force: true })
      const { bavail, bsize } = statfsSync(outside)
      writeFileSync(join(outside, 'filler'), Buffer.alloc(Math.max(0, bavail * bsize - pages * PAGE)))
    },
    makeReadOnly: () => execFileSync(wrapper[0], [...wrapper.slice(1), 'mount', '-o', 'remount,ro,bind', folder]),
  }
}

describe.skipIf(!works([...PRIVATE_MOUNTS, ...MOUNT, import.meta.dirname]))('on a small disk', () => {
  async function projectOnDisk() {
    const disk = await smallDisk()
    const root = join(disk.outside, 'project')
    const source = scratchProject(FILES).root
    const reset = () => {
      for (const name of ['project', 'cache', 'filler'])
        rmSync(join(disk.outside, name), { recursive: true, force: true })
      cpSync(source, root, { recursive: true })
    }
    reset()
    const options = { wrapper: disk.wrapper, env: { PK_CACHE_DIR: join(disk.folder, 'cache') } }
    const run = (args: string[]) => pk(source, ['-C', join(disk.folder, 'project'), ...args], options)
    return { ...disk, root, reset, run, before: snapshot(source), answer: (await pk(source, SEARCH)).stdout }
  }

  test('wherever the space runs out, a change is whole or names the cause', PATIENCE, async () => {
    const { root, reset, run, leaveFree, before, answer } = await projectOnDisk()
    const tally = { refused: 0, whole: 0 }
    for (const pages of isFull ? [...Array(50).keys()] : [0, 3, 100]) {
      reset()
      leaveFree(pages)
      const { status, stderr } = await run(END)
      tally[status === 0 ? 'whole' : 'refused']++
      if (status !== 0) {
        expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('the disk is full') })
        expect(snapshot(root)).toEqual(before)
        expect(await run(SEARCH)).toMatchObject({ status: 0, stdout: answer })
        leaveFree(200)
        expect(await run(END)).toMatchObject({ status: 0 })
      }
      const after = snapshot(root)
      expect(Object.keys(after)).toEqual([...Object.keys(before), `${VAULT}/sessions/session-a.md`].sort())
      expect(after['.project-memory/SESSIONS.md'].match(/Done: Added retries/g)).toHaveLength(1)
      expect(readFileSync(join(root, '.pk-local/.gitignore'), 'utf8')).toBe('*\n')
    }
    expect(Math.min(tally.refused, tally.whole)).toBeGreaterThan(0)
    report(`Full disk: ${tally.refused} refused with the old bytes kept, ${tally.whole} whole`)
  })

  test('mounted read-only, it is still read, and a change names the cause', async () => {
    const { root, run, makeReadOnly, answer } = await projectOnDisk()
    await run(END)
    const before = snapshot(root)
    makeReadOnly()
    expect(await run(SEARCH)).toMatchObject({ status: 0, stdout: answer })
    expect(await run(['rename', 'ferry', 'boat'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('read-only'),
    })
    expect(snapshot(root)).toEqual(before)
  })
})

describe.skipIf(process.platform === 'win32' || !works([...AS_USER, 'true']))('without permission to write', () => {
  test.each(['.', '.project-memory', '.project-memory/SESSIONS.md', VAULT])('%s keeps its bytes', async (path) => {
    const { root, snapshot } = scratchProject(FILES)
    const before = snapshot({ generated: true })
    chmodSync(join(root, path), 0o555)
    const ended = await pk(root, END, { wrapper: AS_USER })
    chmodSync(join(root, path), 0o755)
    expect(ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/permission was denied\. Nothing was changed/),
    })
    expect(snapshot({ generated: true })).toEqual(before)
  })

  test('an index gives the same answer, with the notes that it could not store', async () => {
    const { root, write } = scratchProject(FILES)
    const env = { PK_CACHE_DIR: scratchFolder() }
    await pk(root, SEARCH, { env })
    write(note('rule', 'ferry-two'))
    execFileSync('chmod', ['-R', 'a-w', env.PK_CACHE_DIR])
    const answer = await pk(root, SEARCH, { env, wrapper: AS_USER })
    execFileSync('chmod', ['-R', 'u+w', env.PK_CACHE_DIR])
    expect(answer.stdout).toContain('ferry-two')
    expect(answer).toEqual(await pk(root, SEARCH))
  })
})
