import { readFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { LANGUAGES } from '../../src-main/base/language'
import { readContext } from '../../src-main/notes/memory/context'
import { readQuestions } from '../../src-main/notes/memory/questions'
import { readTask } from '../../src-main/notes/memory/task'
import { timelineOf } from '../../src-main/subjects/sessions/timeline'
import { CHECKOUT, DEMO, profile, scratchProject, VAULT } from '../support/projects'
import { TOKEN } from '../support/secrets'

const M = '.project-memory'
const entry = (date, title) =>
  `## ${date} — ${title}\n\n- Request: a\n- Done: 完成 ${title}  \n- Verified: c\n- Not done: d\n- Next: e\n`
const entries = (count) => Array.from({ length: count }, (_, n) => entry(`2026-0${n ? 5 : 4}-01`, `Work${n} a|b`))

async function withMemory(files = {}) {
  const shop = scratchProject(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${M}/${name}`, text as string])),
  )
  await shop.call('init', { only: 'memory', lang: 'en' })
  return { ...shop, issues: async () => (await shop.call('memoryCheck')).issues }
}

describe('init', () => {
  test.each(LANGUAGES)('a fresh folder in %s is empty and clean, and a second run changes nothing', async (lang) => {
    const shop = scratchProject()
    await shop.call('init', { only: 'memory', lang })
    expect(shop.exists(VAULT)).toBe(false)
    expect((await shop.call('lint')).issues).toEqual([])
    expect([...shop.project.index.documents('journal'), ...shop.project.index.documents('decision')]).toEqual([])
    expect(readQuestions(shop.read(`${M}/QUESTIONS.md`))).toMatchObject({ questions: [], deferred: [] })
    expect(readTask(shop.read(`${M}/TASK.md`)).task).toMatchObject({ status: 'idle', next: null, updated: null })
    expect(readContext(shop.read(`${M}/CONTEXT.md`)).context).toMatchObject({ name: null, goal: null })
    expect((await shop.call('init', { only: 'memory' })).change).toBeNull()
  })

  test("the user's files stay as they are, and the plain marker is ignored by git", async () => {
    const shop = scratchProject({ 'AGENTS.md': 'Ours', [`${M}/task.md`]: 'status: blocked\r\n' })
    const before = shop.snapshot()
    expect((await shop.call('init')).memoryFiles).not.toContain(`${M}/TASK.md`)
    expect(shop.snapshot()).toMatchObject(before)
    shop.git('init')
    expect(shop.git('check-ignore', `${M}/.in-progress.md`)).toContain('.in-progress.md')
  })

  test('the vault can be made alone', async () => {
    const shop = scratchProject()
    await shop.call('init', { only: 'knowledge' })
    expect(shop.exists(M)).toBe(false)
  })

  test('the demo has the protocol that init writes', () => {
    const template = readFileSync(join(CHECKOUT, 'templates/memory/en/AGENTS.md'), 'utf8')
    expect(readFileSync(join(DEMO, M, 'AGENTS.md'), 'utf8')).toBe(template)
  })
})

describe('check', () => {
  test('a missing journal is an error, a missing task a warning, and settings apply', async () => {
    const shop = await withMemory()
    for (const name of ['SESSIONS', 'TASK']) rmSync(join(shop.root, M, `${name}.md`))
    expect(await shop.issues()).toMatchObject([
      { code: 'memory-missing-file', file: `${M}/SESSIONS.md`, severity: 'error' },
      { code: 'memory-missing-file', file: `${M}/TASK.md`, severity: 'warning' },
    ])
    expect(shop.pk('memory', 'check').status).toBe(1)
    shop.write({ ...profile(), [`${VAULT}/settings.json`]: '{"lint":{"memory-missing-file":"off"}}' })
    expect(await shop.issues()).toEqual([])
  })

  test('a silent marker warns, and fails only a strict check', async () => {
    const shop = await withMemory({ '.in-progress.md': 'status: open\n' })
    expect(await shop.issues()).toEqual([])
    const then = new Date(Date.now() - 3 * 3_600_000)
    utimesSync(join(shop.root, M, '.in-progress.md'), then, then)
    const { status, stdout } = shop.pk('memory', 'check', '--format', 'github')
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^::warning .*memory-stale-marker/)])
    expect(shop.pk('memory', 'check', '--strict').status).toBe(1)
  })

  test.each(['.in-progress.md', '.env', 'archive/2026-01.md', 'notes/deep/a.txt', 'pending/a.md'])(
    'a secret in %s is found at its line, and a commit hash is not one',
    async (name) => {
      const shop = await withMemory({ [name]: `Fixed in ${'b1f3046160'.repeat(4)}\nUse ${TOKEN}\npassword: hunter2\n` })
      const found = (await shop.issues()).filter(({ code }) => code === 'secret')
      expect(found).toMatchObject([2, 3].map((line) => ({ file: `${M}/${name}`, line, severity: 'error' })))
    },
  )

  test('the age of a committed context comes from git, until it is edited', async () => {
    const shop = await withMemory({ 'SESSIONS.md': entry('2020-03-01', 'Work') })
    expect(await shop.issues()).toEqual([])
    vi.stubEnv('GIT_COMMITTER_DATE', '2020-01-01T12:00:00Z')
    onTestFinished(() => void vi.unstubAllEnvs())
    for (const args of [['init'], ['add', M], ['commit', '-m', 'Start']]) shop.git(...args)
    expect(await shop.issues()).toMatchObject([{ code: 'memory-stale-context' }])
    shop.write({ [`${M}/CONTEXT.md`]: '# Context\n' })
    expect(await shop.issues()).toEqual([])
  })
})

describe('rotate', () => {
  test.each(['\n', '\r\n'])('keeps the last 8, and the rest keep their bytes, ids and order (%j)', async (eol) => {
    const all = entries(11).map((text) => text.replaceAll('\n', eol))
    const head = '# Archive Index\n\n| Date | Session Title | Month File |\n|---|---|---|\n'
    const shop = await withMemory({
      'SESSIONS.md': [`# Journal${eol}`, ...all].join(eol),
      'archive/INDEX.md': `${head}| *(entries added manually as sessions are rotated)* |`,
    })
    expect(await shop.issues()).toMatchObject([{ code: 'memory-long-journal' }])
    const ids = () => timelineOf(shop.project).map(({ id }) => id)
    const before = { ids: ids(), files: shop.snapshot() }
    expect((await shop.call('memoryRotate', {}, { dryRun: true })).archived).toHaveLength(3)
    expect(shop.snapshot()).toEqual(before.files)

    await shop.call('memoryRotate')
    expect(shop.read(`${M}/SESSIONS.md`)).toBe([`# Journal${eol}`, ...all.slice(3)].join(eol))
    expect(shop.read(`${M}/archive/2026-05.md`)).toBe([`# 2026-05${eol}`, all[1], all[2]].join(eol))
    const row = (n, month) => `| ${month}-01 | Work${n} a\\|b | [${month}.md](${month}.md) |\n`
    expect(shop.read(`${M}/archive/INDEX.md`)).toBe(head + row(0, '2026-04') + row(1, '2026-05') + row(2, '2026-05'))
    expect(await shop.issues()).toEqual([])
    expect(ids()).toEqual(before.ids)
    expect(JSON.stringify(await shop.call('search', { query: 'Work0' }))).toContain('archive/2026-04.md')
    expect((await shop.call('memoryRotate')).change).toBeNull()
  })

  test('appends to a month file, and takes the rule below an entry along', async () => {
    const old = `# April\n\n${entry('2026-04-01', 'Old').trimEnd()}`
    const shop = await withMemory({ 'SESSIONS.md': entries(9).join('\n---\n\n'), 'archive/2026-04.md': old })
    await shop.call('memoryRotate')
    expect(shop.read(`${M}/archive/2026-04.md`)).toBe(`${old}\n\n${entries(1)[0]}\n---\n`)
    expect(shop.read(`${M}/SESSIONS.md`)).toBe(entries(9).slice(1).join('\n---\n\n'))
  })

  test('refuses a journal with a conflict', async () => {
    const shop = await withMemory({ 'SESSIONS.md': `<<<<<<< a\n${entries(9).join('\n')}=======\n>>>>>>> b\n` })
    await expect(shop.call('memoryRotate')).rejects.toMatchObject({ code: 'refused', place: { line: 1 } })
  })

  test('folds in what a merged branch left pending', async () => {
    const shop = await withMemory({ 'SESSIONS.md': entries(8).join('\n') })
    for (const args of [['init'], ['add', M], ['commit', '-m', 'Start'], ['switch', '-c', 'topic']]) shop.git(...args)
    await shop.call('sessionEnd', { done: 'Worked on the branch' })
    shop.git('switch', 'main')
    const { folded, archived } = await shop.call('memoryRotate')
    expect([folded.length, archived.length, shop.exists(folded[0]!)]).toEqual([1, 1, false])
    expect(shop.read(`${M}/SESSIONS.md`)).toContain('Worked on the branch')
  })

  test('refuses on a side branch unless forced', async () => {
    const shop = await withMemory({ 'SESSIONS.md': entries(9).join('\n') })
    for (const args of [['init'], ['add', M], ['commit', '-m', 'Start'], ['switch', '-c', 'topic']]) shop.git(...args)
    await expect(shop.call('memoryRotate')).rejects.toThrow(/side branch/)
    expect((await shop.call('memoryRotate', { force: true })).archived).toHaveLength(1)
  })
})
