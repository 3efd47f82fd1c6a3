import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { git } from '../support/git'
import { note, smallProject } from './small-project'
import { CHECKOUT, expect, showView, test } from './support'

const session = (id: string, fields: string) => `---\nid: ${id}\ntype: session\ntitle: ${id}\n${fields}\n---\n`

test('the timeline shows sessions by day, filters them and links to what they touched', async ({ workspace }) => {
  const old = Array.from(
    { length: 300 },
    (_, n) => `## 2025-06-${10 + Math.floor(n / 20)} — Chore ${n}\n\n- Done: Tidied\n`,
  )
  const root = smallProject(workspace, 'shop', {
    'sessions/s1.md': session('s1', 'date: 2026-03-02\nagent: codex\nbranch: refunds\nadopted_nodes: [rule-own]'),
    'sessions/s2.md': session('s2', 'date: 2026-03-03\ncontinues: s1\ntouched_files: [src/pay.py]'),
  })
  workspace.write('shop', {
    'src/pay.py': 'def refund():\n    return 1\n',
    '.project-memory/SESSIONS.md': [
      '# Sessions\n',
      ...old,
      '## 2026-03-01 — Lost work\n<!-- pk:recovered -->\n\n- Done: Unknown\n',
      '## 2026-03-02 — 退款\n<!-- pk:session s1 -->\n\n- Request: Pay back\n- Done: Queued\n- Verified: By test\n- Not done: Emails\n- Next: Ship\n',
    ].join('\n'),
  })
  const { page } = await workspace.launch(root)
  await showView(page, 'Timeline')
  const sessions = page.getByRole('article')

  await expect(page.getByText('302 sessions', { exact: true })).toBeVisible()
  await expect(page.getByRole('heading', { name: 'Monday, March 2, 2026' })).toBeVisible()
  await expect(sessions.first()).toContainText(
    /退款.*codex.*refunds.*Pay back.*Queued.*By test.*Emails.*Ship.*Continued/,
  )
  await expect(sessions.nth(1)).toContainText('Recovered')
  expect(await sessions.count()).toBeLessThan(40)

  await page.getByRole('button', { name: 'src/pay.py' }).click()
  await expect(page.getByRole('dialog')).toContainText('def refund')
  await page.keyboard.press('Escape')

  await page.getByRole('toolbar', { name: 'Activity' }).getByRole('button').first().click()
  await expect(sessions.filter({ hasText: 'Chore' }).first()).toBeAttached()
  await expect(page.getByRole('article', { name: '退款' })).toBeHidden()

  await page.getByRole('combobox', { name: 'Show' }).selectOption('Recovered')
  await expect(sessions).toHaveText([/Lost work/])
  await page.getByRole('searchbox', { name: 'Search sessions' }).fill('RULE OF shop')
  await page.getByText('No session matches.').waitFor()
  await page.getByRole('combobox', { name: 'Show' }).selectOption('All sessions')
  await expect(sessions).toHaveCount(1)
  await sessions.getByRole('button', { name: 'Rule of shop' }).click()
  await expect(page.locator('.cm-content')).toContainText('Rule of shop')
})

test('a session links to what it was told, adopted, rejected and proposed, and to its commits', async ({
  workspace,
}) => {
  const root = smallProject(workspace, 'shop', {
    'rules/rule-new.md': '---\nid: rule-new\ntype: rule\ntitle: Renamed since\nformer_ids: [rule-old]\n---\n',
    'rules/rule-poll.md': note('rule', 'rule-poll', 'Poll the bank'),
  })
  workspace.write('shop', {
    'src/pay.py': 'def refund():\n    return 1\n',
    '.project-memory/DECISIONS.md': '# Decisions\n\n## 2026-03-02 — Use webhooks\n\n- Decision: No polling\n',
  })
  const pk = (args: string[], input?: object) =>
    execFileSync(process.execPath, [join(CHECKOUT, 'build/pk.js'), '-C', root, ...args, '--json'], {
      env: { ...workspace.env, PK_OWNER_PID: '0' },
      input: JSON.stringify(input),
      encoding: 'utf8',
    })
  git(root, 'init')
  git(root, 'add', '-A')
  git(root, 'commit', '-m', 'Start', '--date', '2020-01-01T12:00:00Z')
  const decision = JSON.parse(pk(['search', 'webhooks'])).results[0].id
  const now = new Date().toISOString()
  const marker = { id: 's1', started: now, heartbeat: now, files: ['src/pay.py'], delivered: ['rule-old', decision] }
  workspace.write('shop', {
    '.pk-local/sessions/s1.json': JSON.stringify(marker),
    'src/pay.py': 'def refund():\n    return queue()\n',
    'src/seal.png': Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
  })
  git(root, 'add', 'src')
  git(root, 'commit', '-m', 'Queue <b>退款</b>', '-m', 'The bank is slow.')
  pk(['session', 'end', '--agent', '--id', 's1', '--input', '-'], {
    title: 'Refunds',
    done: 'Queued',
    adoptedNodeIds: ['rule-own'],
    rejectedNodeIds: ['rule-poll'],
    incubatingNodes: [{ type: 'rule', title: 'Refund through the queue', summary: 'The bank times out.' }],
    stableUpdates: [{ id: 'rule-new', summary: 'Never twice.' }],
  })
  const { page } = await workspace.launch(root)
  await showView(page, 'Timeline')
  const links = (term: string) => page.locator(`article dt:text-is("${term}") + dd`).getByRole('button')
  await expect(links('Was told')).toHaveText(['Renamed since', 'Use webhooks'])
  await expect(links('Adopted')).toHaveText(['Rule of shop'])
  await expect(links('Rejected')).toHaveText(['Poll the bank'])
  await expect(links('Proposed')).toHaveText(['Refund through the queue', 'Renamed since'])
  await expect(links('Commits')).toHaveText([/Queue <b>退款/])

  git(root, 'add', '.project-knowledge', '.project-memory')
  git(root, 'commit', '-m', 'Record the session')
  await page.evaluate(() => dispatchEvent(new Event('focus')))
  await expect(links('Commits')).toHaveText([/Queue/, /Record the session/])
  await links('Commits').first().click()
  const dialog = page.getByRole('dialog', { name: 'Queue <b>退款</b>' })
  await expect(dialog).toContainText(/The bank is slow.*return 1.*return queue/s)
  await dialog.getByRole('listbox').press('ArrowDown')
  await expect(dialog).toContainText('This file is binary')
  await page.keyboard.press('Escape')
  await links('Was told').last().click()
  await expect(page.locator('.cm-content')).toContainText('No polling')
})

