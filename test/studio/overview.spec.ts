import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { commitAll, git } from '../support/git'
import { smallProject } from './small-project'
import { expect, projectButton, test } from './support'

test('the overview says where the work stands, and follows the files and the project', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop')
  workspace.write('shop', {
    '.project-memory/CONTEXT.md': '# Context\n',
    '.project-memory/DECISIONS.md': '# Decisions\n',
    '.project-memory/TASK.md':
      '# Task\n\nstatus: blocked\n\n## Open work\n\n- Goal: Ship `refunds`\n- Next step: Ask the bank\n',
    '.project-memory/QUESTIONS.md': '# Questions\n\n## Open questions\n\n- Who signs? — Ana / Wei\n',
    '.project-memory/SESSIONS.md': '# Sessions\n\n## 2026-03-01 — Start\n\n- Done: Set up\n',
  })
  commitAll(root)
  git(root, 'switch', '-c', 'pay/card')
  const time = new Date().toISOString().replace(/[:.]/g, '')
  workspace.write('shop', {
    [`.project-memory/pending/${time}-card.md`]:
      '<!-- pk:seen on pay/card -->\n\n# TASK.md\n\n- status: in-progress\n- Goal: Pay by card\n- Next step: Get keys\n',
  })
  commitAll(root)
  git(root, 'switch', 'main')
  const { page } = await workspace.launch(root, smallProject(workspace, 'bare'))
  const section = (name: string) => page.getByRole('main').getByRole('region', { name })

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('About shop')
  await expect(section('Current task')).toContainText(/Blocked.*Ship refunds.*Ask the bank/)
  await expect(section('Open on other branches')).toContainText(/Pay by card.*pay\/card · Get keys.*In progress/)
  await expect(section('Open questions')).toContainText('Who signs?')
  await expect(section('Health')).not.toContainText('error')

  appendFileSync(join(root, '.project-memory/SESSIONS.md'), '\n## 2026-03-02 — 退款\n\n- Done: Queued\n')
  writeFileSync(join(root, '.project-knowledge/rules/rule-own.md'), '---\nid: rule-own\n')
  await expect(section('Last sessions')).toContainText(/退款\s*Mar 2, 2026.*Start\s*Mar 1, 2026/)
  await expect(section('Health')).toContainText('1 error')

  await projectButton(page, 'bare').click()
  await expect(section('Last sessions')).toContainText('No session has been recorded yet.')
  await expect(section('Open questions')).toBeHidden()
})
