import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { usageOf } from '../../src-main/faces/cli/arguments'
import { commands } from '../../src-main/faces/cli/commands'
import { flagsOf } from '../../src-main/faces/cli/flags'
import { CHECKOUT } from '../support/projects'

const pagesIn = (folder: string) =>
  readdirSync(join(CHECKOUT, folder), { encoding: 'utf8', recursive: folder !== '.' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(CHECKOUT, folder, name))
const prose = (file: string) => readFileSync(file, 'utf8').replace(/^```.*?^```/gms, '')
const linksIn = (file: string) =>
  [
    ...prose(file)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g),
  ].map(([, path, anchor]) => ({
    target: path ? join(dirname(file), path) : file,
    anchor,
  }))
const anchorsIn = (file: string) =>
  [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  )

test('every link in the manual leads somewhere', () => {
  const broken = [...pagesIn('.'), ...pagesIn('docs')].flatMap((page) =>
    linksIn(page)
      .filter(({ target, anchor }) => !existsSync(target) || (anchor && !anchorsIn(target).includes(anchor)))
      .map((link) => ({ page, ...link })),
  )
  expect(broken).toEqual([])
})

test('the README lists every page', () => {
  const listed = linksIn(join(CHECKOUT, 'README.md')).map(({ target }) => target)
  expect(pagesIn('docs').filter((page) => !listed.includes(page))).toEqual([])
})

test('the list of commands is current; "npm run record:release" rewrites it', async () => {
  const declared = await Promise.all(commands.map(flagsOf))
  const rows = commands.map((command, n) => {
    const flags = [...declared[n].map(({ syntax }) => syntax), ...(command.writes ? ['--dry-run'] : [])]
    const cells = [
      `\`${usageOf(command).replace(' [root]', '')}\``,
      command.summary,
      flags.map((flag) => `\`${flag}\``).join(' '),
    ]
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`
  })
  const file = join(CHECKOUT, 'docs/reference/commands.md')
  const current = readFileSync(file, 'utf8').replace(/(?<=\| Flags \|\n.*\n)(?:\|.*\n)*/, () => rows.join(''))
  if (process.env.npm_lifecycle_event === 'record:release') writeFileSync(file, current)
  expect(readFileSync(file, 'utf8')).toBe(current)
  expect(current).toContain(rows[0])
})
