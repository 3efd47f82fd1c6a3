import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLIENT_IDS, type ClientId } from '../../src-main/clients/clients'
import { filesLoadedBy } from '../../src-main/subjects/instructions/loaded-files'
import { JOURNAL, profile, scratchProject, type Files } from '../support/projects'
import { repository } from './support'

const blocksOf = (root: string, client: ClientId) =>
  [...filesLoadedBy(root, client).values()].join().split('## Project knowledge').length - 1

const AGENTS = { 'AGENTS.md': 'Use tabs.\n' }

test.each<[string, Files, string?]>([
  ['no file', {}],
  ['AGENTS.md', AGENTS],
  ['CLAUDE.md', { 'CLAUDE.md': 'Use tabs.\n' }],
  ['an import', { ...AGENTS, 'CLAUDE.md': '@AGENTS.md\n' }],
  ['a link', AGENTS, 'CLAUDE.md'],
  ['separate files', { ...AGENTS, 'CLAUDE.md': 'Be brief.\n', 'GEMINI.md': 'Be kind.\n' }],
  ['a chain', { ...AGENTS, '.claude/CLAUDE.md': '@../GEMINI.md\n', 'GEMINI.md': '@./AGENTS.md\n' }],
  ["Gemini's own setting", { ...AGENTS, '.gemini/settings.json': '{ "context": { "fileName": "AGENTS.md" } }\n' }],
])('with %s, each connected client loads the block once as others come and go', async (name, files, link) => {
  const { call, root, snapshot } = scratchProject({ ...profile(), [JOURNAL]: '# Journal\n', ...files })
  if (link) symlinkSync('AGENTS.md', join(root, link))
  const before = snapshot()
  for (const order of [CLIENT_IDS, CLIENT_IDS.toReversed()]) {
    const connected = new Set<ClientId>()
    for (const verb of ['install', 'uninstall'] as const) {
      for (const target of order) {
        await call(verb, { target })
        connected[verb === 'install' ? 'add' : 'delete'](target)
        // Copilot CLI also loads GEMINI.md, so it gets a second block where Gemini CLI cannot share the first.
        const isApart = ['CLAUDE.md', 'separate files'].includes(name) && connected.has('gemini')
        for (const client of connected) {
          const allowed = client === 'copilot' && isApart ? [1, 2] : [1]
          expect(allowed, `${client} after ${verb} ${target}`).toContain(blocksOf(root, client))
        }
      }
    }
    expect(snapshot()).toEqual(before)
  }
})

test("a personal install has the block only while the team's files do not give it", async () => {
  const { call, root } = await repository({ ...AGENTS, 'CLAUDE.md': '@AGENTS.md\n' })
  await call('install', { target: 'claude', personal: true })
  for (const verb of ['install', 'uninstall'] as const) {
    await call(verb, { target: 'codex' })
    expect(blocksOf(root, 'claude')).toBe(1)
  }
})
