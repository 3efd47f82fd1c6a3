import { beforeEach, expect, test, vi } from 'vitest'
import { updateSessionFile } from '../../src-main/subjects/sessions/live/update'
import { JOURNAL, note, profile, scratchProject } from '../support/projects'

const at = (time: string) => ({ now: new Date(`2026-03-02T${time}:00`) })
const iso = (time: string) => at(time).now.toISOString()
const MEMORY = { [JOURNAL]: '# Sessions\n' }
const LAYOUTS = [
  ['both folders', { ...profile(), ...MEMORY }],
  ['a memory folder alone', MEMORY],
  ['a vault alone', profile()],
] as const

beforeEach(() => {
  vi.stubEnv('PK_OWNER_PID', '0')
  return () => vi.unstubAllEnvs()
})

test.for(LAYOUTS)("with %s, a day's sessions are in order, and keep their client and request", async ([, files]) => {
  const shop = scratchProject(files)
  shop.commit()
  shop.git('switch', '-c', 'refunds')
  const request = { text: 'ugh just fix it', raw: true }
  await updateSessionFile(
    shop.root,
    'shut',
    {},
    { ...at('08:00'), amend: (file) => ({ ...file, closed: iso('08:00') }) },
  )
  await updateSessionFile(shop.root, 'crashed', { request, agent: 'gemini', note: 'Half' }, at('09:00'))
  await updateSessionFile(shop.root, 'ended', { agent: 'codex' }, at('10:00'))
  await shop.call('sessionEnd', { sessionId: 'ended', done: 'All' }, { ...at('10:30'), actor: { kind: 'agent' } })
  const { brief } = await shop.call('sessionStart', { id: 'running' }, at('13:00'))

  const { items } = await shop.call('timeline', {}, at('13:05'))
  expect(items.map(({ id, started, ended }) => [id, started, ended])).toEqual([
    ['running', iso('13:00'), iso('13:00')],
    ['ended', iso('10:00'), iso('10:30')],
    ['crashed', iso('09:00'), iso('09:00')],
    ['shut', iso('08:00'), iso('08:00')],
  ])
  expect(items[1]?.note ?? items[1]?.past).toMatchObject({ agent: 'codex', branch: 'refunds' })
  expect(items[2]?.past).toMatchObject({ request: request.text, agent: 'gemini', branch: 'refunds' })
  expect(brief).toContain(`Request: ${request.text}`)
  expect(JSON.stringify(shop.snapshot({ generated: true }))).not.toContain(request.text)
  expect(shop.git('status', '--porcelain')).not.toContain('.pk-local')
})

test('a damaged memory of past sessions costs neither a recovery nor the timeline', async () => {
  const shop = scratchProject({ ...MEMORY, '.pk-local/past-sessions.json': '[{"id' })
  await updateSessionFile(shop.root, 's', { agent: 'codex', note: 'Half' })
  await shop.call('sessionRecover')
  expect((await shop.call('timeline')).items).toMatchObject([{ journal: { done: 'Half' }, past: { agent: 'codex' } }])
})

test('what a command tells an agent is kept with its session, and what it tells a person is not', async () => {
  const shop = scratchProject({ ...profile(), ...note('practice', 'retry', { title: 'Retry failed payments' }) })
  const told = async () => (await shop.call('timeline')).items.map(({ local }) => local?.delivered)
  const preflight = (...flags: string[]) => shop.pk('preflight', 'retry failed payments', ...flags)
  await shop.call('sessionStart', { id: 's' })
  preflight()
  expect(await told()).toEqual([[]])
  preflight('--agent')
  expect(await told()).toEqual([['retry']])
  expect((await shop.call('sessionMoments', { id: 's' })).moments).toMatchObject([
    { moment: 'asked', rules: [{ id: 'retry', outcome: 'shown' }] },
  ])

  shop.write({ 'AGENTS.md': '# Rules\n\n- Never call the bank inside a database transaction.\n' })
  shop.pk('preflight', 'call the bank in a database transaction', '--agent')
  const { passages } = await shop.call('timeline')
  expect(passages).toMatchObject([{ path: 'AGENTS.md', title: expect.stringMatching(/^Never call the bank/) }])

  await shop.call('sessionStart', { id: 't' })
  expect(preflight('--agent')).toMatchObject({ status: 0, stderr: '' })
  expect(await told()).toEqual([[], ['retry', passages[0]?.id]])
})
