import { join } from 'node:path'
import { runPk, scratchProject } from '../support/projects'

const SOURCES = {
  'AGENTS.md': '- Never log a card number, because logs leave the building.\n',
  'src/mail.ts': 'export function enqueue(mail: string) {\n  return fetch(mail)\n}\n',
  'src/clock.py': 'def now():\n    return 1\n',
}

/** What a team writes in the studio, or by hand. */
const TEAM_FILES = {
  '.project-knowledge/schemas/runbook.json': JSON.stringify({
    title: 'Runbook',
    required: ['severity'],
    properties: { severity: { enum: ['page', 'ticket'] }, upholds: { type: 'array', items: { 'x-relation': 'rule' } } },
  }),
  '.project-knowledge/runbooks/runbook-stuck.md':
    '---\nid: runbook-stuck\ntype: runbook\ntitle: Mail is stuck\nseverity: page\nupholds: [rule-fetch]\n---\n\nRestart the worker.\n',
  '.project-knowledge/views/rules.json': JSON.stringify({
    title: 'Правила',
    columns: ['title', 'priority'],
    filters: [{ field: 'type', op: 'is', value: 'rule' }],
    sort: [{ field: 'title', descending: true }],
    group: 'owner',
  }),
}

const MAIL = { path: 'src/mail.ts', symbol: 'enqueue', reason: 'The one way to send.' }
const option = (id: string, title: string) => ({
  type: 'option',
  id,
  title,
  practice: 'practice-mail',
  why: `${title} was tried.`,
})
const NOTES = [
  {
    type: 'practice',
    id: 'practice-mail',
    title: 'Sending mail',
    keywords: ['mail', '邮件', 'почта'],
    source_evidence: [MAIL],
  },
  { ...option('option-table', 'A job table for mail'), base_score: 80, source_evidence: [MAIL] },
  option('option-inline', 'Send inside the request'),
  option('option-cron', 'A nightly batch'),
  option('option-jobs', 'Rows of jobs'),
  option('option-broker', 'A message broker'),
  { type: 'context', id: 'context-结账', title: '结账：“高峰” #1', body: '## 摘要\n\n每分钟一千单。' },
  {
    type: 'constraint',
    id: 'constraint-лимит',
    title: 'Лимит: 1.10',
    source_evidence: [{ path: 'src/clock.py', symbol: 'now' }],
  },
  {
    type: 'rule',
    id: 'rule-fetch',
    title: 'No bare fetch for mail',
    applies_to: ['practice-mail'],
    source_evidence: [MAIL],
    checks: [{ pattern: 'fetch($$$A)', language: 'typescript', paths: ['src/**'], message: 'Use the client.' }],
  },
]

