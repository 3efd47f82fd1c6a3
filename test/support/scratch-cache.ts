import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Keeps the indexes of test projects out of the user's cache. */
export default function scratchCache() {
  const folder = mkdtempSync(join(tmpdir(), 'pk-cache-'))
  process.env.PK_CACHE_DIR = folder
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
}
