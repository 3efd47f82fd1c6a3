import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  cursorLine,
  editor,
  editorText,
  inputMethod,
  noteTabs,
  openNote,
  replaceText,
  saveNote,
  selectText,
  typeAfter,
} from './editor-support'
import { note, smallProject } from './small-project'
import { expect, runCommand, test, type Workspace } from './support'

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="24"><rect width="120" height="24" fill="teal"/></svg>'
const GUIDE = `## Heading

Some **bold** text, \`code\` and [[practice-cache|a link]].

- [ ] a task
- an item

\`\`\`js
const answer = 42
\`\`\`

| Name | Count |
| --- | --: |
| rows | 12 |

![local](picture.svg) ![outside](../../../outside.svg) ![remote](https://example.invalid/a.png)

<script>document.title = 'ran'</script>

[trap](javascript:document.title='ran')
`
const FILES = {
  'rules/rule-guide.md': note('rule', 'rule-guide', 'Guide', GUIDE),
  'rules/picture.svg': PICTURE,
  'practices/practice-cache.md': note('practice', 'practice-cache', '缓存策略', 'Keep answers for a minute.'),
  'options/option-lru.md': note(
    'option',
    'option-lru',
    'Least recently used',
    'Evict the oldest, then the next oldest.',
  ),
}

async function openGuide(workspace: Workspace) {
  const root = smallProject(workspace, 'preview', FILES)
  writeFileSync(join(workspace.folder, 'outside.svg'), PICTURE)
  const studio = await workspace.launch(root)
  const { page } = studio
  await openNote(page, 'Guide')
  return { root, studio, page, text: editor(page) }
}

test('the front matter is folded until a click or the cursor opens it', async ({ workspace }) => {
  const { page, text } = await openGuide(workspace)
  const fold = text.getByRole('button', { name: 'Front matter' })
  await expect(text.getByRole('heading', { name: 'Guide' })).toBeVisible()
  await expect(fold).toHaveText(/\d problem/)
  await expect(text).not.toContainText('id: rule-guide')
  await fold.click()
  await expect(text).toContainText('id: rule-guide')
  await fold.click()
  await expect(fold).toHaveAttribute('aria-expanded', 'false')
  await page.keyboard.press('ArrowUp')
  await expect(text).toContainText('id: rule-guide')
  expect(await cursorLine(page)).toBe('---')
  await runCommand(page, 'Fold or unfold')
  await expect(text).not.toContainText('id: rule-guide')
  await expect(text).toBeFocused()
  await page.keyboard.press('Backspace')
  await expect(fold).toHaveAttribute('aria-expanded', 'false')
  expect(await editorText(page)).toContain('\n---\n\n')
})

test('the preview draws Markdown, loads nothing from outside the project, and can be edited', async ({ workspace }) => {
  const { root, page, text } = await openGuide(workspace)
  await expect(text.locator('.cm-heading-2')).toHaveText('Heading')
  await expect(text.locator('.cm-line:has(.cm-bullet)')).toHaveText('an item')
  await expect(text.getByText('const', { exact: true })).toHaveCSS('font-family', /monospace/)
  await expect(text).toContainText('Some bold text, code and a link.')
  await expect(text.getByRole('cell', { name: '12' })).toBeVisible()
  await expect(text.getByRole('img', { name: 'local' })).toHaveJSProperty('naturalWidth', 120)
  await expect(text.getByText('outside')).toHaveAttribute('title', /not inside the project/)
  await expect(text.getByText('remote')).toHaveAttribute('title', /not loaded/)
  await text.getByText('trap').click()
  expect(await page.title()).not.toBe('ran')
  await text.getByRole('checkbox').click()
  await saveNote(page)
  expect(readFileSync(join(root, '.project-knowledge/rules/rule-guide.md'), 'utf8')).toBe(
    FILES['rules/rule-guide.md'].replace('[ ]', '[x]'),
  )
  await text.getByRole('cell', { name: '12' }).click()
  await expect(text).toContainText('| rows | 12 |')
  await selectText(page, 'bold')
  await expect(text).toContainText('**bold**')
})

test('source mode shows the markup, and reading mode runs none of it', async ({ workspace }) => {
  const { page, text } = await openGuide(workspace)
  await text.getByText('trap').click()
  await text.getByRole('checkbox').click()
  await runCommand(page, 'Source mode')
  await expect(text).toContainText('[[practice-cache|a link]]')
  await page.keyboard.press('ControlOrMeta+E')
  const article = page.getByRole('article', { name: 'Reading mode' })
  await expect(article.getByRole('heading')).toHaveText(['Guide', 'Heading'])
  await expect(article.getByRole('checkbox')).toBeChecked()
  await expect(article.getByRole('img')).toHaveCount(1)
  await expect(article.getByRole('link')).toHaveText(['a link'])
  await expect(article).toContainText('<script>')
  expect(await page.title()).not.toBe('ran')

  await test.step('a long text keeps its place when the mode or the language changes', async () => {
    await page.keyboard.press('ControlOrMeta+E')
    const parts = Array.from({ length: 60 }, (_, n) => `## Part ${n}\n\n${'Some words. '.repeat(8)}\n`)
    await replaceText(page, '## Heading', parts.join('\n'))
    await selectText(page, 'Part 30')
    const middle = page.locator('.cm-line', { hasText: 'Part 30' })
    await middle.evaluate((line) => line.scrollIntoView({ block: 'center' }))
    for (const command of ['Source mode', 'Source mode', 'Русский']) {
      await runCommand(page, command)
      await expect(middle).toBeInViewport()
    }
  })
})

