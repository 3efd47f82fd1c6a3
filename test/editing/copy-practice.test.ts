import { expect, test } from 'vitest'
import { DEMO, note, profile, scratchProject, VAULT } from '../support/projects'

test('every practice of the demo arrives as a pending proposal that adds no lint error, and can be undone', async () => {
  const source = scratchProject({}, DEMO)
  const target = scratchProject(profile())
  const [before, original] = [target.snapshot(), source.snapshot()]
  const practices = (await source.call('outline', {})).items.filter(
    ({ type, state }) => type === 'practice' && state === 'active',
  )
  expect(practices.length).toBeGreaterThan(2)
  for (const { id } of practices) {
    const { paths } = await target.call('copyPractice', await source.call('exportPractice', { id }))
    const { items } = await target.call('review', {})
    expect(paths.filter((path) => !items.some((item) => item.path === path))).toEqual([])
    const { issues } = await target.call('lint', {})
    expect(issues.filter(({ severity, code }) => severity === 'error' || /link|dangling|unknown/.test(code))).toEqual(
      [],
    )
    await target.call('undo', {})
  }
  expect([target.snapshot(), source.snapshot()]).toEqual([before, original])
})

test('a copy overwrites nothing, keeps its own words, and leaves behind what held only at home', async () => {
  const source = scratchProject({
    [`${VAULT}/practices/http.md`]: [
      '---',
      'id: http # ours',
      'type: practice',
      'title: 统一 HTTP',
      'option_ids: [fetch, old]',
      'rules: [shared, local]',
      'supersedes: [shared]',
      'verified_by: Someone',
      'team: payments',
      'source_evidence: [src/both.ts, src/only.ts]',
      '---',
      'See [[fetch]], [[shared]], [[local|our rule]] and `[[local]]`.',
      '',
    ].join('\r\n'),
    ...note('option', 'fetch', { practice: 'http', recommended: true }),
    ...note('option', 'old', { practice: 'http', review_status: 'rejected' }),
  })
  const target = scratchProject({
    ...note('practice', 'http'),
    ...note('option', 'fetch', { practice: 'http' }),
    ...note('rule', 'shared'),
    'src/both.ts': '',
  })
  const before = target.snapshot()
  const parcel = { ...(await source.call('exportPractice', { id: 'http' })), origin: 'shop' }
  const { paths } = await target.call('copyPractice', parcel)

  expect(paths).toEqual(
    ['practices/http-shop.md', 'options/fetch-shop.md'].map((path) => `${VAULT}/incubating/${path}`),
  )
  expect(target.snapshot()).toMatchObject(before)
  expect((await target.call('show', { id: 'fetch-shop' })).node).toMatchObject({ practice: 'http-shop' })
  const [practice = '', option] = paths.map(target.read)
  for (const kept of ['id: http-shop # ours', 'option_ids: [fetch-shop]', 'rules: [shared]', 'team: payments'])
    expect(practice).toContain(kept)
  expect(practice).toContain('source_evidence: [src/both.ts]')
  expect(practice).toContain('See [[fetch-shop]], [[shared]], our rule and `[[local]]`.')
  expect(practice).toContain('## Evidence in shop\r\n\r\n- `src/only.ts`\r\n')
  expect(practice).not.toMatch(/supersedes|verified_by|[^\r]\n/)
  expect(option).not.toContain('recommended')

  await expect(target.call('copyPractice', parcel)).rejects.toThrow(/copied before, as .*http-shop\.md/)
  await expect(target.call('copyPractice', { ...parcel, notes: parcel.notes.slice(1) })).rejects.toThrow('practice')
  await expect(source.call('exportPractice', { id: 'fetch' })).rejects.toThrow('No practice')
})
