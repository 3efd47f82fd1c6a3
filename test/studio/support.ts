import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { _electron, expect, test as base, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import { CHECKOUT, DEMO, SHARED } from '../support/places'
import { withDisplay } from './display'

export { CHECKOUT, DEMO, expect }

/** A path under the optional samples folder beside the checkout, or undefined where that is absent. */
export function sharedPath(path: string) {
  const full = join(SHARED, path)
  return existsSync(full) ? full : undefined
}

export function reportErrors(page: Page, errors: string[]) {
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`)
  })
}

export interface Studio {
  app: ElectronApplication
  page: Page
  close(): Promise<void>
}

/** A test's own temporary folder, with the studios started in it. They share one user-data folder. */
export class Workspace {
  readonly folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'pk-studio-')))
  readonly env = {
    ...process.env,
    PK_USER_DATA_DIR: join(this.folder, 'user-data'),
    PK_CACHE_DIR: join(this.folder, 'cache'),
  }
  /** Uncaught errors and console errors of every page, policy violations included. Any fails the test. */
  readonly pageErrors: string[] = []
  private readonly running = new Set<Studio>()

  /** Copies a project and returns the copy's root. */
  copy(source: string, name = basename(source)) {
    const root = join(this.folder, name)
    cpSync(source, root, { recursive: true })
    return root
  }

  /** Writes files, by relative path, into the folder `name` and returns its root. */
  write(name: string, files: Record<string, string | Uint8Array> = {}) {
    const root = join(this.folder, name)
    mkdirSync(root, { recursive: true })
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true })
      writeFileSync(join(root, path), content)
    }
    return root
  }

  /** The command line that opens the built studio on these folders. */
  command(...roots: string[]) {
    const executablePath = process.env.PK_TEST_ELECTRON
    if (!executablePath) throw new Error('PK_TEST_ELECTRON must name an Electron binary. "npm test" sets it.')
    const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : []
    return { executablePath, args: [CHECKOUT, ...sandbox, '--lang=en-US', '--', ...roots] }
  }

  /** Starts the real app. With no roots, the first launch opens the demo. */
  async launch(...roots: string[]): Promise<Studio> {
    const app = await _electron.launch({
      ...this.command(...roots),
      env: { ...this.env, LANGUAGE: 'en_US' },
      colorScheme: null,
    })
    const studio = {
      app,
      page: await app.firstWindow(),
      close: async () => {
        if (this.running.delete(studio)) await app.close()
      },
    }
    this.running.add(studio)
    reportErrors(studio.page, this.pageErrors)
    await studio.page.getByRole('main').waitFor()
    return studio
  }

  async dispose() {
    for (const studio of this.running) await studio.close()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
  }
}

export const test = base.extend<{ workspace: Workspace }, { display: undefined }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  display: [async ({}, use) => withDisplay(() => use(undefined)), { scope: 'worker', auto: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  workspace: async ({}, use) => {
    const workspace = new Workspace()
    await use(workspace)
    await workspace.dispose()
    expect(workspace.pageErrors).toEqual([])
  },
})

export async function showView(page: Page, title: string) {
  await page.getByRole('navigation', { name: 'Views' }).getByRole('button', { name: title }).click()
}

export function projectButton(page: Page, name: string) {
  return page.getByRole('navigation', { name: 'Projects' }).getByRole('button', { name, exact: true })
}

/** The initials of the projects inside `within`, which are drawn and so have no text to find. */
export function railLetters(within: Locator) {
  return within.locator('button[data-letters]').evaluateAll((drawn) => drawn.map(({ dataset }) => dataset.letters))
}

async function chooseInPalette(page: Page, shortcut: string, query: string) {
  const palette = page.getByRole('dialog')
  // A dialog that is still applying its change holds the keys.
  await palette.waitFor({ state: 'hidden' })
  await page.keyboard.press(shortcut)
  await palette.getByRole('combobox').fill(query)
  await palette.getByRole('option').first().waitFor()
  await page.keyboard.press('Enter')
  await palette.waitFor({ state: 'hidden' })
}

/** Opens the note that best matches a title, id or path. */
export function quickOpen(page: Page, query: string) {
  return chooseInPalette(page, 'ControlOrMeta+P', query)
}

export function runCommand(page: Page, title: string) {
  return chooseInPalette(page, 'ControlOrMeta+K', title)
}

/** Native dialogs cannot be driven, so these two give the user's answer in advance. */
export async function answerOpenDialog({ app }: Studio, filePaths: string[]) {
  await app.evaluate(({ dialog }, filePaths) => {
    dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths })
  }, filePaths)
}

export async function answerSaveDialog({ app }: Studio, filePath: string) {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, filePath)
}

export async function resizeWindow({ app, page }: Studio, width: number, height: number) {
  await app.evaluate(
    ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
    { width, height },
  )
  await page.waitForFunction((wanted) => innerWidth === wanted, width)
}
