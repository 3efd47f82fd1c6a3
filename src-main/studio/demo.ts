import { existsSync } from 'node:fs'
import { cp, mkdir, rename, rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { resourcePath } from '../base/resources'

/** Makes the user's own copy of the demo project. An existing copy holds their edits, and is left alone. */
export async function ensureDemoCopy(copy: string): Promise<void> {
  if (existsSync(copy)) return
  // Under another name until it is whole, so that an interrupted copy is not mistaken for a finished one.
  const partial = `${copy}.partial`
  await mkdir(dirname(copy), { recursive: true })
  await rm(partial, { recursive: true, force: true })
  await cp(resourcePath('seed', 'demo'), partial, { recursive: true })
  await rename(partial, copy)
}
