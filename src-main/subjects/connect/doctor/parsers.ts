import { parseCode } from '../../../base/code/parse'
import { PkError } from '../../../base/errors'
import type { Finding } from './check'

/** The packs for Python, Go, Rust and Java load together, and have no build for Windows on Arm. Silent when all is well. */
export async function checkParsers(): Promise<Finding[]> {
  try {
    await parseCode('python', '')
    return []
  } catch (error) {
    if (!(error instanceof PkError)) throw error
    const effect = 'Checks that parse Python, Go, Rust or Java do not run here.'
    return [{ status: 'warning', message: `${effect} ${error.message}` }]
  }
}