/** Uses every command on a new project. Leaves one of each kind of stored file, and gives each command's answers. */
export function walkThroughCommands() {
  const scratch = scratchProject(SOURCES)
  const { root, git, write } = scratch
  const answers: { command: string; json: object }[] = []
  const pk = (command: string, args: string[] = [], input?: object, status = 0) => {
    const words = [...command.split(' '), ...args, '--json']
    const env = { PK_OWNER_PID: '0', HOME: join(root, '..'), LANG: 'en_US.UTF-8' }
    const run = runPk(words, { cwd: root, input: JSON.stringify(input), env })
    // The doctor's verdict depends on whether this machine has pk on its PATH.
    if (run.status !== status && command !== 'doctor')
      throw new Error(`pk ${words.join(' ')} exited ${run.status}: ${run.stdout}${run.stderr}`)
    answers.push({ command: status === 2 ? 'failure' : command, json: run.json() })
  }
  const commit = () => [git('add', '-A'), git('commit', '-m', 'Work')]
  git('init')
  git('config', 'user.name', 'Test')
  git('config', 'user.email', 'test@example.com')

  pk('init', ['--lang', 'en'])
  pk('curate')
  pk('import', ['--apply'])
  commit()
  pk('crystallize', ['-'], {
    sessionId: 'session-2026-01-05-mail',
    title: 'Mail',
    touchedFiles: ['src/mail.ts'],
    incubatingNodes: NOTES,
  })
  pk('review')
  for (const id of ['practice-mail', 'rule-fetch']) pk('promote', [id])
  pk('accept', ['option-table'])
  pk('reject', ['option-inline', '--reason', 'It blocks checkout'])
  pk('archive', ['context-结账'])
  pk('restore', ['context-结账'])
  pk('supersede', ['option-cron', 'option-table'])
  pk('link-duplicate', ['option-jobs', 'option-table'])
  pk('rename', ['option-broker', 'option-queue'])
  pk('verify', ['constraint-лимит'])
  pk('reword', ['constraint-лимит'])
  pk('archive', ['option-queue', '--dry-run'])
  pk('archive', ['option-queue'])
  pk('undo')
  pk('crystallize', ['-', '--agent'], {
    title: 'Reword',
    stableUpdates: [{ id: 'practice-mail', summary: 'Mail leaves the request.' }],
  })
  pk('auto-crystallize', ['-'], { taskText: 'sending mail through the job table', touchedFiles: ['src/mail.ts'] })

  pk('session start', ['--id', 'session-2026-01-06-first', '--request', 'Queue the mail'])
  pk('session note', ['The table exists'])
  pk('session end', ['--input', '-'], {
    done: 'Queued the mail. 邮件已排队。',
    verified: 'Тесты прошли',
    next: 'Retry failures',
    decisions: [{ title: 'Mail goes through a table', decision: 'It commits with the order.' }],
    task: { goal: 'Reliable mail' },
    questions: { add: ['How long do we retry?'] },
    adoptedNodeIds: ['option-table'],
  })
  pk('session start', ['--id', 'session-2026-01-07-lost'])
  pk('session note', ['Half of the retry'])
  pk('session recover')
  pk('memory rotate')
  pk('memory save')
  pk('memory merge')
  commit()
  git('switch', '-c', 'retry')
  pk('session end', ['--id', 'session-2026-01-08-branch', '--done', 'Retried on a branch'])
  pk('session start', ['--id', 'session-2026-01-09-open'])
  pk('session note', ['A note that only the marker holds'])

  pk('preflight', ['sending mail', '--file', 'src/mail.ts', '--record-hits'])
  pk('bundle', ['sending mail', '--drop', 'option-queue'])
  pk('search', ['mail'])
  pk('show', ['option-table'])
  pk('why', ['src/mail.ts'])
  pk('review', ['--since', 'main'])
  pk('benchmark', ['-'], { samples: [{ task: 'sending mail', expectedNodeIds: ['practice-mail'] }] })
  pk('install', ['claude'])
  pk('curate', ['--input', '-'], { entries: [{ source: 'AGENTS.md', line: 1, paths: ['src'], code: ['fetch('] }] })
  pk('curate', ['--input', '-'], {
    entries: [{ source: 'AGENTS.md', line: 1, strong: true, checks: [{ command: 'tee' }] }],
  })
  pk('curate', ['--input', '-', '--agent'], { entries: [{ id: 'rule-fetch', code: ['fetch('] }] })
  write(TEAM_FILES)
  pk('preflight', ['--command', 'git push'])
  pk('bundle', ['--commit', 'main~1'])
  pk('remember', ['Не используй eval', '--agent', '--strong', '--input', '-'], {
    checks: [{ regex: 'eval\\(' }],
    examples: { bad: 'eval(text)', good: 'JSON.parse(text)' },
  })
  pk('report')
  pk('setup', ['--client', 'claude'])
  pk('export', ['cursor'])
  pk('export', ['cursor', '--check'])
  pk('uninstall', ['claude'])
  pk('completion', ['bash'])
  for (const command of ['status', 'check', 'govern', 'graph', 'doctor', 'session brief', 'session list']) pk(command)
  for (const command of ['memory check', 'memory pre-commit']) pk(command)
  pk('show', ['nothing'], undefined, 2)

  write({ 'src/mail.ts': SOURCES['src/mail.ts'].replace('(mail)', '(mail, {})') })
  pk('drift')
  pk('lint')
  write(SOURCES)
  return { ...scratch, answers }
}
