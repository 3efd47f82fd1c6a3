import { spawnSync } from 'node:child_process'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { commitAll } from '../support/git'
import { CHECKOUT, PK_BIN, scratchFolder, scratchProject } from '../support/projects'

const GUIDE = 'docs/guides/getting-started.md'

function blocksOf(page: string, language: string) {
  const fenced = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')
  return [...readFileSync(join(CHECKOUT, page), 'utf8').matchAll(fenced)].map(([, text]) => text)
}

/** A shell in a new project that has the guide's AGENTS.md. Gives what each script printed. */
function shell() {
  const { root, git } = scratchProject({ 'AGENTS.md': blocksOf(GUIDE, 'markdown')[0], 'src/cart.ts': '' })
  git('init')
  commitAll(root, 'Begin')
  const home = scratchFolder()
  writeFileSync(join(home, 'pk'), `#!/bin/sh\nexec "${process.execPath}" "${PK_BIN}" "$@"\n`)
  chmodSync(join(home, 'pk'), 0o755)
  const env = { ...process.env, HOME: home, PATH: [home, process.env.PATH].join(delimiter), PK_OWNER_PID: '0' }
  return (script: string) => {
    const { status, stdout, stderr } = spawnSync('sh', ['-ec', script], { cwd: root, env, encoding: 'utf8' })
    expect(status, `${script}\n${stdout}${stderr}`).toBe(0)
    return stdout
  }
}

test('the commands of "Getting started" work as written', { timeout: 180_000 }, () => {
  const [setUp, curated, hook, remembered, brief] = blocksOf(GUIDE, 'sh').map(shell())
  expect(setUp).toContain('Read 2 passages')
  expect(curated).toContain('Keep money in whole cents')
  expect(JSON.parse(hook).hookSpecificOutput.additionalContext).toContain('Use the logger')
  expect(remembered).toContain('command:npm install')
  expect(brief).toContain('Show them on the receipt')
})

test("the README's loop prints what it shows, and the translations show the same", () => {
  const [loop] = blocksOf('README.md', 'console')
  const run = shell()
  for (const [, command, shown] of loop.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const parts = shown.split(/…\n?/).map(RegExp.escape)
    expect(run(command)).toMatch(new RegExp(`^${parts.join('[^]*')}$`))
  }
  const bare = (text: string) => text.replace(/ # .*/g, '')
  for (const page of ['README.zh.md', 'README.ru.md']) expect(bare(blocksOf(page, 'console')[0])).toBe(bare(loop))
})
