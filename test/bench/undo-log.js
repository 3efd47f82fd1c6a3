// The size of the undo log after sessions have ended in a project with a long journal.
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { packageRoot } from '../../build/launcher/paths.js'
import { measureNode } from './processes.js'
import { ratio } from './report.js'

const ENTRIES = 1000
const SESSIONS = 10

export async function run({ scratch }) {
  const root = join(scratch, 'project')
  const journal = join(root, '.project-memory/SESSIONS.md')
  const entry = (_, n) => `\n## 2026-01-01 — Entry ${n}\n\n- Done: ${'A finished step. '.repeat(30)}\n`
  mkdirSync(dirname(journal), { recursive: true })
  writeFileSync(journal, `# Sessions\n${Array.from({ length: ENTRIES }, entry).join('')}`)
  for (let n = 0; n < SESSIONS; n++) {
    const args = [join(packageRoot, 'build/pk.js'), 'session', 'end', '--done', `Step ${n}`]
    await measureNode(args, { cwd: root, env: { PK_OWNER_PID: '0' }, expected: /Ended/ })
  }
  const log = join(root, '.pk-local/undo')
  const kilobytes = (file) => statSync(file).size / 1000
  const value = readdirSync(log).reduce((sum, name) => sum + kilobytes(join(log, name)), 0)
  const limit = { against: 'the journal', base: kilobytes(journal), atMost: 0.05, unit: 'kB' }
  return [ratio(`Undo log after ${SESSIONS} sessions`, { value, ...limit })]
}
