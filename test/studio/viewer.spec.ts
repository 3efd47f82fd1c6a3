import { execFileSync } from 'node:child_process'
import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron } from '@playwright/test'
import { clickNode, expectNodesDrawn, selectedNode } from './graph-support'
import { CHECKOUT, DEMO, expect, test, type Workspace } from './support'

const MARKUP = '</script><!-- <script>document.title = "ran"</script><img src=x onerror="document.title = 1">'
const BROWSER = `const { app, BrowserWindow } = require('electron')
app.setPath('userData', process.env.PK_USER_DATA_DIR)
app.whenReady().then(() => {
  const webPreferences = { webgl: process.env.WEBGL === 'true' }
  new BrowserWindow({ width: 1280, height: 800, webPreferences }).loadFile('page.html')
})
app.commandLine.appendSwitch('ignore-gpu-blocklist')
app.commandLine.appendSwitch('enable-unsafe-swiftshader')`

/** The demo's page, copied away from its project and opened from disk in a bare window. */
async function openPage(workspace: Workspace, webgl: boolean) {
  const root = workspace.copy(DEMO, 'demo')
  workspace.write('demo', {
    '.project-knowledge/rules/rule-markup.md': `---\nid: rule-markup\ntype: rule\ntitle: '${MARKUP}'\n---\nSee [[practice-money]]. </script><script>document.title = "ran"</script>\n`,
  })
  execFileSync(process.execPath, [join(CHECKOUT, 'build/pk.js'), 'graph', root], { env: workspace.env })
  const folder = workspace.write('browser', { 'index.js': BROWSER })
  copyFileSync(join(root, '.project-knowledge/graph/knowledge-graph.html'), join(folder, 'page.html'))
  const { executablePath, args } = workspace.command()
  const app = await _electron.launch({
    executablePath,
    args: [join(folder, 'index.js'), ...args.slice(1)],
    env: { ...workspace.env, WEBGL: String(webgl) },
  })
  const page = await app.firstWindow()
  page.on('pageerror', (error) => workspace.pageErrors.push(error.message))
  page.on('console', (message) => /Content Security/.test(message.text()) && workspace.pageErrors.push(message.text()))
  return { app, page, reader: page.getByRole('complementary', { name: 'Note' }) }
}

test('the page draws the graph from disk, with scores, text and evidence', async ({ workspace }) => {
  const { app, page, reader } = await openPage(workspace, true)
  try {
    await expectNodesDrawn(page, 'practice-seat-holds')
    await clickNode(page, 'practice-seat-holds')
    await expect(selectedNode(page)).toContainText(/UPDATE/i)
    await expect(reader.getByRole('region', { name: 'Evidence' })).toContainText('src/booking/seats.ts')
    await expect(reader.getByRole('heading', { name: 'Decision' })).toBeVisible()
    await page.screenshot({ path: test.info().outputPath('viewer.png') })
  } finally {
    await app.close()
  }
})

test('without WebGL the page is a list, and markup in a note stays text', async ({ workspace }) => {
  const { app, page, reader } = await openPage(workspace, false)
  try {
    await page.locator('.search input').fill('rule-markup')
    await page.getByRole('option').filter({ hasText: MARKUP }).click()
    await expect(reader.getByRole('heading')).toHaveText(MARKUP)
    await expect(reader).toContainText('</script><script>document.title = "ran"</script>')
    await expect(page).toHaveTitle(await page.getByRole('heading', { level: 1 }).innerText())
    await reader.getByRole('link', { name: 'practice-money' }).click()
    await expect(reader).toContainText('practices/practice-money.md')
  } finally {
    await app.close()
  }
})
