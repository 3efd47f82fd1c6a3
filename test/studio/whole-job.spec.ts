import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { editor, editorText, replaceText, saveNote } from './editor-support'
import { clickNode, expectNodesDrawn, selectedNode } from './graph-support'
import { answerSaveDialog, CHECKOUT, DEMO, expect, sharedPath, showView, test, type Workspace } from './support'

interface Job {
  /** A vault to edit, a memory folder alone, and a vault to make a bundle from. */
  projects: [string, string, string]
  option: string
  task: string
}

const samples = ['samples/pk-upstream/sample-project', 'samples/memory-upstream', 'retrieval/zh'].map(sharedPath)
const [vault, memory, chinese] = samples
const jobs: Record<string, Job | undefined> = {
  'the samples of both earlier tools':
    vault && memory && chinese
      ? { projects: [vault, memory, chinese], option: 'option-unified-client', task: '给项目加一个统一的错误处理模块' }
      : undefined,
  'the demo': { projects: [DEMO, DEMO, DEMO], option: 'option-keyed-retry', task: 'retry the payment call' },
}

function writableCopy(workspace: Workspace, source: string, name: string) {
  const root = workspace.copy(source, name)
  for (const path of ['', ...readdirSync(root, { recursive: true, encoding: 'utf8' })])
    chmodSync(join(root, path), 0o755)
  return root
}

for (const [name, job] of Object.entries(jobs)) {
  test(`open, explore, edit, validate and export ${name}`, async ({ workspace }) => {
    test.skip(!job, 'The folder of samples is not beside the checkout.')
    const { projects, option, task } = job!
    const [edited = '', journal = '', bundled = ''] = projects.map((source, n) =>
      writableCopy(workspace, source, `project ${n}`),
    )
    rmSync(join(journal, '.project-knowledge'), { recursive: true, force: true })
    const studio = await workspace.launch(edited, journal, bundled)
    const { page } = studio
    const rail = page.getByRole('navigation', { name: 'Projects' }).locator('.project')
    await expect(rail).toHaveCount(3)

    await rail.nth(0).click()
    await showView(page, 'Graph')
    await expectNodesDrawn(page, option)
    await clickNode(page, option)
    await expect(selectedNode(page)).toContainText('Recommended')
    await selectedNode(page).getByRole('button', { name: 'Open' }).first().click()
    await expect(editor(page)).toBeVisible()

    const file = join(edited, `.project-knowledge/options/${option}.md`)
    const original = readFileSync(file, 'utf8')
    await page.keyboard.press('ControlOrMeta+Shift+M')
    await expect(page.getByRole('tree', { name: 'Problems' })).toBeFocused()
    const problem = page.getByRole('tree', { name: 'Problems' }).getByText('"status" cannot be "shelved"')
    await replaceText(page, 'status: active', 'status: shelved')
    await expect(page.locator('.cm-lintRange-error')).toHaveText('shelved')
    await expect(problem).toBeVisible()
    await replaceText(page, 'shelved', 'active # checked')
    await saveNote(page)
    await expect(problem).toBeHidden()
    const saved = original.replace('status: active', 'status: active # checked')
    expect(readFileSync(file)).toEqual(Buffer.from(saved))

    writeFileSync(file, `${saved}\n外部修改\n`)
    await expect.poll(() => editorText(page)).toContain('外部修改')

    await rail.nth(1).click()
    await showView(page, 'Timeline')
    const unfinished = existsSync(join(journal, '.project-memory/.in-progress.md')) ? 1 : 0
    await expect(page.getByText(`${6 + unfinished} sessions`, { exact: true })).toBeVisible()
    const headings = readFileSync(join(journal, '.project-memory/SESSIONS.md'), 'utf8').matchAll(/^## \d\S+ — (.+)$/gm)
    for (const [, title] of [...headings].slice(-6).reverse()) {
      const entry = page.getByRole('article', { name: title, exact: true })
      await entry.evaluate((article) => article.scrollIntoView())
      await expect(entry).toBeVisible()
    }

    await rail.nth(2).click()
    await showView(page, 'Bundle')
    const printed = execFileSync(process.execPath, [join(CHECKOUT, 'build/pk.js'), 'bundle', bundled, task], {
      env: workspace.env,
      encoding: 'utf8',
    })
    expect(printed).toContain('practice-')
    await page.getByRole('textbox', { name: 'Task' }).fill(task)
    await expect.poll(() => page.getByRole('region', { name: 'Bundle text' }).textContent()).toBe(printed)
    const exported = join(workspace.folder, 'bundle.md')
    await answerSaveDialog(studio, exported)
    await page.getByRole('button', { name: 'Save…' }).click()
    await expect(page.getByText(`Saved to ${exported}`).first()).toBeVisible()
    expect(readFileSync(exported, 'utf8')).toBe(printed)
  })
}
