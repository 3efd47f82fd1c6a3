import { execFile, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { editor, editorText, noteTabs, openNote, selectText, typeAfter } from './editor-support'
import { note, smallProject } from './small-project'
import {
  answerOpenDialog,
  answerSaveDialog,
  expect,
  projectButton,
  railLetters,
  showView,
  test,
  type Studio,
} from './support'

const RULE = `\uFEFF${note('rule', 'rule-retry', 'Retry\nsummary: With a key', 'Ждите 重试 here.')}`.replaceAll(
  '\n',
  '\r\n',
)
const RULE_PATH = '.project-knowledge/rules/rule-retry.md'

function menuItem({ app }: Studio, id: string) {
  return app.evaluate(({ Menu }, id) => {
    const item = Menu.getApplicationMenu()?.getMenuItemById(id)
    return item && { enabled: item.enabled, checked: item.checked, accelerator: item.accelerator }
  }, id)
}

/** By its id, or by its role if Electron carries it out. */
async function clickMenu({ app }: Studio, name: string) {
  await app.evaluate(({ BrowserWindow, Menu }, name) => {
    const [window] = BrowserWindow.getAllWindows()
    const items = Menu.getApplicationMenu()!.items.flatMap(({ submenu }) => submenu?.items ?? [])
    const click = items.find(({ id, role }) => id === name || role === name)!.click as (...given: unknown[]) => void
    click({}, window, window.webContents)
  }, name)
}

test('the menus, the clipboard, the native dialogs and the trash', async ({ workspace }) => {
  const root = smallProject(workspace, 'billing/api', { 'rules/rule-retry.md': RULE })
  const file = join(root, RULE_PATH)
  // On Linux this moves the trash into the test's folder.
  const dataHome = workspace.write('data')
  Object.assign(workspace.env, { XDG_DATA_HOME: dataHome })
  const studio = await workspace.launch(root)
  const { app, page } = studio
  const dialog = page.getByRole('dialog')
  const messages = page.getByRole('region', { name: 'Notifications' })
  await openNote(page, 'rule-retry')

  await test.step('a menu runs its command, and its tick stays true', async () => {
    await clickMenu(studio, 'theme.system')
    expect(await menuItem(studio, 'theme.system')).toMatchObject({ checked: true })
    await clickMenu(studio, 'layout.sidebar')
    await expect(page.getByRole('tree')).toBeHidden()
    await expect.poll(() => menuItem(studio, 'layout.sidebar')).toMatchObject({ checked: false })
    const views = await page.getByRole('navigation', { name: 'Views' }).getByRole('button').count()
    expect(await menuItem(studio, 'view.editor')).toMatchObject({ accelerator: `CmdOrCtrl+${views}` })
  })

  await test.step('the Edit menu cuts, pastes and undoes in the note', async () => {
    await selectText(page, 'Ждите 重试')
    await clickMenu(studio, 'cut')
    await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('Ждите 重试')
    await app.evaluate(({ clipboard }) => clipboard.writeText('one\r\ntwo'))
    await clickMenu(studio, 'paste')
    await expect.poll(() => readFileSync(file, 'utf8')).toBe(RULE.replace('Ждите 重试', 'one\r\ntwo'))
    await clickMenu(studio, 'undo')
    await expect.poll(() => editorText(page)).not.toContain('two')
    await clickMenu(studio, 'redo')
    await expect.poll(() => editorText(page)).toContain('two')
  })

  await test.step('a dialog holds the keys and the menus', async () => {
    await page.keyboard.press('F2')
    await dialog.waitFor()
    for (const keys of ['ControlOrMeta+1', 'ControlOrMeta+W', 'ControlOrMeta+K']) await page.keyboard.press(keys)
    await expect.poll(() => menuItem(studio, 'view.overview')).toMatchObject({ enabled: false })
    await expect(dialog).toContainText('Rename')
    await page.keyboard.press('Escape')
    await expect(editor(page)).toBeFocused()
    await expect(noteTabs(page)).toHaveText(['Retry'])
  })

  await test.step('the palette turns from notes to commands, and finds the settings in any language', async () => {
    await page.keyboard.press('ControlOrMeta+P')
    await page.keyboard.press('ControlOrMeta+K')
    for (const word of ['settings', '设置', 'Настройки']) {
      await dialog.getByRole('combobox', { name: 'Command palette' }).fill(word)
      await expect(dialog.getByRole('option').filter({ hasText: /Theme|Language/ })).toHaveCount(6)
    }
    await page.keyboard.press('Escape')
  })

  // The other systems have one trash, where the file would stay on the developer's machine.
  if (process.platform === 'linux' && spawnSync('gio', ['version']).status === 0) {
    await test.step('a trash that refuses loses nothing, and one that works holds the same bytes', async () => {
      writeFileSync(join(dataHome, 'Trash'), 'A file where the folder should be.')
      await expect.poll(() => menuItem(studio, 'change.trash')).toMatchObject({ enabled: true })
      await clickMenu(studio, 'change.trash')
      await dialog.getByRole('button', { name: 'Move to trash' }).click()
      await expect(dialog.getByRole('alert')).toContainText('The system trash did not take')
      const bytes = readFileSync(file)

      rmSync(join(dataHome, 'Trash'))
      await dialog.getByRole('button', { name: 'Move to trash' }).click()
      await expect(messages).toContainText('to the trash')
      expect(existsSync(file)).toBe(false)
      expect(readFileSync(join(dataHome, 'Trash/files/rule-retry.md'))).toEqual(bytes)
      await messages.getByRole('button', { name: 'Undo' }).click()
      await expect.poll(() => existsSync(file) && readFileSync(file)).toEqual(bytes)
    })
  }

  await test.step('a save that fails says why, below the view and not over it', async () => {
    await showView(page, 'Bundle')
    await answerSaveDialog(studio, join(workspace.folder, 'gone/bundle.md'))
    await page.getByRole('button', { name: 'Save…' }).click()
    await expect(messages).toContainText(/Cannot use .*gone/)
    const [view, message] = [await page.getByRole('main').boundingBox(), await messages.boundingBox()]
    expect(message!.y).toBeGreaterThanOrEqual(view!.y + view!.height)
  })

  await test.step('the folder dialog opens nothing if cancelled, and a namesake under a name of its own', async () => {
    const rail = page.getByRole('navigation', { name: 'Projects' })
    await answerOpenDialog(studio, [])
    await clickMenu(studio, 'project.open')
    await answerOpenDialog(studio, [smallProject(workspace, 'shop/api'), root])
    await clickMenu(studio, 'project.open')
    await expect(projectButton(page, 'api (shop)')).toHaveAttribute('aria-current', 'true')
    expect(await railLetters(rail)).toEqual(['AB', 'AS'])
    await page.keyboard.press('ControlOrMeta+N')
    await expect(dialog).toContainText('api (shop)')
  })
})

test('quitting saves what was just typed, and the studio comes back where it was', async ({ workspace }) => {
  const [other, root] = ['other', 'shop'].map((name) => smallProject(workspace, name, { 'rules/rule-retry.md': RULE }))
  const first = await workspace.launch(other)
  await showView(first.page, 'Timeline')

  await test.step('a second launch hands its folder over, and opens no window', async () => {
    const { executablePath, args } = workspace.command(root)
    await promisify(execFile)(executablePath, args, { env: workspace.env })
    await expect(projectButton(first.page, 'shop')).toHaveAttribute('aria-current', 'true')
    expect(first.app.windows()).toHaveLength(1)
  })

  await openNote(first.page, 'rule-own')
  await openNote(first.page, 'rule-retry')
  await typeAfter(first.page, 'here', ' and now')
  await first.page.getByRole('textbox', { name: 'Summary' }).fill('Last words')
  await first.close()
  expect(readFileSync(join(root, RULE_PATH), 'utf8')).toBe(
    RULE.replace('here', 'here and now').replace('With a key', 'Last words'),
  )

  const { app, page } = await workspace.launch()
  const view = page.getByRole('main')
  await expect(noteTabs(page)).toHaveText(['Rule of shop', 'Retry'])
  await expect(editor(page)).toContainText('here and now')
  await projectButton(page, 'other').click()
  await expect(view).toHaveAttribute('data-view', 'timeline')
  await showView(page, 'Review')
  await page.reload()
  await expect(view).toHaveAttribute('data-view', 'review')

  await test.step('a page that crashes comes back on the overview', async () => {
    await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      webContents.forcefullyCrashRenderer()
      return new Promise<void>((resolve) => webContents.once('did-finish-load', () => resolve()))
    })
    // Playwright does not follow a page through a crash.
    const shown = () =>
      app.evaluate(({ BrowserWindow }): Promise<unknown> =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.querySelector("main")?.dataset.view'),
      )
    await expect.poll(shown).toBe('overview')
  })
})