test('a crashed session keeps its request, and opens into what each rule did at its moment', async ({ workspace }) => {
  const rule = (id: string, title: string, fields: string) =>
    `---\nid: ${id}\ntype: rule\ntitle: ${title}\n${fields}\n---\n\n## Summary\n\nIt has cost us before.\n`
  const root = smallProject(workspace, 'shop', {
    'rules/cents.md': rule('cents', 'Amounts are integers', 'source_evidence: [src/pay.py]'),
    'rules/no-force.md': rule(
      'no-force',
      'Never force a push',
      'priority: strong\nchecks:\n  - command: git push --force',
    ),
    'rules/no-print.md': rule('no-print', 'Use the logger', "checks:\n  - regex: 'print\\('"),
  })
  workspace.write('shop', { 'src/pay.py': 'total = 1\n', '.project-memory/SESSIONS.md': '# Sessions\n' })
  git(root, 'init', '-b', 'main')
  git(root, 'add', '-A')
  git(root, 'commit', '-m', 'Start')
  git(root, 'switch', '-c', 'refunds')
  const pk = (args: string[], input?: object) =>
    execFileSync(process.execPath, [join(CHECKOUT, 'build/pk.js'), ...args], {
      cwd: root,
      env: { ...workspace.env, PK_OWNER_PID: '0', PK_HOOK_DEADLINE_MS: '50000' },
      input: JSON.stringify(input),
    })
  const hook = (event: string, fields: object) =>
    pk(['hook', 'claude', event], { session_id: 'chat', cwd: root, hook_event_name: event, ...fields })
  const file_path = join(root, 'src/pay.py')
  hook('SessionStart', { source: 'startup' })
  hook('UserPromptSubmit', { prompt: 'Why is the <b>退款</b> page slow?' })
  hook('PostToolUse', { tool_name: 'Read', tool_input: { file_path }, tool_response: {} })
  workspace.write('shop', { 'src/pay.py': 'print(1)\n' })
  hook('PostToolUse', { tool_name: 'Edit', tool_input: { file_path }, tool_response: {} })
  hook('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'cd src && git push --force' } })
  pk(['session', 'note', 'Found the query'])
  pk(['session', 'recover'])

  const { page } = await workspace.launch(root)
  await showView(page, 'Timeline')
  const entry = page.getByRole('article')
  await expect(entry).toContainText(/Recovered.*\d:\d\d.*claude.*refunds.*Why is the <b>退款<\/b> page slow/)
  const moments = entry.getByRole('list', { name: 'What rules did' }).getByRole('listitem')
  const opener = entry.getByRole('button', { name: /deliveries 1 refusal 1 broken/, expanded: false })
  await expect(opener).toBeVisible()
  await expect(moments).toHaveCount(0)
  await opener.press('Enter')
  await expect(moments).toHaveText([
    /\d:\d\d:\d\d.*Start.*Delivered.*Never force a push.*a strong rule/,
    /Read.*src\/pay.py.*Delivered.*Amounts are integers.*cites this file/,
    /Edit.*src\/pay.py.*Broken.*Use the logger.*its check failed/,
    /Command\s*git\s*Refused.*Never force a push.*matches the command/,
  ])
  await moments.last().getByRole('button').press('Enter')
  await expect(page.locator('.cm-content')).toContainText('Never force a push')
})
