import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { writeNote, type Fields } from '../../src-main/notes/front-matter/serialize'
import { isGenerated } from '../../src-main/notes/generated-files'
import { notePath, type NoteType } from '../../src-main/notes/layout'
import { call, dispatch, type CallOptions } from '../../src-main/operations/dispatch'
import { operations, type Input, type OperationName } from '../../src-main/operations/table'
import { openProject } from '../../src-main/project/project'
import { commitAll, git } from './git'
import { CHECKOUT, DEMO, SHARED } from './places'

export { CHECKOUT, DEMO, SHARED }
export const PK_BIN = join(CHECKOUT, 'build/pk.js')
export const hasShared = existsSync(SHARED)
export const VAULT = '.project-knowledge'
export const JOURNAL = '.project-memory/SESSIONS.md'

export type Files = Record<string, string | Uint8Array>

/** The file of a note, in the folder where it belongs. Spread it into `scratchProject`'s files. */
export function note(
  type: NoteType,
  id: string,
  fields: Fields = {},
  body = `## Summary\n\nWhat the team knows about ${id}, and why.`,
): Files {
  const path = notePath(type, id, fields.maturity === 'incubating' ? 'incubating' : 'stable')
  return { [`${VAULT}/${path}`]: writeNote({ id, type, title: `Title of ${id}`, ...fields }, body) }
}

export const profile = (fields: Fields = {}) => note('project_profile', 'project-current', fields)

/** A folder that is removed when the test ends. Its name has the characters that break careless quoting. */
export function scratchFolder(): string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'pk-')))
  // A hook's detached indexer may still be writing there as it exits.
  onTestFinished(() => rmSync(parent, { recursive: true, force: true, maxRetries: 10 }))
  const folder = join(parent, 'my #1 项目 100%')
  mkdirSync(folder)
  return folder
}

export function runPk(
  args: string[],
  { cwd = tmpdir(), input = '', env = {} }: { cwd?: string; input?: string; env?: NodeJS.ProcessEnv } = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [PK_BIN, ...args], {
    cwd,
    input,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  })
  return { status, stdout, stderr, json: () => JSON.parse(stdout) }
}

/** A project on disk with these files, on top of a copy of `from`. */
export function scratchProject(files: Files = {}, from?: string) {
  const root = scratchFolder()
  if (from) {
    cpSync(from, root, { recursive: true })
    for (const path of ['', ...readdirSync(root, { recursive: true, encoding: 'utf8' })]) {
      chmodSync(join(root, path), statSync(join(root, path)).mode | 0o200)
    }
  }
  const write = (more: Files) => {
    for (const [path, content] of Object.entries(more)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), content)
    }
  }
  write(files)
  const project = openProject(root, { allowEmpty: true, exact: true })
  onTestFinished(() => project.close())
  const asFace = (name: OperationName, options: Partial<CallOptions>) => ({
    face: operations[name].faces[0] ?? 'cli',
    ...options,
  })

  return {
    root,
    project,
    write,
    read: (path: string) => readFileSync(join(root, path), 'utf8'),
    bytes: (path: string) => readFileSync(join(root, path)),
    exists: (path: string) => existsSync(join(root, path)),
    /** Runs an operation in this process, and throws its error. */
    call: <Name extends OperationName>(name: Name, input?: Input<Name>, options: Partial<CallOptions> = {}) =>
      call(project, name, input as Input<Name>, asFace(name, options)),
    dispatch: <Name extends OperationName>(name: Name, input?: Input<Name>, options: Partial<CallOptions> = {}) =>
      dispatch(project, name, input as Input<Name>, asFace(name, options)),
    /** Runs the built `pk` in the project. */
    pk: (...args: string[]) => runPk(args, { cwd: root }),
    git: (...args: string[]) => git(root, ...args),
    commit: (subject?: string) => commitAll(root, subject),
    /** Every file's bytes, outside `.git`, local state and (unless asked for) generated files. */
    snapshot: (options?: { generated: boolean }) => snapshot(root, options),
  }
}

export function snapshot(root: string, { generated = false } = {}): Record<string, string> {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter(
      (path) =>
        !/^\.(?:git|pk-local)(?:\/|$)/.test(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isFile(),
    )
    .filter((path) => generated || !isGenerated(/^\.(?:project-knowledge|repowise)\/(.*)/.exec(path)?.[1] ?? ''))
    .sort()
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), 'latin1')]))
}
