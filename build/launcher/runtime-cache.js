import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'

/**
 * Fills a cache folder whole or not at all, even if the launcher is interrupted or another is doing the same.
 *
 * @param {string} folder
 * @param {(scratch: string) => string} assemble Works in an empty folder, and returns the part of it to keep.
 */
export function fillCache(folder, assemble) {
  mkdirSync(dirname(folder), { recursive: true })
  const scratch = mkdtempSync(join(dirname(folder), 'partial-'))
  try {
    const assembled = assemble(scratch)
    try {
      renameSync(assembled, folder)
    } catch (error) {
      if (!existsSync(folder)) throw error
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}
