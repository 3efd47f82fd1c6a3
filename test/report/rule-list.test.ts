import { expect, test } from 'vitest'
import { DEMO, note, profile, scratchProject } from '../support/projects'

async function withHistory() {
  const project = scratchProject({
    ...profile(),
    ...note('rule', 'rule-clock', { keywords: ['clock', 'time'], source_evidence: ['src/clock.js'] }),
    'api/AGENTS.md': '# API\n\n- Give every request a timeout.\n- Be kind.\n',
    'src/clock.js': 'now()\n',
  })
  project.git('init', '-q')
  project.commit('Begin')
  project.write({ 'api/a.js': 'start()\n  fetch(url)\n', 'src/outside.js': 'fetch(url)\n' })
  project.commit('Call out')
  project.write({ 'api/a.js': 'start()\n' })
  project.commit('Stay in')
  const listed = async () => (await project.call('ruleList')).rules
  const save = async ({ id, terms }, change) =>
    project.call('saveRule', { id, seen: terms, terms: { ...terms, ...change } })
  return { ...project, listed, save }
}

const shown = ({ listed }) => listed.map(({ commit, lines }) => [commit.subject, lines])

test('unsaved triggers hit added and removed lines within their scope, and a check only added ones', async () => {
  const { call, listed } = await withHistory()
  const { id } = (await listed())[1]
  const lines = [{ path: 'api/a.js', text: 'fetch(url)' }]
  const hits = await call('triggerHits', { id, paths: [], code: ['fetch(', 'axios'], requests: [] })
  expect(hits).toMatchObject({ basis: 'commits', tried: 3, fired: 2 })
  expect(hits.triggers).toEqual([
    { text: 'fetch(', fired: 2 },
    { text: 'axios', fired: 0 },
  ])
  expect(shown(hits)).toEqual([
    ['Stay in', lines],
    ['Call out', lines],
  ])
  for (const check of [{ regex: 'fetch\\(' }, { pattern: 'fetch($URL)' }])
    expect(shown(await call('checkHits', { id, check }))).toEqual([['Call out', lines]])
  expect(await call('checkHits', { id, check: { regex: '(' } })).toMatchObject({ fired: 0 })
  expect((await call('ruleReach')).rules).toEqual([{ id: 'rule-clock', fired: 1, tried: 3 }])
})

test('saving a note or a passage is one change, which refuses what is stale or cannot run', async () => {
  const { call, listed, save, snapshot } = await withHistory()
  const before = snapshot()
  for (const rule of (await listed()).slice(0, 2)) {
    const change = { code: ['fetch('], keywords: ['clock'], strong: true, checks: [{ regex: 'fetch\\(' }] }
    await expect(save(rule, { ...change, checks: [{ regex: '(' }] })).rejects.toThrow('checks[0]')
    await expect(save(rule, { paths: ['../x'] })).rejects.toThrow('leaves the project')
    const saved = await save(rule, change)
    expect((await listed()).find(({ id }) => id === rule.id)).toMatchObject({ terms: change, standing: 'triggered' })
    await expect(save(rule, { code: ['other'] })).rejects.toMatchObject({ code: 'stale' })
    await call('undo', { change: saved.change.id })
    expect(snapshot()).toEqual(before)
  }
})

test("without a history, rules are tried on today's files", async () => {
  const { call } = scratchProject({}, DEMO)
  const [{ rules }, reach] = [await call('ruleList'), await call('ruleReach')]
  const idle = reach.rules
    .filter(({ fired }) => fired === 0)
    .map(({ id }) => rules.find((rule) => rule.id === id).title)
  expect([reach.basis, idle]).toEqual(['files', ["Keep the fax gateway's cover sheet to one page."]])
})

test('a list with an item that cannot be read is not written anew, and a key keeps its spelling', async () => {
  const path = '.project-knowledge/rules/css.md'
  const text =
    '---\nid: css\ntype: rule\napplies_when:\n  Commands: [sass]\n  code:\n    - color\n    - !important\n---\n'
  const { call, read } = scratchProject({ [path]: text })
  const [{ terms }] = (await call('ruleList')).rules
  const save = (change: object) => call('saveRule', { id: 'css', seen: terms, terms: { ...terms, ...change } })
  await expect(save({ code: ['color', 'margin'] })).rejects.toThrow('A part of "code" cannot be read')
  await save({ commands: ['less'] })
  expect(read(path)).toBe(text.replace('sass', 'less'))
})
