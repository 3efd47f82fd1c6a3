import { expect, test } from 'vitest'
import { isRejectedByPerson } from '../../src-main/notes/vault/rejection'
import { note, VAULT } from '../support/projects'
import { ANNA, fullPool, INCUBATING, option, vaultWith } from './support'

const EVIDENCE = "source_evidence:\r\n  - path: src/a.ts # the client\r\n    reason: '统一调用'\r\n"
const BODY = '\r\nBefore any heading.\r\n\r\n    indented\r\n'
const HAND_WRITTEN = `---\r\nid: x\r\ntype: option\r\ntitle: X\r\npractice: http\r\n${EVIDENCE}---\r\n${BODY}`

test.each([
  ['promote', 'options', 'reviewed_by'],
  ['verify', 'options', 'verified_by'],
  ['reject', 'incubating/options', 'rejected_by'],
  ['archive', 'incubating/options', 'archived_by'],
] as const)('%s records who did it, keeps evidence and body, and can be undone', async (name, folder, field) => {
  const vault = vaultWith({ [`${VAULT}/options/x.md`]: HAND_WRITTEN, 'src/a.ts': '' })
  const { action } = await vault.call(name, { id: 'x', reason: 'why\nstatus: recorded' }, ANNA)
  expect(action).toMatchObject({ node_id: 'x', to: `${folder}/x.md` })
  expect(await vault.node('x')).toMatchObject({ [field]: 'Анна', problems: [] })
  expect((await vault.node('x')).status).not.toBe('recorded')
  expect(vault.read(`${VAULT}/${action.to}`)).toContain(EVIDENCE)
  expect(vault.read(`${VAULT}/${action.to}`).endsWith(BODY)).toBe(true)
  await vault.call('undo')
  expect(vault.read(`${VAULT}/options/x.md`)).toBe(HAND_WRITTEN)
})

test('restore returns each note to where it was', async () => {
  const vault = vaultWith({ ...fullPool, ...option('new', 1, INCUBATING) })
  await vault.call('reject', { id: 'a' })
  expect(isRejectedByPerson(await vault.node('a'))).toBe(true)
  await vault.call('archive', { id: 'a' })
  await vault.call('linkDuplicate', { id: 'new', other: 'c' })
  await vault.call('supersede', { id: 'b', other: 'c' })
  expect((await vault.node('c')).supersedes).toEqual(['b'])

  await vault.call('decide', { decisions: ['a', 'b', 'new'].map((id) => ({ action: 'restore' as const, id })) })
  expect(await vault.node('a')).toMatchObject({
    source_path: 'options/a.md',
    status: 'active',
    review_status: 'approved',
  })
  expect(await vault.node('new')).toMatchObject({
    maturity: 'incubating',
    review_status: 'pending',
    duplicate_of: null,
  })
  expect([(await vault.node('b')).superseded_by, (await vault.node('c')).supersedes]).toEqual([null, []])
})

test.each([
  [{ action: 'reject', id: 'project-current' }, 'invalid-input', /profile/],
  [{ action: 'archive', id: 'project-current' }, 'invalid-input', /profile/],
  [{ action: 'promote', id: 'nope' }, 'not-found', /nope/],
  [{ action: 'promote', id: '../a' }, 'invalid-input', /cannot be an id/],
  [{ action: 'promote', id: 'c' }, 'invalid-input', /archived/],
  [{ action: 'link-duplicate', id: 'a', other: 'a' }, 'invalid-input', /itself/],
  [{ action: 'link-duplicate', id: 'a', other: 'nope' }, 'not-found', /nope/],
  [{ action: 'supersede', id: 'a', other: 'c' }, 'invalid-input', /cannot take/],
  [{ action: 'restore', id: 'a' }, 'invalid-input', /nothing to restore/],
  [{ action: 'verify', id: 'a', verifiedAt: 'soon' }, 'invalid-input', /verifiedAt/],
  [{ action: 'verify', id: 'a', verifiedAt: '2999-01-01' }, 'invalid-input', /future/],
  [{ action: 'promote', id: 'torn' }, 'conflict', /merge conflict/],
  [{ action: 'verify', id: 'torn' }, 'conflict', /merge conflict/],
  [{ action: 'verify', id: 'gone' }, 'refused', /missing: src\/gone.ts\.$/],
  [{ action: 'reject', id: 'b' }, 'conflict', /already exists/],
] as const)('%j is refused, and takes the whole list with it', async (decision, code, message) => {
  const vault = vaultWith({
    ...fullPool,
    ...option('b', 1, INCUBATING),
    ...note('rule', 'torn', INCUBATING, '<<<<<<< HEAD\nOurs.\n=======\nTheirs.\n>>>>>>> other'),
    ...option('gone', 1, { source_evidence: ['src/gone.ts', 'src', 'dist/out.js'] }),
    'src/a.ts': '',
  })
  const before = vault.snapshot()
  const answer = await vault.dispatch('decide', { decisions: [{ action: 'archive', id: 'c' }, decision] })
  expect(answer).toMatchObject({ error: { code, message: expect.stringMatching(message) } })
  expect(vault.snapshot()).toEqual(before)
})

