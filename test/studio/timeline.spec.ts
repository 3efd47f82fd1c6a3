import { smallProject } from './small-project'
import { expect, showView, test } from './support'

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
