import type { EditorView } from '@codemirror/view'
import type { Page } from '@playwright/test'
import { expect, quickOpen } from './support'

/** How `EditorView.findFromDOM` finds a view, which a test cannot import into the page. */
type Content = HTMLElement & { cmTile: { root: { view: EditorView } } }

/** The text area of the focused tab. */
export function editor(page: Page) {
  return page.locator('.editor-group[data-focused="true"]').getByRole('textbox', { name: 'Note text' })
}

export function noteTabs(page: Page) {
  return page.getByRole('group', { name: 'Open notes' }).locator('.name')
}

/** Opens the note that best matches a title, id or path, and waits until it has the keyboard. */
export async function openNote(page: Page, query: string) {
  await quickOpen(page, query)
  await expect(editor(page)).toBeFocused()
}

/** The whole text. The page holds only the lines in sight, and live preview hides their marks. */
export function editorText(page: Page) {
  return editor(page).evaluate((content: Content) => content.cmTile.root.view.state.doc.toString())
}

export function cursorLine(page: Page) {
  return editor(page).evaluate((content: Content) => {
    const { doc, selection } = content.cmTile.root.view.state
    return doc.lineAt(selection.main.head).text
  })
}

/** Selects the first occurrence of `text`, so that typing replaces it. */
export async function selectText(page: Page, text: string) {
  // A note that was just opened may not have replaced the last one yet.
  await expect.poll(() => editorText(page)).toContain(text)
  const anchor = (await editorText(page)).indexOf(text)
  await editor(page).evaluate(
    (content: Content, selection) => {
      content.cmTile.root.view.dispatch({ selection, scrollIntoView: true })
      content.cmTile.root.view.focus()
    },
    { anchor, head: anchor + text.length },
  )
}

export async function replaceText(page: Page, text: string, replacement: string) {
  await selectText(page, text)
  await page.keyboard.insertText(replacement)
}

export async function typeAfter(page: Page, text: string, typed: string) {
  await selectText(page, text)
  await page.keyboard.press('ArrowRight')
  await page.keyboard.type(typed)
}

export async function saveNote(page: Page) {
  await page.keyboard.press('ControlOrMeta+S')
  await expect(page.locator('.editor-group[data-focused="true"] .save-status')).toHaveText('Saved')
}

/** Drives Chromium's input method. Autosave waits while a composition is open. */
export async function inputMethod(page: Page) {
  const session = await page.context().newCDPSession(page)
  return {
    compose: (text: string) =>
      session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length }),
    pressEnter: () =>
      session.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 'Enter',
        code: 'Enter',
        windowsVirtualKeyCode: 229,
      }),
    commit: (text: string) => session.send('Input.insertText', { text }),
  }
}
