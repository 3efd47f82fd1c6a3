import { note, smallProject } from './small-project'
import { expect, quickOpen, resizeWindow, runCommand, test, type Studio } from './support'

const menuLabels = ({ app }: Studio) =>
  app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label))

test('quick open, back and forward move between notes', async ({ workspace }) => {
  const root = smallProject(workspace, 'shop', {
    'rules/rule-retry.md': note('rule', 'rule-retry', 'Retry with a key'),
  })
  const { page } = await workspace.launch(root)
  const selected = page.getByRole('treeitem', { selected: true })
  await page.getByRole('tree').waitFor()

  await quickOpen(page, 'rtry key')
  await expect(selected).toHaveText('Retry with a key')
  await quickOpen(page, 'rule-own')
  await expect(selected).toHaveText('Rule of shop')
  await page.getByRole('button', { name: 'Back', exact: true }).click()
  await expect(selected).toHaveText('Retry with a key')
  await page.getByRole('button', { name: 'Forward', exact: true }).click()
  await expect(selected).toHaveText('Rule of shop')
})

test('theme, language and layout follow the palette and the menus, and are remembered', async ({ workspace }) => {
  const first = await workspace.launch(smallProject(workspace, 'shop'))
  await first.page.getByRole('separator', { name: 'Resize: Sidebar' }).press('ArrowRight')
  await runCommand(first.page, 'theme dark')
  await expect(first.page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await runCommand(first.page, '中文')
  await expect.poll(() => menuLabels(first)).toContain('文件')
  await expect(first.page.getByRole('navigation', { name: '视图' })).toBeVisible()
  await first.app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('language.ru')?.click())
  await expect.poll(() => menuLabels(first)).toContain('Файл')
  await first.close()

  const studio = await workspace.launch()
  const { app, page } = studio
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
  await expect(page.getByRole('complementary', { name: 'Боковая панель' })).toHaveCSS('width', '276px')
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.getBackgroundColor())).toBe(
    '#1B1C1F',
  )

  await resizeWindow(studio, 900, 600)
  const views = page.getByRole('navigation', { name: 'Разделы' })
  await expect(views.getByRole('button', { name: 'Редактор' })).toBeInViewport({ ratio: 1 })
})

test('the page has no Node, runs no inline script and reaches only its open projects', async ({ workspace }) => {
  const closed = smallProject(workspace, 'closed')
  const { page } = await workspace.launch(smallProject(workspace, 'shop'))

  const seen = await page.evaluate(async (closed) => {
    const script = Object.assign(document.createElement('script'), { textContent: 'document.body.dataset.ran = "yes"' })
    document.head.append(script)
    const list = await window.pk.listProjects()
    const projectId = list.ok ? list.value.projects[0]!.id : ''
    const answers = await Promise.all([
      window.pk.call({ projectId: closed, name: 'status', input: {} }),
      window.pk.revealFile({ projectId, path: '../closed' }),
      window.pk.trashFile({ projectId, path: '.project-knowledge' }),
      window.pk.openExternal('javascript:void 0'),
    ])
    await window.pk.openDropped([new File([], closed)])
    return {
      node: 'require' in window || 'process' in window,
      ran: document.body.dataset.ran,
      codes: answers.map((answer) => !answer.ok && answer.error.code),
      listChanged: JSON.stringify(await window.pk.listProjects()) !== JSON.stringify(list),
    }
  }, closed)

  expect(seen).toEqual({
    node: false,
    ran: undefined,
    codes: ['no-project', 'outside-project', 'refused', 'refused'],
    listChanged: false,
  })
  await expect.poll(() => workspace.pageErrors).toEqual([expect.stringContaining('Content Security Policy')])
  workspace.pageErrors.length = 0
})
