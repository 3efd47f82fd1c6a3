import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newNoteText } from '../../src-main/subjects/editing/templates'
import { DEMO, scratchProject, VAULT } from '../support/projects'
import { TOKEN } from '../support/secrets'
import { FETCH, projectWith, rule, typedRule } from './support'

const CALL = 'fetch(url)\n'

test('only stable rules in force count, and only on their paths', async () => {
  const { call } = projectWith(
    rule([{ ...FETCH, paths: ['src/**'], except: ['src/api/client.ts'] }], { priority: 'strong' }),
    rule([FETCH], { maturity: 'incubating' }, 'proposed'),
    rule([FETCH], { review_status: 'rejected' }, 'rejected'),
    rule([FETCH], { status: 'archived' }, 'archived'),
    rule([FETCH], { superseded_by: 'r' }, 'superseded'),
    {
      'src/a.ts': `\n  ${CALL}`,
      'src/api/client.ts': CALL,
      'lib/b.ts': CALL,
      'src/made.ts': CALL,
      '.gitignore': 'made.ts',
    },
  )
  expect(await call('check')).toMatchObject({
    violations: [
      {
        node_id: 'r',
        path: 'src/a.ts',
        line: 2,
        column: 3,
        message: FETCH.message,
        reason: 'One client.',
        severity: 'error',
      },
    ],
    issues: [],
    summary: { rules: 1, checks: 1, files: 1, errors: 1, warnings: 0 },
  })
})

test('since reports only new lines: committed, unsaved to git, or in a new file', async () => {
  const old = `${CALL}a()\nb()\nc()\nfetch(\n  one,\n)\n`
  const { write, commit, git, places } = projectWith(rule([FETCH]), {
    'edited.ts': old,
    'renamed 旧.ts': `${old}// renamed\n`,
    'endings.ts': old,
    'same.ts': old,
  })
  commit()
  git('checkout', '-b', 'topic')
  git('mv', 'renamed 旧.ts', 'moved 新.ts')
  write({ 'edited.ts': `fetch(added)\n${old}`, 'endings.ts': old.replaceAll('\n', '\r\n') })
  commit()
  git('checkout', 'main')
  write({ 'same.ts': '' })
  commit()
  git('checkout', 'topic')
  write({ 'edited.ts': `fetch(added)\n${old.replace('one', 'two')}`, 'new.ts': CALL })
  expect(await places({ since: 'main' })).toEqual(['edited.ts:1', 'edited.ts:6', 'new.ts:1'])
  expect(await places({ uncommitted: true, files: ['edited.ts', 'same.ts'] })).toEqual(['edited.ts:6'])
})

test('since works in a project below the root of its repository', async () => {
  const inner = Object.entries({ ...rule([FETCH]), 'a.ts': CALL }).map(([path, text]) => [`shop/${path}`, text])
  const { write, commit, pk } = projectWith(Object.fromEntries(inner))
  commit()
  write({ 'shop/a.ts': `${CALL}fetch(other)\n` })
  expect(pk('check', 'shop', '--since', 'HEAD', '--format', 'github').stdout.split('\n')).toEqual([
    '::warning file=shop/a.ts,line=2,col=1,endColumn=12,title=r::Call the shared client.%0AOne client.',
    '',
    expect.stringContaining('1 violation'),
    '',
  ])
})

test('a hook checks the files that it names, and any odd path is harmless', async () => {
  const files = { 'a.ts': CALL, 'b.ts': CALL, 'lib/c.ts': CALL, 'made.ts': CALL, '.gitignore': 'made.ts' }
  const { root, call, places } = projectWith(rule([FETCH, { regex: 'x', paths: ['none'] }]), files)
  const named = [join(root, 'a.ts'), 'made.ts', 'gone.ts', '../outside.ts', 'a.ts/x', `${VAULT}/rules/r.md`]
  expect(
    await call('check', { files: named, uncommitted: true }, { face: 'cli', actor: { kind: 'agent' } }),
  ).toMatchObject({
    violations: [{ path: 'a.ts' }],
    issues: [],
  })
  expect(await places({ files: ['lib', 'b.ts'] })).toEqual(['b.ts:1', 'lib/c.ts:1'])
})

test('a slow regex is stopped and named, and the other checks finish', async () => {
  const { call } = projectWith(typedRule('checks:\n  - message: m\n    regex: (a+)+$\n  - regex: b'), {
    'one.txt': `${'a'.repeat(60)}b`,
    'two.txt': `${'a'.repeat(60)}b`,
  })
  expect(await call('check')).toMatchObject({
    violations: [{ path: 'one.txt' }, { path: 'two.txt' }],
    issues: [
      { code: 'check-too-slow', node_id: 'r', line: 6, message: expect.stringMatching(/\(a\+\)\+\$.*one\.txt/) },
    ],
    summary: { errors: 1 },
  })
  expect(await call('check', { timeLimitMs: 50 })).toMatchObject({ complete: false, issues: [] })
})

test('a rule that cannot be read, or a file too large to search, is said', async () => {
  const broken = typedRule('checks: [\n  b: {')
  const { call } = projectWith(broken, rule([{ regex: 'x' }], {}, 'other'), { 'big.txt': 'x'.repeat(3_000_000) })
  expect(await call('check')).toMatchObject({
    issues: [{ code: 'syntax-error', file: `${VAULT}/rules/r.md` }],
    skipped: [{ path: 'big.txt', reason: expect.stringContaining('2 MiB') }],
  })
})

test('a credential that a check finds is not printed', async () => {
  const lines = [`key = ${TOKEN}`, `ghp_ ${'word '.repeat(27)}${TOKEN} more`]
  const { violations } = await projectWith(rule([{ regex: 'ghp_' }]), { 'a.env': lines.join('\n') }).call('check')
  expect(violations).toHaveLength(2)
  expect(JSON.stringify(violations)).not.toContain(TOKEN.slice(4, 12))
})

test('the exit code follows the priority, --strict and bad usage', () => {
  const { pk, write } = projectWith(rule([FETCH]), { 'a.ts': CALL })
  expect(pk('check')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/One client\.[^]*a\.ts:1:1 +fetch\(url\)/),
  })
  expect(pk('check', '--strict').status).toBe(1)
  write(rule([FETCH], { priority: 'strong' }))
  expect(pk('check', '--json')).toMatchObject({ status: 1, stdout: expect.stringContaining('"violations"') })
  expect(pk('check', '--since', 'main')).toMatchObject({ status: 2, stderr: expect.stringContaining('not in a git') })
  expect(pk('check', '--file', 'typo.ts').status).toBe(2)
})

test("the demo's checks pass, and catch what they forbid", async () => {
  const { call, write } = scratchProject({}, DEMO)
  expect(await call('check')).toMatchObject({ violations: [], issues: [], summary: { checks: 7 } })
  write({ 'src/new.ts': 'console.log(passenger, Date.now())\n' })
  expect((await call('check')).summary).toMatchObject({ errors: 1, warnings: 1 })
})

test.each(['en', 'zh', 'ru'] as const)('the example in the %s template works once uncommented', async (language) => {
  const text = newNoteText('rule', language, { id: 'r', title: 'T', maturity: 'stable' })
  const { places } = projectWith({ [`${VAULT}/rules/r.md`]: text.replace(/^# (?=checks:| )/gm, ''), 'src/a.ts': CALL })
  expect(await places()).toEqual(['src/a.ts:1'])
})