test('an agent can look but not decide', async () => {
  const vault = vaultWith(fullPool)
  const agent = { actor: { kind: 'agent' } } as const
  for (const name of ['accept', 'promote', 'verify', 'restore', 'govern', 'decide', 'approve'] as const) {
    expect(await vault.dispatch(name, undefined, agent)).toMatchObject({ error: { code: 'refused' } })
  }
  expect(await vault.call('review', {}, agent)).toEqual({ items: [] })
})

test('an accepted edit changes its fields, adds to the evidence, and keeps what was written meanwhile', async () => {
  const vault = vaultWith({ [`${VAULT}/options/x.md`]: HAND_WRITTEN })
  const fields = { base_score: 80, title: 'X', source_evidence: ['src/a.ts', 'src/b.ts'] }
  const { id } = await vault.propose('x', fields)
  expect((await vault.propose('x', fields)).id).toBe(id)
  expect((await vault.call('show', { id })).node.body).toContain('base_score: 80')
  vault.write({ [`${VAULT}/options/x.md`]: HAND_WRITTEN.replace('title: X', 'title: Y') })

  await vault.call('accept', { id })
  const added = `${EVIDENCE}  - src/b.ts\r\nbase_score: 80\r\nsession_refs:\r\n  - session-1\r\n`
  expect(vault.read(`${VAULT}/options/x.md`)).toBe(
    HAND_WRITTEN.replace('title: X', 'title: Y').replace(EVIDENCE, added),
  )
  expect((await vault.call('review')).items).toEqual([])
  await expect(vault.call('reject', { id })).rejects.toThrow(/already accepted/)
})

test('an edit whose field changed meanwhile needs force, and a rejected one keeps its file', async () => {
  const vault = vaultWith(option('a', 10))
  const { id, path } = await vault.propose('a', { base_score: 20 })
  vault.write(option('a', 15))
  expect((await vault.call('review')).items).toMatchObject([
    { kind: 'edit', ids: [id, 'a'], conflicts: ['base_score'], changes: [{ before: 15, after: 20 }] },
  ])
  await expect(vault.call('accept', { id })).rejects.toThrow(/changed in: base_score/)
  await vault.call('reject', { id }, ANNA)
  expect(vault.read(path)).toMatch(/status: rejected[^]*reviewed_by: Анна/)
  await vault.call('accept', { id, force: true })
  expect((await vault.node('a')).base_score).toBe(20)
})

test('a new summary does not silently replace a Summary section that a person rewrote', async () => {
  const vault = vaultWith(option('a', 10, { summary: 'Old.' }))
  const { id } = await vault.propose('a', { summary: 'New.' })
  vault.write({ [`${VAULT}/options/a.md`]: `${vault.read(`${VAULT}/options/a.md`)}\nMy own words.\n` })
  await expect(vault.call('accept', { id })).rejects.toThrow(/summary_section/)
})

test('a broken proposal is one lint finding, and no note', async () => {
  const file = `${VAULT}/proposals/broken.md`
  const vault = vaultWith({ ...fullPool, [file]: '---\ntarget: a\nchanges:\n  id: b\n---\n' })
  const { issues } = await vault.call('lint')
  expect(issues.filter((issue) => issue.file === file)).toMatchObject([{ code: 'invalid-field', line: 3 }])
  expect(vault.project.vault.note('broken')).toBeUndefined()
})
