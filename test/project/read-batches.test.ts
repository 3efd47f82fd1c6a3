import { globSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { readBatches } from '../../src-main/project/index/read-batches'
import { readBatch } from '../../src-main/project/index/read-for-index'
import { scanProject } from '../../src-main/project/index/scan'
import { CHECKOUT, DEMO, note, scratchFolder, scratchProject, VAULT } from '../support/projects'

vi.mock('../../src-main/project/index/read-for-index', { spy: true })

const [BUILT_HELPER] = globSync('out/main/index-worker-*.js', { cwd: CHECKOUT })

/** The demo, and files that take the readers' other paths, one to a batch. */
function demoBatches() {
  const { root, project } = scratchProject(
    {
      ...note('rule', 'leak', {}, `The key is ghp_${'a1B2'.repeat(9)}.`),
      ...note('rule', '缓存', { title: 'Кэш 缓存' }),
      [`${VAULT}/rules/latin.md`]: new Uint8Array([0xe9, 0x0a]),
      [`${VAULT}/rules/broken.md`]: '---\nid: [\n---\n',
    },
    DEMO,
  )
  const { layout } = project
  return scanProject(root, layout).map((file) => ({ root, layout, files: [[file, undefined]] }))
}

async function byPath(batches) {
  const files = (await Array.fromAsync(batches)).flat()
  return files.sort((a, b) => (a.path < b.path ? -1 : 1))
}

test('the built helper thread reads what this one would', async () => {
  const batches = demoBatches()
  const helper = join(CHECKOUT, BUILT_HELPER)
  const expected = await byPath(batches.map(readBatch))
  expect(await byPath(readBatches(batches, helper))).toEqual(expected)

  // A single batch always goes to the helper.
  vi.mocked(readBatch).mockClear()
  const whole = { ...batches[0], files: batches.flatMap(({ files }) => files) }
  expect(await byPath(readBatches([whole], helper))).toEqual(expected)
  expect(readBatch).not.toHaveBeenCalled()
})

test.each([
  ['is missing', undefined],
  ['throws', `throw new Error('broken')`],
  ['exits with work in hand', `require('node:worker_threads').parentPort.on('message', () => process.exit(1))`],
])('no file is lost or repeated when the helper %s', async (_, code) => {
  const batches = demoBatches()
  const script = join(scratchFolder(), 'helper.cjs')
  if (code) writeFileSync(script, code)
  expect(await byPath(readBatches(batches, script))).toEqual(await byPath(batches.map(readBatch)))
})
