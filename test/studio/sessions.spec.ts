import { execFileSync, spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { smallProject } from './small-project'
import { CHECKOUT, expect, showView, test } from './support'

const JOURNAL = '# Sessions\n\n## 2026-03-01 — Start\n\n- Done: Set up\n'

test('a running session shows as it works, and can be recovered once its client dies', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop')
  workspace.write('shop', {
    '.project-memory/SESSIONS.md': JOURNAL,
    '.project-memory/TASK.md': '# Task\n\nstatus: in-progress\n\n- Goal: Ship refunds\n- Next step: Ask the bank\n',
    '.project-memory/DECISIONS.md': [
      '# Decisions\n',
      '## 2026-03-01 — Poll the bank\n\n- Decision: Every minute\n',
      '## 2026-03-02 — Use webhooks\n\n- Decision: No polling\n- Supersedes: 2026-03-01 — Poll the bank\n',
    ].join('\n'),
  })
  const { page } = await workspace.launch(root)
  const client = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
  const env = { ...workspace.env, PK_OWNER_PID: String(client.pid) }
  const session = (...args: string[]) =>
    execFileSync(process.execPath, [join(CHECKOUT, 'build/pk.js'), '-C', root, 'session', ...args], {
      env,
      encoding: 'utf8',
    })
  const journal = () => readFileSync(join(root, '.project-memory/SESSIONS.md'), 'utf8')
  const unfinished = page.getByRole('region', { name: 'Unfinished sessions' })
  const recover = unfinished.getByRole('button', { name: 'Recover' })

  try {
    session('start', '--request', 'Queue refunds')
    session('note', '已加入队列 <b>twice</b>')
    await expect(unfinished).toContainText(/Queue refunds.*Running.*已加入队列 <b>twice<\/b>/)
    await expect(recover).toBeHidden()

    await page.getByRole('button', { name: 'Agent brief' }).click()
    await expect(page.getByRole('dialog').locator('pre')).toHaveText(session('brief'))
    await page.keyboard.press('Escape')

    await unfinished.getByRole('button', { name: 'Queue refunds' }).click()
    await expect(page.getByRole('article', { name: 'Queue refunds' })).toContainText(/Running.*已加入队列/)
    await expect(page.getByRole('region', { name: 'Use webhooks' })).toContainText(/Decision\s*No polling/)
    await expect(page.getByRole('region', { name: 'Poll the bank' })).toContainText('Superseded')
    await showView(page, 'Overview')
  } finally {
    client.kill('SIGKILL')
  }

  await expect(unfinished).toContainText('Interrupted')
  await recover.press('Enter')
  await expect(unfinished).toBeHidden()
  await expect(page.getByRole('region', { name: 'Last sessions' })).toContainText(/Queue refunds\s*Recovered/)
  expect(journal()).toContain('已加入队列')

  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(unfinished).toContainText('已加入队列')
  expect(journal()).toBe(JOURNAL)
})