test('a link is previewed and followed into tabs, which come back after a restart', async ({ workspace }) => {
  const { root, studio, page, text } = await openGuide(workspace)
  // Problems and the picture arrive late, and a redraw would cancel the hover.
  await expect(text.getByRole('button', { name: 'Front matter' })).toHaveText(/\d problem/)
  await expect(text.getByRole('img', { name: 'local' })).toHaveJSProperty('naturalWidth', 120)
  await text.getByText('a link').hover()
  await expect(page.locator('.cm-note-preview')).toContainText('Keep answers for a minute.')
  await text.getByText('a link').click()
  await expect(noteTabs(page)).toHaveText(['Guide', '缓存策略'])
  await expect(text).toBeFocused()
  await page.keyboard.press('Control+Tab')
  await expect(text).toContainText('Some')
  await page.getByRole('button', { name: 'Close tab' }).last().press('Enter')
  await expect(noteTabs(page)).toHaveText(['Guide'])
  await text.getByText('a link').click({ modifiers: ['ControlOrMeta'] })
  await expect(text).toContainText('Keep answers for a minute.')
  await expect(page.getByRole('textbox', { name: 'Note text' })).toHaveCount(2)
  await openNote(page, 'option-lru')
  await studio.close()

  const again = (await workspace.launch(root)).page
  await expect(noteTabs(again)).toHaveText(['Guide', '缓存策略', 'Least recently used'])
  await expect(editor(again)).toBeFocused()
  await again.keyboard.press('ControlOrMeta+W')
  await expect(editor(again)).toContainText('Keep answers for a minute.')
})

test('typing is completed, checked and replaced, in Chinese too', async ({ workspace }) => {
  const root = smallProject(workspace, 'typing', FILES)
  const read = () => readFileSync(join(root, '.project-knowledge/options/option-lru.md'), 'utf8')
  const { page } = await workspace.launch(root)
  const options = page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option')
  await openNote(page, 'option-lru')

  await test.step('keys, ids of the right type and enum values', async () => {
    await typeAfter(page, 'recently used', '\npract')
    await options.filter({ hasText: /^practice$/ }).click()
    await expect(options).toHaveText([/practice-cache/])
    await options.click()
    await page.keyboard.type('\nmaturity: ')
    await expect(options).toHaveText(['incubating', 'stable'])
    await options.last().click()
    expect(await editorText(page)).toContain('used\npractice: practice-cache\nmaturity: stable\n---')
  })

  await test.step('a problem is underlined until it is mended', async () => {
    const underlined = editor(page).locator('.cm-lintRange', { hasText: 'ripe' })
    await replaceText(page, 'stable', 'ripe')
    await expect(underlined).toBeVisible()
    await replaceText(page, 'ripe', 'stable')
    await expect(editor(page).locator('.cm-lintRange', { hasText: 'stable' })).toHaveCount(0)
  })

  await test.step('a quick fix turns a title into a link that works', async () => {
    await replaceText(page, 'Evict', '[[Guide]] Evict')
    await editor(page).locator('.cm-lintRange', { hasText: 'Guide' }).hover()
    await page.locator('.cm-diagnosticAction', { hasText: 'Link to rule-guide' }).click()
    await expect.poll(() => editorText(page)).toContain('[[rule-guide]] Evict')
  })

  await test.step('an input method after a link opens', async () => {
    const ime = await inputMethod(page)
    await typeAfter(page, 'next oldest.', ' [[')
    await expect(options.first()).toBeVisible()
    for (const spelling of ['h', 'hu', "huan'cun"]) await ime.compose(spelling)
    // Longer than autosave waits.
    await page.waitForTimeout(1500)
    expect(read()).not.toContain('huan')
    await ime.pressEnter()
    await ime.commit('缓存')
    await expect.poll(read).toMatch(/oldest\. \[\[缓存\n$/)
    await expect(options).toHaveText([/缓存策略/])
    await options.click()
  })

  await test.step('find and replace', async () => {
    await page.keyboard.press('ControlOrMeta+F')
    await page.getByRole('textbox', { name: 'Find' }).pressSequentially('oldest')
    const matches = page.getByRole('status', { name: 'Matches' })
    await expect(matches).toHaveText('2')
    await page.keyboard.press('Enter')
    await expect(matches).toHaveText('1/2')
    await page.getByRole('textbox', { name: 'Replace' }).pressSequentially('coldest')
    await page.getByRole('button', { name: 'Replace all' }).click()
    await saveNote(page)
    expect(read()).toContain('Evict the coldest, then the next coldest. [[practice-cache]]\n')
  })
})
