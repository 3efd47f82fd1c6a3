import { expect, test } from 'vitest'
import { note, scratchProject, VAULT } from '../support/projects'

const OTHER = `${VAULT}/practices/other.md`
const referring = (id: string) =>
  [
    '---',
    'id: other',
    'type: option',
    `rules: ["[[${id}]]", api-v2]   # api stays in a comment`,
    `practice: [[${id}]]`,
    `contexts: api-v2, ${id}`,
    `alternatives:\r\n  - ${id}\r\n  - "[[${id}|api]]"`,
    `preferred_options:\r\n    ${id}: 3`,
    `see_also: "[[${id}]]"`,
    'summary: The api, `[[api]]`',
    'keywords: [api]',
    '---',
    `![[${id}]] [[${id}#H|x]] [[practices/${id}.md]] [y](./${id}.md#h) [[api-v2]] [z](../api.md) api`,
    'Write `[[api]]`.',
    '',
    '~~~sh\r\n[[api]]\r\n~~~',
  ].join('\r\n')

const vault = () =>
  scratchProject({
    ...note('practice', 'api', {}, 'Itself: [[api]]'),
    ...note('practice', 'api-v2'),
    [OTHER]: referring('api'),
    [`${VAULT}/state/usage-index.json`]: '{"api": {"adopted_count": 2}}',
    '.project-memory/TASK.md': 'Finish [[api]]',
  })

test('every relation and link follows a rename, and no other byte changes', async () => {
  const { call, read, exists, snapshot } = vault()
  const before = snapshot()
  const { action } = await call('rename', { id: 'api', newId: 'http' }, { actor: { kind: 'person', name: 'Web team' } })

  expect(action).toMatchObject({ from: 'practices/api.md', to: 'practices/http.md' })
  expect(read(OTHER)).toBe(referring('http'))
  expect(read('.project-memory/TASK.md')).toBe('Finish [[http]]')
  expect(exists(`${VAULT}/practices/api.md`)).toBe(false)
  expect((await call('show', { id: 'http' })).node).toMatchObject({
    body: 'Itself: [[http]]',
    former_ids: ['api'],
    renamed_by: 'Web team',
    usage_stats: { adopted_count: 2 },
  })
  await call('undo')
  expect(snapshot()).toMatchObject(before)
})

test('a rename that changes only letter case keeps the note, and can be taken back', async () => {
  const { call, read } = vault()
  await call('rename', { id: 'api', newId: 'API' })
  expect(read(`${VAULT}/practices/API.md`)).toContain('id: API')
  await call('rename', { id: 'API', newId: 'api' })
  expect(read(OTHER)).toBe(referring('api'))
})

test.each(['con', 'a.', 'x'.repeat(300), '../out', 'a\nb: c', 'api', 'API-v2'])(
  'the id %j is refused, with nothing written',
  async (newId) => {
    const { dispatch, snapshot } = vault()
    const before = snapshot()
    expect(await dispatch('rename', { id: 'api', newId })).toMatchObject({ error: { code: 'invalid-input' } })
    expect(snapshot()).toEqual(before)
  },
)

test('an agent cannot rename', async () => {
  const answer = await vault().dispatch('rename', { id: 'api', newId: 'http' }, { actor: { kind: 'agent' } })
  expect(answer).toMatchObject({ error: { code: 'refused' } })
})

test("links in the project's other Markdown are mended when asked, and undone with the rename", async () => {
  const pages = (id: string) => ({
    'README.md': `[a](${VAULT}/practices/${id}.md#why) [b](practices/api.md) [[api]]\r\n\`[c](${VAULT}/practices/api.md)\`\r\n`,
    'docs/guide.md': `[a]: ../${VAULT}/practices/${id}.md\n`,
  })
  const shop = scratchProject({ ...note('practice', 'api'), ...pages('api') })
  const read = () => Object.fromEntries(Object.keys(pages('')).map((path) => [path, shop.read(path)]))
  expect((await shop.call('rename', { id: 'api', newId: 'http' }, { dryRun: true })).updated).toEqual([])
  const { updated } = await shop.call('rename', { id: 'api', newId: 'http', everywhere: true })
  expect(updated.toSorted()).toEqual(Object.keys(pages('')))
  expect(read()).toEqual(pages('http'))
  await shop.call('undo')
  expect(read()).toEqual(pages('api'))
})
