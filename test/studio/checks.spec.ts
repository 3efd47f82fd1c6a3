import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { editorText, inputMethod, openNote, replaceText, selectText, typeAfter } from './editor-support'
import { smallProject } from './small-project'
import { expect, test } from './support'

test("a rule's matches follow its checks as they are written, in the form and in the text", async ({ workspace }) => {
  const root = smallProject(workspace, 'shop')
  workspace.write('shop', { 'src/cart.ts': 'const a = 1\nfetch(url)\nsend(a)\n', 'src/client.ts': 'fetch(url)\n' })
  const saved = () => readFileSync(join(root, '.project-knowledge/rules/rule-own.md'), 'utf8')
  const { page } = await workspace.launch(root)
  const check = page.getByRole('group', { name: 'Check 1' })
  const matches = check.getByRole('listbox', { name: 'Matches' }).getByRole('option')
  await openNote(page, 'rule-own')

  await page.getByRole('button', { name: 'Add a check' }).click()
  await page.keyboard.type('fetch(')
  await expect(check.getByRole('status')).toContainText('not a whole piece')
  await page.keyboard.type('$$$ARGS)')
  await expect(matches).toHaveCount(2)
  await check.getByRole('textbox', { name: 'Except' }).fill('src/client.ts')
  await expect(matches).toHaveText([/cart\.ts:2.*fetch\(url\)/])
  await expect.poll(saved).toContain('checks:\n  - pattern: fetch($$$ARGS)\n    except:\n      - src/client.ts\n')

  await matches.click()
  await expect(page.getByRole('dialog')).toContainText('send(a)')
  await page.keyboard.press('Escape')

  // An open composition holds autosave back, so these matches can only come from unsaved text.
  await selectText(page, 'fetch')
  const method = await inputMethod(page)
  await method.compose('send')
  await expect(matches).toHaveText([/cart\.ts:3/])
  expect(saved()).toContain('fetch')
  await method.commit('send')

  await typeAfter(page, '$$$ARGS)', '\nlang')
  await page.getByRole('option', { name: 'language' }).click()
  await page.getByRole('option', { name: 'python' }).and(page.locator('li')).click()
  await expect(check.getByRole('status')).toContainText('No python file')
  await replaceText(page, 'python', 'ts')
  await expect(matches).toHaveCount(1)

  await page.getByRole('button', { name: 'Remove Check 1' }).click()
  await expect.poll(() => editorText(page)).not.toContain('checks')
})
