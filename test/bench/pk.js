// The runs of `pk` that the benchmark measures, each on a project from make-project.js.
import { appendFileSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { packageRoot } from '../../build/launcher/paths.js'
import { runStep } from '../../build/launcher/programs.js'
import { makeProject, topicAt, VAULT } from './make-project.js'
import { measureNode, startServer } from './processes.js'

const PK = join(packageRoot, 'build/pk.js')
const NO_NOTE_MATCHES = 'Upgrade the Kubernetes ingress controller'
const GIT_SETTINGS = [
  'user.name=Benchmark',
  'user.email=benchmark@example.com',
  'commit.gpgsign=false',
  // One pack is written far sooner than a file for each note.
  'core.bigFileThreshold=1',
  'core.compression=0',
  // Git must not start packing in the background, during the measurements.
  'gc.auto=0',
]

/** `add` may write more files before the commit. */
export function makeRepository(root, notes, add) {
  makeProject(root, notes)
  add?.(root)
  const git = (...args) => runStep('git', [...GIT_SETTINGS.flatMap((pair) => ['-c', pair]), ...args], { cwd: root })
  git('init', '-q')
  git('add', '-A')
  git('commit', '-qm', 'Start')
  return root
}

/** Each round asks about another topic, in the words of its practice's title. */
export function taskOf(root, round) {
  const topic = topicAt(1 + round * 7)
  const file = join(root, VAULT, 'practices', `${topic.practice}.md`)
  return { ...topic, file, text: /^title: (.*)/m.exec(readFileSync(file, 'utf8'))[1] }
}

/** Among 100,000 notes a title alone may be no confident match, so `namesFile` adds the topic's file to the task. */
export function pkIn(root, { namesFile = false } = {}) {
  const cache = join(process.env.PK_CACHE_DIR, basename(root))
  // A hook that gave up at its deadline would look fast on a busy machine.
  const where = { cwd: root, env: { PK_CACHE_DIR: cache, PK_HOOK_DEADLINE_MS: '600000' } }
  const pk = (args, expected, input) => measureNode([PK, ...args], { ...where, expected, input })
  const hook = (event, fields, expected) =>
    pk(['hook', 'claude', event], expected, JSON.stringify({ cwd: root, hook_event_name: event, ...fields }))
  const preflight = (round) => {
    const { text, practice, source } = taskOf(root, round)
    return pk(['preflight', text, ...(namesFile ? ['--file', source] : [])], new RegExp(`^Practices\n[^]*${practice}`))
  }

  return {
    root,
    run: pk,
    hook,
    floor: () => measureNode([join(import.meta.dirname, 'floor.js'), join(root, VAULT)], { expected: /^[1-9]/ }),
    firstIndex(round) {
      rmSync(cache, { recursive: true, force: true })
      return preflight(round)
    },
    preflight,
    preflightMiss: () => pk(['preflight', NO_NOTE_MATCHES], /^No note matches/),
    startSession: (session) => hook('SessionStart', { session_id: session, source: 'startup' }, /additionalContext/),
    prompt(session, round) {
      const { text, practice, source } = taskOf(root, round)
      // The hook wants a surer match than preflight does, and a title of common words is not always one.
      return hook('UserPromptSubmit', { session_id: session, prompt: `${text} in ${source}` }, new RegExp(practice))
    },
    editNote: (round) => appendFileSync(taskOf(root, round).file, '\nOne more sentence.\n'),
    lint: () => pk(['lint'], /\b0 errors|No problems/),
    crystallize(round) {
      const { name, source, options } = taskOf(root, round)
      const title = `Caching for ${name}`
      const incubatingNodes = [
        { type: 'practice', title, summary: `Keep the results of ${name} for a minute.` },
        { type: 'option', title: `A map in ${name}`, practice: title, source_evidence: [source] },
      ]
      const session = { title: `Speed up ${name}`, touchedFiles: [source], adoptedNodeIds: [options[0]] }
      return pk(['crystallize', '--agent', '-'], /session-/, JSON.stringify({ ...session, incubatingNodes }))
    },
    async serve() {
      const { measure, close } = await startServer([PK, 'mcp'], where)
      const preflight = (round) => {
        const { text, practice } = taskOf(root, round)
        return measure('preflight', { task: text }, new RegExp(practice))
      }
      return { preflight, close }
    },
  }
}
