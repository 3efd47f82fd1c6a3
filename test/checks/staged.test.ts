import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { gitWith, PATH_WITHOUT_PK, pathWithPk } from '../connect/support'
import { FETCH, projectWith, rule } from './support'

test('--staged reads the index, and only its new lines', async () => {
  const shop = projectWith(rule([FETCH]), { 'a.ts': 'fetch(old)\n', 'b.ts': '' })
  shop.commit()
  shop.write({ 'a.ts': 'fetch(old)\nfetch(staged)\n', 'нов ый.ts': 'fetch(x)\n' })
  shop.git('add', '-A')
  shop.write({ 'a.ts': 'mended()\n', 'b.ts': 'fetch(unstaged)\n' })
  rmSync(join(shop.root, 'нов ый.ts'))
  expect(await shop.places({ staged: true })).toEqual(['a.ts:2', 'нов ый.ts:1'])
})

test('the git hook needs no memory folder, and stops only a strong violation', async () => {
  const shop = projectWith(rule([FETCH], { priority: 'strong' }), rule([{ regex: 'TODO' }, { regex: '(' }], {}, 'weak'))
  shop.commit()
  await shop.call('install', { target: 'git', check: true })
  expect((await shop.call('connections')).connections.at(-1)).toMatchObject({ target: 'git', state: 'connected' })
  const PATH = pathWithPk()
  const commit = (text: string, path = PATH) => {
    shop.write({ 'a.ts': text })
    shop.git('add', 'a.ts')
    return gitWith(path, shop.root, 'commit', '-qm', 'Work')
  }
  expect(commit('// TODO\n').status).toBe(0)
  expect(commit('fetch(a)\n')).toMatchObject({ status: 1, stderr: expect.stringContaining('One client.') })
  expect(commit('fetch(a)\n', PATH_WITHOUT_PK).status).toBe(0)
  expect(commit('fetch(b)\n', pathWithPk('exit 1')).status).toBe(0)
  shop.write({ '.git/MERGE_HEAD': shop.git('rev-parse', 'HEAD~') })
  expect(commit('fetch(c)\n').status).toBe(0)
  await shop.call('uninstall', { target: 'git' })
  expect(shop.exists('.git/hooks/pre-commit')).toBe(false)
})

test.for([{ command: 'git push', regex: 'x' }, { command: 'echo "open' }, { command: 'A=1' }])(
  'lint refuses the command check %j',
  async (check) => {
    expect(await projectWith(rule([{ command: 'git push -f' }, check])).lint()).toMatchObject([
      { code: 'check-invalid' },
    ])
  },
)
