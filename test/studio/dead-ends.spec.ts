import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { editor, editorText, openNote } from './editor-support'
import { expect, runCommand, test } from './support'

const V = '.project-knowledge'
const rule = (id: string, title: string, more = '', body = '') =>
  `---\nid: ${id}\ntype: rule\ntitle: ${title}\nsummary: About ${id}.\nkeywords: [${id}]\n${more}---\n\n## Summary\n\nWhat the team does here, said at some length.\n\n${body}\n\nThe end.\n`
const FILES = {
  'README.md': `See [the rule](${V}/rules/passwords.md).\n`,
  'src/request.ts': '// Requests.\nexport function send() {}\n',
  [`${V}/project-profile.md`]: '---\nid: project\ntype: project_profile\ntitle: Shop\n---\n',
  [`${V}/rules/passwords.md`]: rule(
    'passwords',
    'Хранение паролей',
    'source_evidence: [src/request.ts]\n',
    'Без ошибок.',
  ),
  [`${V}/rules/paging.md`]: rule('paging', 'Пагинация: роль', 'source_evidence: [src/request.ts]\n'),
  [`${V}/rules/slips.md`]: rule(
    'slips',
    'Slips',
    'source_evidence:\n  - src/reqest.ts\n  - path: src/request.ts\n    symbol: post\n    reason: Sends.\n',
    '[[passwords]], [[pagign]], [[gone|lost words]], [code](../../src/request.ts#send).',
  ).replace('type: rule', 'type: rlue'),
}

test('every problem and link leads somewhere', async ({ workspace }) => {
  const root = workspace.write('shop', FILES)
  const read = (path: string) => readFileSync(join(root, path), 'utf8')
  const { page } = await workspace.launch(root)
  const fixes = page.getByRole('list', { name: 'Suggested fixes' })
  const problems = page.getByRole('tree', { name: 'Problems' })
  const link = (text: string) => editor(page).locator('.cm-link', { hasText: text })

  await test.step('what is missing is marked, and a live link shows its title', async () => {
    await openNote(page, 'Slips')
    await expect(editor(page).locator('.dead-link')).toHaveText(['pagign', 'lost words'])
    await expect(link('Хранение паролей')).toBeVisible()
    await expect(page.locator('.code-link', { hasText: 'not found' })).toHaveText([/reqest\.ts/, /post/])
  })

  await test.step('fixes are buttons in the editor and in Problems', async () => {
    await fixes.getByRole('button', { name: 'Change to rule' }).click()
    await fixes.getByRole('button', { name: 'Remove "post"' }).click()
    await expect.poll(() => editorText(page)).toMatch(/type: rule\n[^]*src\/request\.ts\n {4}reason/)
    await page.keyboard.press('ControlOrMeta+Shift+M')
    await problems.getByRole('button', { name: 'Link to paging' }).click()
    await expect(link('Пагинация: роль')).toBeVisible()
    await problems.getByRole('treeitem', { name: '"gone"' }).getByRole('button', { name: 'Remove the link' }).click()
    await expect.poll(() => read(`${V}/rules/slips.md`)).toContain('[[paging]], lost words, [code]')
    await expect(problems).toBeFocused()
  })

  await test.step('a link to code opens the code', async () => {
    await link('code').click()
    await expect(page.getByRole('dialog', { name: 'src/request.ts' })).toContainText('function send')
    await page.keyboard.press('Escape')
  })

  await test.step('a search finds another form of a word', async () => {
    const search = page.getByPlaceholder('Search notes')
    await search.fill('ошибка')
    await expect(page.getByRole('option', { name: 'Хранение паролей' })).toContainText('ошибок')
    await search.clear()
  })

  await test.step('another form of a word finds the note, and its rename mends the README', async () => {
    await openNote(page, 'пароль')
    await expect.poll(() => editorText(page)).toContain('id: passwords')
    await page.keyboard.press('F2')
    const dialog = page.getByRole('dialog')
    await dialog.getByRole('textbox').first().fill('paging')
    await expect(dialog.getByRole('alert')).toContainText('is taken')
    await dialog.getByRole('textbox').first().fill('secrets')
    await expect(dialog).toContainText('README.md')
    await dialog.getByRole('button', { name: 'Rename' }).click()
    await expect.poll(() => read('README.md')).toContain('rules/secrets.md')
  })

  await test.step('a repair of several files is previewed', async () => {
    workspace.write('shop', { '.project-memory/CONTEXT.md': '# Context\n' })
    await problems.getByRole('button', { name: 'Add the missing files' }).first().click()
    await page.getByRole('dialog').getByRole('button', { name: 'Apply' }).click()
    await expect(problems).not.toContainText('memory folder')
  })

  await test.step('problems follow the language', async () => {
    await openNote(page, 'Slips')
    await runCommand(page, 'Русский')
    const said = 'В проекте нет "src/reqest.ts". Может быть, "src/request.ts"?'
    await expect(page.getByRole('tree', { name: 'Проблемы' })).toContainText(said)
    await expect(page.locator('.cm-fix-bar')).toContainText(said)
  })
})
