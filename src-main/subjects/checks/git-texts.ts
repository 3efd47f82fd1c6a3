import { runGit } from '../../base/git/run-git'
import { MAX_NOTE_BYTES } from '../../base/limits'
import { textOfSource } from './search'

/** These files as a commit has them, or with `''` the index. One that is absent, binary or too large is left out. */
export async function textsInGit(root: string, commit: string, paths: string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>()
  // Git reads one name from each line.
  const asked = paths.filter((path) => !/[\r\n]/.test(path))
  if (asked.length === 0) return texts
  const input = asked.map((path) => `${commit}:./${path}\n`).join('')
  const output = await runGit(root, ['cat-file', '--batch'], { input, encoding: 'latin1' })
  let at = 0
  for (const path of asked) {
    const start = output.indexOf('\n', at) + 1
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.slice(at, start)) ?? []
    at = size === undefined ? start : start + Number(size) + 1
    if (type !== 'blob' || Number(size) > MAX_NOTE_BYTES) continue
    const text = textOfSource(Buffer.from(output.slice(start, at - 1), 'latin1'))
    if (text !== undefined) texts.set(path, text)
  }
  return texts
}
