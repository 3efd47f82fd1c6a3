import { mkdirSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { resolveInside } from '../../src-main/base/files/paths'
import { scratchFolder } from '../support/projects'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, realpathSync: vi.fn(fs.realpathSync) }
})

test('a folder that another process makes during the look is inside the project', () => {
  const root = scratchFolder()
  const folder = join(root, '.pk-local')
  vi.mocked(realpathSync).mockImplementationOnce((path) => {
    try {
      return realpathSync(path)
    } finally {
      mkdirSync(folder)
    }
  })
  expect(resolveInside(root, '.pk-local')).toBe(folder)
})
