import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { answerSaveDialog, CHECKOUT, DEMO, expect, showView, test } from './support'

test('the saved bundle is what the shown pk bundle command prints', async ({ workspace }) => {
  const studio = await workspace.launch(workspace.copy(DEMO, "ferry's #1 项目"))
  const { page, app } = studio
  const [included, omitted] = ['In the bundle', 'Left out'].map((name) => page.getByRole('region', { name }))
  const text = page.getByRole('region', { name: 'Bundle text' })
  await showView(page, 'Bundle')
  await expect(text).toContainText('## Index')

  await page.getByRole('textbox', { name: 'Task' }).fill(`round the "refund" money in src/money.ts`)
  await expect(included).toContainText('Recommended for “Representing and dividing money”')
  await omitted
    .getByRole('listitem')
    .filter({ hasText: 'A decimal library' })
    .getByRole('button', { name: 'Pin' })
    .click()
  await expect(included).toContainText('A decimal library')
  await included
    .getByRole('listitem')
    .filter({ hasText: 'Open questions' })
    .getByRole('button', { name: 'Drop' })
    .click()
  await expect(omitted).toContainText('Dropped')

  const bars = await included
    .getByRole('img', { name: /tokens$/ })
    .evaluateAll((sizes) =>
      sizes.map((size) => ({ tokens: Number(size.textContent), width: size.querySelector('.bar')!.clientWidth })),
    )
  const widths = bars.sort((a, b) => a.tokens - b.tokens).map(({ width }) => width)
  expect(widths).toEqual(widths.toSorted((a, b) => a - b))
  expect(widths[0]).toBeLessThan(widths.at(-1)!)

  await page.getByRole('spinbutton', { name: 'Budget in tokens' }).fill('20')
  await expect(page.getByRole('alert').filter({ hasText: 'The pinned notes need' })).toBeVisible()
  await page.getByRole('slider', { name: 'Budget' }).fill('700')
  await page.getByRole('radio', { name: 'XML' }).click()
  await expect(text).toContainText('<project-knowledge>')
  await expect(page.getByText(/^\d+ of 700 tokens$/)).toBeVisible()

  await page.getByRole('slider', { name: 'Budget' }).fill('1500')
  await page.getByRole('checkbox', { name: 'Cited code' }).check()
  await expect(text).toContainText('<code path="src/money.ts"')

  const file = join(workspace.folder, 'saved.xml')
  await answerSaveDialog(studio, file)
  await page.getByRole('button', { name: 'Save…' }).click()
  await expect(page.getByText(`Saved to ${file}`).first()).toBeVisible()
  const saved = readFileSync(file, 'utf8')
  expect(await text.textContent()).toBe(saved)

  const command = await page.locator('.bundle code').textContent()
  const script = `node=$0 bin=$1; pk() { "$node" "$bin" "$@"; }; ${command}`
  const printed = execFileSync('sh', ['-c', script, process.execPath, join(CHECKOUT, 'build/pk.js')], {
    env: workspace.env,
  })
  expect(printed.toString()).toBe(saved)

  await page.getByRole('button', { name: 'Copy', exact: true }).click()
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe(saved)
  await page.getByRole('button', { name: 'Copy the command' }).press('Enter')
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe(command)
})
