import { spawnSync } from 'node:child_process'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { CHECKOUT, PK_BIN, scratchFolder, scratchProject } from '../support/projects'

/** Runs each shell block of a page that calls pk, as written and in order, in a new project. Gives what each printed. */
function follow(page: string) {
  const { root, git } = scratchProject({ 'AGENTS.md': '- Never log a card number.\n' })
  git('init')
  const home = scratchFolder()
  writeFileSync(join(home, 'pk'), `#!/bin/sh\nexec "${process.execPath}" "${PK_BIN}" "$@"\n`)
  chmodSync(join(home, 'pk'), 0o755)
  const env = { ...process.env, HOME: home, PATH: [home, process.env.PATH].join(delimiter), PK_OWNER_PID: '0' }
  const blocks = [...readFileSync(join(CHECKOUT, page), 'utf8').matchAll(/^```sh\n(.*?)^```/gms)].map(
    ([, text]) => text,
  )
  return blocks
    .filter((block) => !block.startsWith('npm'))
    .map((block) => {
      const { status, stdout, stderr } = spawnSync('sh', ['-ec', block], { cwd: root, env, encoding: 'utf8' })
      expect(status, `${block}\n${stdout}${stderr}`).toBe(0)
      return stdout
    })
}

test('the commands of "Getting started" work as written', { timeout: 180_000 }, () => {
  const [setUp, recorded, asked, connected, hook, brief] = follow('docs/getting-started.md')
  expect(setUp).toContain('Read 1 passage')
  expect(recorded).toContain('pk accept rule-whole-cents')
  expect(asked).toContain('Floats lost a cent')
  expect(connected).toContain('The MCP server answers')
  expect(JSON.parse(hook).hookSpecificOutput.additionalContext).toContain('Floats lost a cent')
  expect(brief).toContain('Show them on the receipt')
})

test("the README's path ends with a note for the agent", () => {
  expect(follow('README.md').join()).toMatch(/AGENTS\.md:1[^]*Never log a card number/)
})
