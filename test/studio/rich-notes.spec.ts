import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator, Page } from '@playwright/test'
import { test } from './browser-support'
import { cursorLine, editor, editorText, openNote, saveNote, selectText } from './editor-support'
import { note, smallProject } from './small-project'
import { expect, projectButton, runCommand, type Workspace } from './support'

const PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const fence = (text: string) => `\`\`\`mermaid\n${text}\n\`\`\``
const reading = (page: Page) => page.getByRole('article', { name: 'Reading mode' })
const diagram = (within: Locator) => within.getByRole('img', { name: /^Diagram/ })

const project = (workspace: Workspace) =>
  smallProject(workspace, 'shop', {
    'rules/rule-rich.md': note(
      'rule',
      'rule-rich',
      'Rich',
      [
        '> [!warning]- Mind the **gap** <script>\n> Folded words.',
        fence('flowchart LR\n  A["<img src=x onerror=alert(1)>订单"] --> B'),
        fence('flowchart LR\n  A --> ['),
        '![[rule-part#Second]]\n![[rule-part#^one]]\n![[nowhere]]\n![[rule-part#Gone]]',
      ].join('\n\n'),
    ),
    'rules/rule-part.md': note(
      'rule',
      'rule-part',
      'Part',
      '## First\n\nAlpha ^one\n\n## Second\n\nBeta ![[rule-rich]]',
    ),
    'rules/rule-grid.md': note(
      'rule',
      'rule-grid',
      'Grid',
      `|a|b|\n|-|-|\n|c|d|\n\n${'Filler.\n\n'.repeat(60)}## The \`last\` part\n\nEnd.\n`,
    ).replaceAll('\n', '\r\n'),
  })

async function expectRichNote(shown: Locator) {
  await expect(shown.getByText('Folded words.')).toBeHidden()
  await shown.getByText('Mind the gap <script>').click()
  await expect(shown.getByText('Folded words.')).toBeVisible()
  await expect.poll(() => diagram(shown).evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(0)
  expect(decodeURIComponent((await diagram(shown).getAttribute('src'))!)).not.toMatch(/<foreignObject|<img|<image/)
  await expect(shown.locator('.diagram').nth(1)).toContainText(/could not be drawn.*line 2.*flowchart LR/s)
  await expect(shown.locator('.embed')).toHaveText([
    /^(?!.*Alpha)Part › Second.*Beta/s,
    /Rich.*contain itself/s,
    /Alpha\s*$/,
    /No note is named “nowhere”/,
    /has no “Gone”/,
  ])
}

function pasteImage(page: Page, name: string, padding = 0) {
  return editor(page).evaluate(
    (content, { name, padding, base64 }) => {
      const clipboardData = new DataTransfer()
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
      clipboardData.items.add(new File([bytes, new Uint8Array(padding)], name, { type: 'image/png' }))
      content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    },
    { name, padding, base64: PNG },
  )
}

test('a note shows callouts, diagrams and embeds, and takes tables and images', async ({ workspace }) => {
  const root = project(workspace)
  const { page } = await workspace.launch(root)
  const file = join(root, '.project-knowledge/rules/rule-grid.md')
  const original = readFileSync(file, 'utf8')

  await test.step('a table keeps its bytes until it is typed in', async () => {
    await openNote(page, 'Grid')
    await editor(page).getByRole('cell', { name: 'c' }).click()
    await page.keyboard.press('Tab')
    await saveNote(page)
    expect(readFileSync(file, 'utf8')).toBe(original)
    await page.keyboard.insertText('订单')
    await page.keyboard.press('Tab')
    await page.getByRole('button', { name: 'Add a column to the right' }).click()
    await runCommand(page, 'Remove the row')
    await saveNote(page)
    const table = '| a   |     | b    |\r\n| --- | --- | ---- |\r\n| c   |     | 订单 |'
    expect(readFileSync(file, 'utf8')).toBe(original.replace('|a|b|\r\n|-|-|\r\n|c|d|', table))
  })

  await test.step('the outline goes to a heading, and reading mode stays', async () => {
    const heading = page.getByRole('listbox', { name: 'Outline' }).getByText('The last part')
    await page.keyboard.press('ControlOrMeta+E')
    await heading.click()
    await expect(reading(page).getByRole('heading', { name: 'The last part' })).toBeInViewport()
    await page.keyboard.press('ControlOrMeta+E')
    await heading.click()
    await expect.poll(() => cursorLine(page)).toBe('## The `last` part')
    expect(page.workers()).toEqual([])
  })

  await test.step('a dropped image is stored in the vault', async () => {
    const dropped = join(workspace.write('desk', { 'My shot.png': Buffer.from(PNG, 'base64') }), 'My shot.png')
    const { x, y } = (await editor(page).getByText('End.').boundingBox())!
    const devtools = await page.context().newCDPSession(page)
    const drag = { x: x + 200, y: y + 8, data: { items: [], files: [dropped], dragOperationsMask: 1 } }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devtools.send('Input.dispatchDragEvent', { type, ...drag })
    await expect(editor(page).getByRole('img', { name: 'My shot' })).toHaveJSProperty('naturalWidth', 1)
    const [stored] = readdirSync(join(root, '.project-knowledge/attachments'))
    expect(await editorText(page)).toContain(`End.![My shot](../attachments/${stored})`)
  })

  await test.step('both modes render, and follow the theme and the embedded file', async () => {
    await openNote(page, 'Rich')
    await expectRichNote(editor(page))
    await page.keyboard.press('ControlOrMeta+E')
    await expectRichNote(reading(page))
    const light = await diagram(reading(page)).getAttribute('src')
    await page.emulateMedia({ colorScheme: 'dark' })
    await expect(diagram(reading(page))).not.toHaveAttribute('src', light!)
    workspace.write('shop', {
      '.project-knowledge/rules/rule-part.md': note('rule', 'rule-part', 'Part', '## Gone\n\nBack.'),
    })
    await expect(reading(page).locator('.embed').last()).toContainText('Back.')
  })
})

test('a browser draws the same note, and takes a pasted image up to the limit', async ({ workspace, serve, tabs }) => {
  const page = await tabs.newPage()
  await page.goto((await serve(project(workspace))).url)
  await projectButton(page, 'shop').waitFor()
  await openNote(page, 'Rich')
  await expectRichNote(editor(page))

  await openNote(page, 'Part')
  await selectText(page, 'Beta')
  const limit = 5 * 1024 * 1024
  await pasteImage(page, 'huge.png', limit)
  await expect(page.getByText(/huge.png was not added.*5 MiB/).first()).toBeVisible()
  await pasteImage(page, 'image.png', limit - 100)
  await expect.poll(() => editorText(page)).toMatch(/Beta!\[image\]\(\.\.\/attachments\/rule-part-\w{8}\.png\)/)
})
