import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { note, smallProject } from './small-project'
import { expect, test } from './support'

test('the tree marks a broken note, follows outside edits and works by keyboard', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop', {
    'rules/rule-torn.md': '---\nid: rule-torn\ntype: rule\n',
    'incubating/rules/rule-new.md': note('rule', 'rule-new', '<b>Plain</b> text'),
  })
  const rules = join(root, '.project-knowledge/rules')
  const { page } = await workspace.launch(root)
  const rows = page.getByRole('treeitem')
  await expect(rows).toHaveText([
    'About shop',
    /Needs repair\s*1/,
    /rule-torn/,
    /Rules\s*1/,
    'Rule of shop',
    /Incubating\s*1/,
    '<b>Plain</b> text',
  ])

  writeFileSync(join(rules, 'rule-torn.md'), note('rule', 'rule-torn', 'Mended'))
  rmSync(join(rules, 'rule-own.md'))
  await expect(rows).toHaveText(['About shop', /Rules\s*1/, 'Mended', /Incubating\s*1/, '<b>Plain</b> text'])

  await page.getByRole('tree').focus()
  for (const key of ['ArrowDown', 'ArrowLeft']) await page.keyboard.press(key)
  await expect(rows.filter({ hasText: 'Mended' })).toBeHidden()
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('treeitem', { selected: true })).toHaveText('Mended')
})

test('search finds titles and bodies in any language, and says when nothing matches', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop', {
    'rules/rule-zh.md': note('rule', 'rule-zh', '统一请求入口', '所有调用必须经过网关。'),
    'rules/rule-ru.md': note('rule', 'rule-ru', 'Учёт платежей', 'Amounts are integers.'),
  })
  const { page } = await workspace.launch(root)
  const field = page.getByRole('searchbox', { name: 'Search notes' })
  const results = page.getByRole('listbox', { name: 'Search results' }).getByRole('option')
  await field.waitFor()
  await page.keyboard.press('ControlOrMeta+Shift+F')
  await expect(field).toBeFocused()

  for (const [query, title] of [
    ['网关', '统一请求入口'],
    ['учет', 'Учёт платежей'],
    ['请求', '统一请求入口'],
    ['integers', 'Учёт платежей'],
  ] as const) {
    await field.fill(query)
    await expect(results).toHaveText([new RegExp(title)])
  }
  await expect(results.locator('mark')).toHaveText('integers')

  await field.fill('zebra "(')
  await expect(page.getByText('Nothing matches “zebra "(” in this project.')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByRole('tree')).toBeVisible()

  await test.step('a key typed straight after the choice in the palette reaches the field', async () => {
    await page.getByRole('tree').focus()
    await page.keyboard.press('ControlOrMeta+K')
    const prompt = page.getByRole('dialog').getByRole('combobox')
    await prompt.fill('Search notes')
    const focusedInNextTask = await prompt.evaluate(
      (input) =>
        new Promise((resolve) => {
          setTimeout(() => resolve(document.activeElement?.ariaLabel))
          input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
        }),
    )
    expect(focusedInNextTask).toBe('Search notes')
  })
})
