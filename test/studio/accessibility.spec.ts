import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import axe from 'axe-core'
import { editor, inputMethod, openNote, typeAfter } from './editor-support'
import { graphSettled, selectedNode } from './graph-support'
import { DEMO, expect, projectButton, showView, test } from './support'

async function seriousViolations(page: Page, options: axe.RunOptions) {
  const { violations } = await page.evaluate(
    (options) => (window as unknown as { axe: typeof axe }).axe.run({ ...options, resultTypes: ['violations'] }),
    options,
  )
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`))
}

/** What invites a click, yet is neither a tab stop nor a part of a control that has keys of its own. */
function pointerOnly(page: Page) {
  return page.evaluate(() => {
    const controls = ':is(button, input, select, textarea, summary, a[href], [tabindex]):not([tabindex="-1"])'
    const roles = ['listbox', 'tree', 'grid', 'radiogroup', 'menu', 'toolbar', 'textbox'].map(
      (role) => `[role="${role}"]`,
    )
    const withOwnKeys = [...roles, 'label', '.search-field'].join()
    return [...document.body.querySelectorAll('*')]
      .filter((element) => element.checkVisibility() && getComputedStyle(element).cursor === 'pointer')
      .filter((element) => !element.closest(withOwnKeys))
      .filter((element) => !element.closest(controls)?.matches(':not([role="list"], article, [role="region"])'))
      .map((element) => element.outerHTML.slice(0, 200))
  })
}

/** Checks what is on the page now. Only colours differ in the dark theme. */
async function audit(page: Page, place: string) {
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0)
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme)
    const only = colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {}
    expect.soft(await seriousViolations(page, only), `${place}, ${colorScheme}`).toEqual([])
  }
  expect.soft(await pointerOnly(page), `${place}, by keyboard`).toEqual([])
}

test('every view and dialog passes axe in both themes, and works by keyboard', async ({ workspace }) => {
  test.slow()
  const root = workspace.copy(DEMO)
  workspace.write('demo', { 'CLAUDE.md': '# Rules\n\n- Never log a card number.\n' })
  Object.assign(workspace.env, { CLAUDE_CONFIG_DIR: workspace.write('claude') })
  const { page } = await workspace.launch(workspace.write('bare', { 'README.md': '# Bare\n' }), root)
  const main = page.getByRole('main')
  const dialog = page.getByRole('dialog')
  const panel = (name: string) => page.getByRole('region', { name, exact: true })
  await page.evaluate(axe.source)
  await projectButton(page, 'demo').click()

  const auditDialog = async (place: string, shown: string | RegExp) => {
    await expect(dialog).toContainText(shown)
    await audit(page, place)
    await page.keyboard.press('Escape')
    await expect(dialog).toHaveCount(0)
  }
  const command = async (title: string) => {
    await page.keyboard.press('ControlOrMeta+K')
    await dialog.getByRole('combobox').fill(title)
    await page.keyboard.press('Enter')
  }

  await test.step('views', async () => {
    for (const [view, shown] of [
      ['Overview', 'No errors or warnings'],
      ['Timeline', 'Adopted'],
      ['Review', 'releaseExpiredHolds'],
      ['Table', 'payments-team'],
      ['Bundle', '## Index'],
    ]) {
      await showView(page, view)
      await expect(main).toContainText(shown)
      await audit(page, view)
    }
    await showView(page, 'Rules')
    await main.getByRole('option', { name: 'Pass the current time in' }).click()
    await expect(main.getByRole('group', { name: 'Check 2' })).toContainText('Matches: 0')
    await audit(page, 'Rules')
    await main.getByRole('radio', { name: 'Try it' }).click()
    await main.getByRole('radio', { name: 'A command' }).click()
    await main.getByRole('textbox', { name: 'A command' }).fill('dropdb tidewater')
    await expect(panel('The exact text')).toContainText('dropdb')
    await audit(page, 'Try it')
    await showView(page, 'Graph')
    await graphSettled(page)
    await audit(page, 'Graph')
    await page.getByRole('button', { name: 'Show as a list' }).press('Enter')
    await main.getByRole('searchbox').fill('practice-money')
    await expect(main.getByRole('option')).toHaveCount(1)
    await main.getByRole('option').click()
    await expect(selectedNode(page).getByRole('table', { name: 'Pool' })).toBeVisible()
    await audit(page, 'Graph as a list')
    await main.getByRole('radio', { name: 'Map', exact: true }).click()
    const picture = main.getByRole('listbox', { name: /^Map of the code/ })
    await picture.getByRole('option').first().waitFor()
    await audit(page, 'Map')
    await picture.press('Home')
    await main.getByRole('button', { name: 'Show as a list' }).press('Enter')
    await expect(main).toContainText('Governed by')
    await audit(page, 'Map as a list')
  })

  await test.step('a source, with its margin', async () => {
    await openNote(page, 'AGENTS.md')
    await expect(main.getByRole('toolbar', { name: 'Triggers of the passages' })).toContainText(/\S/)
    await audit(page, 'Source')
  })

  await test.step('the editor, with its panes', async () => {
    await openNote(page, 'rule-pass-the-clock')
    await page.keyboard.press('ControlOrMeta+F')
    await page.keyboard.press('ControlOrMeta+J')
    await expect(panel('Properties').getByLabel('Status')).toBeVisible()
    await audit(page, 'Editor')
    await page.keyboard.press('Escape')
    await page.keyboard.press('ControlOrMeta+J')
    await page.keyboard.press('ControlOrMeta+Shift+E')
    await page.getByRole('searchbox').first().fill('retry')
    await expect(page.getByRole('complementary', { name: 'Sidebar' }).getByRole('option').first()).toBeVisible()
    await audit(page, 'Source mode and search')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('tree')).toBeVisible()
    await page.keyboard.press('ControlOrMeta+E')
    await expect(page.getByRole('article', { name: 'Reading mode' })).toBeFocused()
    await audit(page, 'Reading mode')
    await page.keyboard.press('ControlOrMeta+E')
    await expect(editor(page)).toBeFocused()
  })

  await test.step('F6 goes round the panes, and a dialog hands the focus back', async () => {
    const focusedPane = () =>
      page.evaluate(() => {
        const pane = document.activeElement?.closest('[data-pane]')
        return pane?.ariaLabel ?? pane?.localName
      })
    for (const pane of ['Inspector', 'Projects', 'Sidebar', 'header', 'main']) {
      await page.keyboard.press('F6')
      expect(await focusedPane()).toBe(pane)
    }
    await expect(editor(page)).toBeFocused()
    await page.keyboard.press('ControlOrMeta+P')
    await auditDialog('Quick open', 'open beside')
    await expect(editor(page)).toBeFocused()
    await page.keyboard.press('Escape')
    await page.keyboard.press('Tab')
    await expect(editor(page)).not.toBeFocused()
  })

  await test.step('dialogs and menus', async () => {
    await page.keyboard.press('ControlOrMeta+K')
    await auditDialog('Palette', 'Next pane')
    await page.keyboard.press('ControlOrMeta+N')
    await dialog.getByLabel('Title').fill('Fresh')
    await auditDialog('New note', 'rule-fresh')
    await command('Supersede')
    await auditDialog('Supersede', 'Replaced by')
    await command('Move to trash')
    await auditDialog('Trash', 'Cancel')
    await command('Import rules')
    await auditDialog('Import', 'card number')
    await command('New field')
    await dialog.getByLabel('Label').fill('Team')
    await dialog.getByLabel('Required').check()
    await auditDialog('New field', 'would fail the schema')
    await command('New type')
    await dialog.getByLabel('Label').fill('Incident')
    await auditDialog('New type', 'incidents/')
    await command('Connect agent')
    await auditDialog('Connect agent', '"command": "pk"')
    await panel('Evidence')
      .getByRole('button', { name: /^src\// })
      .first()
      .press('Enter')
    await auditDialog('Cited code', 'export')
    await page.getByRole('button', { name: 'Note actions' }).press('Enter')
    await expect(page.getByRole('menuitem').first()).toBeFocused()
    await audit(page, 'Menu')
    await page.keyboard.press('Escape')
    await expect(page.getByRole('button', { name: 'Note actions' })).toBeFocused()
    await page.getByRole('tree').press('ContextMenu')
    await expect(page.getByRole('menuitem', { name: 'Show in graph' })).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('tree')).toBeFocused()
  })

  await test.step('a merge, and the message after it', async () => {
    const file = join(root, '.project-knowledge/rules/rule-pass-the-clock.md')
    const ime = await inputMethod(page)
    await typeAfter(page, '## Why', '')
    await ime.compose('wei')
    writeFileSync(file, readFileSync(file, 'utf8').replace('## Why', '## Because'))
    await ime.commit('为')
    await page.getByRole('button', { name: 'Compare and merge' }).press('Enter')
    await expect(dialog).toContainText('Because')
    await audit(page, 'Merge')
    await dialog.getByRole('button', { name: 'Keep mine' }).press('Enter')
    await page.getByRole('button', { name: 'Use the other' }).focus()
    await audit(page, 'Message')
  })

  await test.step('a folder without a vault', async () => {
    await projectButton(page, '“bare” has no knowledge vault or memory folder').press('Enter')
    await expect(main).toContainText('Initialise')
    await audit(page, 'First open')
    await main.getByRole('button', { name: 'Initialise' }).press('Enter')
    await auditDialog('Initialise', 'project-profile.md')
  })
})
