// Back-testing triggers, beside git's printing of the same commits.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { VAULT, writeFile } from './make-project.js'
import { interleave, timed } from './measure.js'
import { curationOf, writePassages } from './passages.js'
import { pkIn } from './pk.js'
import { identifier, proseWriter } from './prose.js'
import { ratio } from './report.js'

const COMMITS = 300
const PASSAGES = 100
const FILES = 400
const LINES = 600
const FILES_IN_COMMIT = 10
const LINES_IN_EDIT = 30

const git = (root, args, input) => execFileSync('git', args, { cwd: root, input, maxBuffer: 2 ** 30 })
const range = (length) => Array.from({ length }, (_, n) => n)

/** Five for each passage. */
function triggersOf(n) {
  return { code: range(4).map((part) => `${identifier(4 * n + part)}(`), paths: [`**/*${identifier(n)[0]}*.ts`] }
}

function writeHistory(root) {
  const prose = proseWriter(COMMITS)
  const line = () => `  const ${prose.keyword()} = ${identifier(prose.upTo(5000))}('${prose.text('en', 4)}')`
  const files = range(FILES).map((n) => ({ path: `src/p${n % 20}/${identifier(n)}.ts`, lines: range(LINES).map(line) }))
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`
  const commit = (changed, n) =>
    `commit refs/heads/main\ncommitter B <b@example.com> ${1_700_000_000 + n} +0000\n${data(`Step ${n}`)}` +
    changed.map(({ path, lines }) => `M 644 inline ${path}\n${data(`${lines.join('\n')}\n`)}`).join('')
  const edited = () => {
    const file = prose.oneOf(files)
    file.lines.splice(prose.upTo(LINES - LINES_IN_EDIT), LINES_IN_EDIT, ...range(LINES_IN_EDIT).map(line))
    return file
  }
  const stream = [commit(files, 0), ...range(COMMITS).map((n) => commit(range(FILES_IN_COMMIT).map(edited), n + 1))]
  git('.', ['init', '-q', '-b', 'main', root])
  git(root, ['fast-import', '--quiet'], stream.join(''))
  git(root, ['reset', '-q', '--hard'])
}

/** On a generated history, or on a clone of the repository that `PK_BENCH_REPOSITORY` names. */
export async function run({ scratch }) {
  const root = join(scratch, 'project')
  const real = process.env.PK_BENCH_REPOSITORY
  if (real) git('.', ['clone', '-q', real, root])
  else writeHistory(root)
  writeFile(root, `${VAULT}/settings.json`, '{}\n')
  writePassages(root, PASSAGES)

  const [pk, input] = [pkIn(root), curationOf(PASSAGES, triggersOf)]
  const { ours, log } = await interleave(
    {
      ours: () => pk.run(['curate', '--input', '-', '--dry-run', '--json'], /"commits": [23]\d\d\b/, input),
      log: () => timed(() => git(root, ['log', '-p', '--no-merges', `-${COMMITS}`])),
    },
    { rounds: 5, warmUps: 1 },
  )
  const name = `Back-test of ${5 * PASSAGES} triggers on ${COMMITS} commits`
  return [ratio(name, { value: ours.ms, against: '`git log -p`', base: log.ms, atMost: 3 })]
}
