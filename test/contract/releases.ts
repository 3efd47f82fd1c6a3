import { join } from 'node:path'
import { CHECKOUT, scratchProject } from '../support/projects'

/** One project for each release, written by that release, beside what it read there. */
export const RELEASES = join(CHECKOUT, 'test/fixtures/releases')

/** Everything that the user stored, as this version reads it from a copy. */
export async function whatIsRead(folder: string) {
  const { call, root, snapshot } = scratchProject({}, folder)
  const before = snapshot()
  const { items } = await call('outline')
  const { sessions } = await call('sessionList')
  const { results } = await call('search', { query: 'mail', limit: 100 })
  const ids = [...items.filter(({ type }) => type !== 'memory'), ...results].map(({ id }) => id)
  const notes = {}
  for (const id of new Set(ids.sort())) notes[id] = (await call('show', { id })).node
  const { issues } = await call('lint')
  const { drifted, unverified } = await call('drift')
  const read = {
    notes,
    sessions: sessions.map(({ id, date, title }) => ({ id, date, title })),
    proposals: (await call('review')).items.flatMap(({ kind, ids, changes }) =>
      kind === 'edit' ? { ids, changes } : [],
    ),
    passages: (await call('ruleList')).rules.flatMap(({ id, type, text, terms }) => (type ? [] : { id, text, terms })),
    views: await call('tableViews'),
    errors: issues.filter(({ severity }) => severity === 'error'),
    drifted,
    unverified,
    isUntouched: JSON.stringify(snapshot()) === JSON.stringify(before),
  }
  return JSON.parse(JSON.stringify(read).replaceAll(root, ''))
}
