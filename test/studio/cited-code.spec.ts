import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runPk } from '../support/projects'
import { smallProject } from './small-project'
import { expect, quickOpen, showView, test } from './support'

const CODE = 'export class Cart {\n  total() {\n    return 1\n  }\n}\n'
const RULE = `---
id: rule-sums
type: rule
title: Sum in one place
priority: strong
source_evidence:
  - path: src/cart.ts
    symbol: Cart
---
Only the cart adds up prices.
`

test('drift shows on returning to the window, and a symbol is completed from its file', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop', { 'rules/rule-sums.md': RULE })
  workspace.write('shop', { 'src/cart.ts': CODE })
  expect(runPk(['verify', '--all'], { cwd: root, env: workspace.env }).status).toBe(0)
  const { page } = await workspace.launch(root)
  const panel = (name: string) => page.getByRole('region', { name, exact: true })
  const saved = () => readFileSync(join(root, '.project-knowledge/rules/rule-sums.md'), 'utf8')

  await expect(panel('Health')).toContainText('warning')
  await expect(panel('Health')).not.toContainText('code that changed')
  workspace.write('shop', { 'src/cart.ts': CODE.replace('1', '2') })
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  await expect(panel('Health')).toContainText('1 note cites code that changed')
  await showView(page, 'Bundle')
  await expect(panel('In the bundle')).toContainText(/Sum in one place\s*drifted/)

  await quickOpen(page, 'Sum in one place')
  await panel('Evidence').getByRole('button', { name: 'Edit src/cart.ts' }).click()
  const symbol = panel('Evidence').getByRole('combobox', { name: 'Symbol' })
  await symbol.fill('tot')
  await expect(panel('Evidence').getByRole('option')).toHaveText(['Cart.total'])
  await symbol.press('ArrowDown')
  await symbol.press('Enter')
  await expect.poll(saved).toContain('symbol: Cart.total\n')
  await symbol.fill('')
  await symbol.press('Enter')
  await expect.poll(saved).not.toContain('symbol:')
})
