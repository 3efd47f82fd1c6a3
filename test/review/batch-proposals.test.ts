import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Fields } from '../../src-main/notes/front-matter/serialize'
import { Draft } from '../../src-main/project/changes/draft'
import { hasProposedTriggers, proposeTriggers } from '../../src-main/subjects/editing/batch-proposals'
import { describeVerdict, reviewText } from '../../src-main/subjects/review/text'
import { note, VAULT } from '../support/projects'
import { ANNA, vaultWith } from './support'

const TRIGGERS = {
  a: { keywords: ['重试', 'a: "b"'] },
  b: { applies_when: { path_prefixes: ['src/**/*.ts'] } },
  c: { keywords: ['логи'] },
}

function vaultWithRules() {
  const vault = vaultWith({ ...note('rule', 'a'), ...note('rule', 'b'), ...note('rule', 'c') })
  const { project } = vault
  async function proposeAll(triggers: Record<string, Fields> = TRIGGERS) {
    const draft = new Draft(vault.root)
    const id = await project.read(() =>
      proposeTriggers(
        { project, draft, actor: { kind: 'agent', name: 'codex' }, now: new Date() },
        Object.entries(triggers).map(([target, fields]) => ({ note: project.requireNode(target), fields })),
      ),
    )
    const { files } = draft.finish('')
    for (const { path, after } of files) vault.write({ [path]: after ?? '' })
    return { id, paths: files.map(({ path }) => path) }
  }
  return { ...vault, proposeAll, waiting: () => project.read(() => [...hasProposedTriggers(project)]) }
}

test('triggers for many notes are one file and one item, which follows a renamed note', async () => {
  const vault = vaultWithRules()
  const { id, paths } = await vault.proposeAll()
  expect(paths).toEqual([`${VAULT}/proposals/${id}.md`])
  expect(await vault.proposeAll()).toEqual({ id, paths: [] })
  await vault.call('rename', { id: 'c', newId: 'd' })
  expect(await vault.waiting()).toEqual(['a', 'b', 'd'])

  const review = await vault.call('review')
  expect(review.items).toMatchObject([{ kind: 'edit', ids: [id, 'a', 'b', 'd'] }])
  expect(review.items[0].edits.map(({ rule }) => rule?.triggers.paths)).toEqual([undefined, ['src/**/*.ts'], undefined])
  expect(reviewText(review)).toMatch(/d, keywords: .*логи/)
  expect((await vault.call('show', { id })).node.body).toContain('src/**/*.ts')

  expect((await vault.call('accept', { id })).action).toMatchObject({ node_ids: ['a', 'b', 'd'], left: [] })
  expect(await vault.node('a')).toMatchObject(TRIGGERS.a)
  expect(await vault.node('b')).toMatchObject(TRIGGERS.b)
  expect((await vault.call('review')).items).toEqual([])
  expect(await vault.waiting()).toEqual([])
})

test('a note that changed or vanished stays in review, and the rest apply', async () => {
  const vault = vaultWithRules()
  const { id } = await vault.proposeAll()
  vault.write({ ...note('rule', 'a', { keywords: ['mine'] }) })
  rmSync(join(vault.root, `${VAULT}/rules/c.md`))

  const accepted = await vault.call('accept', { id })
  expect(accepted.action).toMatchObject({ node_ids: ['b'], left: [{ id: 'a' }, { id: 'c' }] })
  expect(describeVerdict(accepted, id)).toContain('Left in review')
  expect((await vault.node('a')).keywords).toEqual(['mine'])
  expect((await vault.call('review')).items).toMatchObject([
    { edits: [{ conflicts: ['keywords'] }, { missing: true }], actions: [{ action: 'reject' }, { force: true }] },
  ])
  expect(await vault.dispatch('accept', { id })).toMatchObject({ error: { code: 'conflict' } })

  await vault.call('accept', { id, force: true })
  expect(await vault.node('a')).toMatchObject(TRIGGERS.a)
  await vault.call('reject', { id })
  expect((await vault.call('review')).items).toEqual([])
})

test("approving a branch names what it left out, and the branch's summary names who accepted", async () => {
  const vault = vaultWithRules()
  vault.commit()
  await vault.proposeAll()
  vault.write(note('rule', 'a', { keywords: ['mine'] }))
  expect((await vault.call('approve', { since: 'HEAD' }, ANNA)).skipped).toMatchObject([{ id: 'a' }])
  expect((await vault.call('review', { since: 'HEAD' })).branch?.accepted_edits).toMatchObject([
    { target: 'b', by: 'Анна' },
    { target: 'c', by: 'Анна' },
  ])
})

test('a batch that was damaged by hand is reported, and nothing of it applies', async () => {
  const vault = vaultWithRules()
  const { id, paths } = await vault.proposeAll()
  vault.write({ [paths[0]!]: vault.read(paths[0]!).replace('target: b', 'aim: b') })
  expect(await vault.dispatch('accept', { id })).toMatchObject({ ok: false })
  expect(JSON.stringify(await vault.call('lint'))).toContain('Item 2 of')
})
