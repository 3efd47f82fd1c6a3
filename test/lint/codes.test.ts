import { chmodSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { hashOf } from '../../src-main/subjects/instructions/blocks'
import { LINT_CODES } from '../../src-main/subjects/lint/rule-list'
import { translate } from '../../src-renderer/ui/engine-text/translate'
import { splitSentences } from '../../src-renderer/ui/engine-text/wording'
import { CHECKOUT, note, profile, VAULT, type Files } from '../support/projects'
import { TOKEN } from '../support/secrets'
import { at, BODY, json, sound, textOf, vaultWith } from './support'

const p = (fields, body?) => sound('practice', 'p', fields, body)
const o = (fields, body?) => sound('option', 'o', fields, body)
const r = (fields, id = 'r') => sound('rule', id, fields)
const q = (fields) => sound('practice', 'q', fields)
const linking = (link: string) => p({}, `${BODY}\n\n${link}`)
const withLine = (line: string) => at('practices/p.md', textOf(p({})).replace('\n---', `\n${line}\n---`))
const used = (entry, id = 'o') => json('state/usage-index.json', { [id]: entry })
const options = (...ids: string[]) => Object.assign({}, ...ids.map((id) => sound('option', id, { base_score: 9 })))
const verified = (last_verified_at: string, more = {}) => ({ last_verified_at, stale_after_days: 30, ...more })
const memory = (name: string, text: string) => ({ [`.project-memory/${name}.md`]: text })
const triggers = (line: string) => at('triggers/AGENTS.md.triggers', `source "AGENTS.md"\npassage-1 ${line}\n`)
const CONFLICT = '<<<<<<< HEAD\nours\n=======\ntheirs\n>>>>>>> topic\n'
const ENTRY = '## 2026-05-01 - Work\n\n- Request: a\n- Done: b\n- Verified: c\n- Not done: d\n- Next: e\n'
const DECISION = '## 2026-05-01 - Use queues\n\n- Decision: Queues.\n'
const IMPORTED = { imported_from: ['AGENTS.md'], import_hashes: [hashOf({ text: 'Never log tokens.' })] }
const AGE = { last_verified_at: '2026-05-01', stale_after_days: 30, age_days: 31 }

/** For each code: files that raise it, files that just do not, and what the issue must say. */
const CASES: Record<string, [raises: Files, passes: Files, expected?: object]> = {
  'node-missing-evidence': [p({ source_evidence: [] }), profile({ source_evidence: [] }), { node_id: 'p' }],
  'schema-invalid': [
    json('schemas/rule.json', { required: 'tier' }),
    json('schemas/rule.json', { required: ['tier'] }),
  ],
  'schema-missing': [
    note('runbook', 'b', { maturity: 'incubating' }),
    { ...note('runbook', 'b', { maturity: 'incubating' }), ...json('schemas/runbook.json', {}) },
  ],
  'missing-symbol': [
    {
      ...p({ source_evidence: [{ path: 'src/b.ts', symbol: 'Cart.totl', reason: 'Sums.' }] }),
      'src/b.ts': new Uint8Array(Buffer.from('class Cart { total() {} }')),
    },
    {
      ...p({ source_evidence: ['src/b.ts#Cart.total', { path: 'src/b.ts', symbol: 'the sum' }] }),
      'src/b.ts': 'class Cart { total() {} }',
    },
    { evidence_path: 'src/b.ts', fix: { title: 'Change to Cart.total' } },
  ],
  'invalid-glob': [
    r({ applies_when: { path_prefixes: ['a/'.repeat(1001)] } }),
    r({ applies_when: { path_prefixes: ['src/*.@(js|ts)'] } }),
    { node_id: 'r', message: expect.stringContaining('longer than') },
  ],
  'source-unreadable': [
    { 'AGENTS.md': new Uint8Array([0x61, 0xff, 0x62]) },
    { 'AGENTS.md': 'A rule.' },
    { file: 'AGENTS.md' },
  ],
  'check-invalid': [
    r({ checks: [{ language: 'typescript', pattern: 'fetch(' }] }),
    r({ checks: [{ language: 'typescript', pattern: 'fetch($$$ARGS)' }] }),
    { severity: 'error', node_id: 'r' },
  ],
  'check-matches-no-file': [
    r({ checks: [{ regex: 'TODO', paths: ['lib/**'] }] }),
    r({ checks: [{ regex: 'TODO', paths: ['src/**'] }] }),
    { severity: 'warning' },
  ],
  'node-volatile-evidence': [
    profile({ source_evidence: ['src/a.ts', 'docs/x.md', '../out.ts', 'AGENTS.md:3'] }),
    { ...p({ source_evidence: ['docs/x.md'] }), ...json('evidence-policy.json', { allowedPrefixes: ['docs/'] }) },
    { volatile_source_evidence: ['docs/x.md', '../out.ts', 'AGENTS.md:3'] },
  ],
  'node-missing-evidence-path': [
    { ...p({ source_evidence: ['src/a.ts', 'src/old/b.ts', 'gone.ts'] }), 'lib/b.ts': '', 'src/new/b.ts': '' },
    p({ source_evidence: ['src', 'src/a.ts:42', 'src/a.ts#run'] }),
    {
      line: 10,
      missing_source_evidence: ['src/old/b.ts', 'gone.ts'],
      repair_candidates: { 'src/old/b.ts': ['src/new/b.ts', 'lib/b.ts'] },
    },
  ],
  'option-missing-practice': [
    o({ practice: 'ghost' }),
    at('practices/p.md', Buffer.of(0x2d, 0xc7, 0xeb, 0xff)),
    { severity: 'error', practice_id: 'ghost' },
  ],
  'practice-empty-recommendation-pool': [o({ review_status: 'rejected' }), o({ review_status: 'pending' })],
  'incubating-promotion-candidate': [
    { ...sound('option', 'i', { maturity: 'incubating' }), ...used({ adopted_count: 3 }, 'i') },
    { ...sound('option', 'i', { maturity: 'incubating' }), ...used({ adopted_count: 2 }, 'i') },
    { adopted_count: 3, promotion_adopted_threshold: 3, lifecycle_reasons: ['adopted-threshold-met'] },
  ],
  'recommendation-pool-eviction-candidate': [
    options('a', 'b', 'c'),
    options('a', 'b'),
    { view_id: 'global', evicted_option_ids: ['o'], recommendation_pool_limit: 3 },
  ],
  'possible-duplicate-node': [
    q({ title: 'TITLE, of: p!' }),
    { ...q({ title: 'Title of p', review_status: 'rejected' }), ...r({ title: 'Title of p' }) },
    { node_id: 'p', duplicate_node_id: 'q', duplicate_reason: 'same-title' },
  ],
  'wiki-bad-id': [at('rules/x.md', r({}, 'con')), r({}, '规则-правило.1'), { severity: 'error', line: 2 }],
  'wiki-wrong-directory': [at('rules/r.md', r({ maturity: 'incubating' })), at('rules/web/r.MD', r({}))],
  'wiki-bad-title': [p({ title: '' }), p({ title: 12 }), { line: 4 }],
  'wiki-missing-summary': [p({ summary: '' }), r({ summary: '', maturity: 'incubating' })],
  'wiki-missing-required-section': [p({}, '```\n## Summary\n```'), p({}, '#### SUMMARY\n\nText')],
  'wiki-thin-page': [p({}, 'x'.repeat(39)), p({}, 'x'.repeat(40))],
  'wiki-oversized-page': [p({}, 'x'.repeat(12_001)), p({}, 'x'.repeat(12_000))],
  'wiki-orphan-node': [r({ source_evidence: [] }), { ...r({ source_evidence: [] }), ...p({ rules: ['r'] }) }],
  'wiki-no-preflight-surface': [p({ keywords: [] }), sound('context', 'c', { keywords: [] })],
  'wiki-missing-session-ref': [o({ session_refs: [] }), o({ session_refs: ['never-written'] })],
  'wiki-missing-decision-reason': [o({}, '## Summary\n\nText'), o({}, '### rationale\n\nText')],
  'wiki-evidence-record-missing-reason': [
    p({ source_evidence: [{ path: 'src/a.ts' }] }),
    p({ source_evidence: [{ path: 'src/a.ts', reason: 'Shows it' }] }),
    { evidence_path: 'src/a.ts' },
  ],
  'wiki-broken-node-link': [
    linking('Write `[[Code]]`.\n\n~~~sh\nif [[ -f x ]]; then :; fi\n~~~\n\n[[real|it]]'),
    { ...linking('[[o#Why]] [[O]] [[project-profile]] [[s]] [[log]] ![[a.png]]'), ...note('session', 's') },
    { linked_node_id: 'real', column: 3, endColumn: 7 },
  ],
  'wiki-missing-owner-for-strong-rule': [r({ priority: 'strong' }), r({ priority: 'strong', owner: 'web' })],
  'wiki-missing-verification-date': [r({ last_verified_at: undefined }), r({})],
  'wiki-invalid-verification-date': [
    p(verified('03/04/2026')),
    p(verified('2026/5/4')),
    { message: expect.stringContaining('ambiguous') },
  ],
  'wiki-stale-node': [p(verified('2026-05-01')), p(verified('2026-05-02')), AGE],
  'wiki-stale-evidence': [p(verified('2026-05-01')), p(verified('2026-05-01', { source_evidence: [] })), AGE],
  'wiki-high-rank-stale-recommendation': [
    o(verified('2026-05-01')),
    { ...o(verified('2026-05-01')), ...options('a', 'b', 'c') },
    AGE,
  ],
  'import-source-changed': [
    { ...r(IMPORTED), 'AGENTS.md': '- Never log tokens or names.' },
    { ...r(IMPORTED), 'AGENTS.md': '# Logs\n\n* **Never** log\n  tokens.' },
    { severity: 'warning', node_id: 'r' },
  ],
  'wiki-never-hit': [
    used({ preflight_hits: 1 }),
    { ...r({}), ...json('state/usage-index.json', { o: { preflight_hits: 1 }, p: { preflight_hits: 1 } }) },
    { node_id: 'p', preflight_hits: 0, adopted_count: 0, rejected_after_hit_count: 0 },
  ],
  'wiki-hit-but-never-adopted': [
    used({ preflight_hits: 3 }),
    json('state/usage-index.json', { p: { preflight_hits: 9 }, o: { preflight_hits: 9, adopted_count: 1 } }),
  ],
  'wiki-frequently-rejected-after-hit': [
    used({ preflight_hits: 4, rejected_after_hit_count: 2 }),
    used({ preflight_hits: 5, rejected_after_hit_count: 2 }),
  ],
  'wiki-active-conflicting-rules': [
    { ...r({ conflicts_with: ['t'] }), ...r({ conflicts_with: ['r'] }, 't') },
    { ...r({ conflicts_with: ['t'] }), ...r({ status: 'archived' }, 't') },
    { node_id: 'r', conflicting_node_id: 't' },
  ],
  'wiki-superseded-node-still-recommended': [
    { ...o({ superseded_by: 'a' }), ...options('a'), ...profile({ preferred_options: { o: 2 } }) },
    { ...o({ superseded_by: 'a', status: 'archived' }), ...options('a') },
    { superseded_by: 'a', recommendation_sources: ['practice-option:p', 'project-preferred:project-current'] },
  ],
  'wiki-duplicate-practice-scope': [
    { ...p({ scope: 'web-ui' }), ...q({ scope: 'Web UI' }) },
    { ...p({ scope: 'web-ui' }), ...q({ scope: 'web api' }) },
    { node_id: 'p', duplicate_node_id: 'q', scope: 'web-ui' },
  ],
  'duplicate-id': [at('rules/other.md', r({}, 'P')), r({}, 'p2'), { other_file: `${VAULT}/rules/other.md` }],
  'dangling-relation': [
    p({ rules: ['ghost'] }),
    {
      ...p({ rules: ['broken'], former_ids: ['old'] }),
      ...at('rules/broken.md', '---\ntitle: [a\n  b: {\n---\n'),
      ...note('session', 's', { adopted_nodes: ['old'] }),
    },
    { field: 'rules', linked_node_id: 'ghost', line: 11 },
  ],
  'wrong-relation-type': [p({ rules: ['o'] }), p({ option_ids: ['o'] })],
  'broken-file-link': [
    linking('[x](./o.md)'),
    { ...linking('[x](../options/o.md) [y](../../README.md) [z](https://example.com/a.md)'), 'README.md': '' },
  ],
  'missing-heading': [linking('[[o#Old|why]]'), linking('[[o#why]] [[#Summary]] [[o#^block]]'), { heading: 'Old' }],
  'score-breakdown-mismatch': [
    o({ base_score: 9, score_breakdown: { risk: 4, efficiency: 4 } }),
    o({ base_score: 0.3, score_breakdown: { risk: 0.1, efficiency: 0.2 } }),
  ],
  'score-out-of-range': [o({ score_breakdown: { risk: 21 } }), o({ score_breakdown: { risk: 20 } })],
  'empty-body': [p({}, ''), p({}, 'x')],
  'syntax-error': [at('evidence-policy.json', '{\n"a": 1,\n}'), withLine('topic: fix: retry #12'), { line: 3 }],
  'missing-front-matter': [at('sessions/new.md', ''), at('rules/r.md', `\n${textOf(r({}))}`)],
  'missing-field': [at('rules/r.md', '---\ntitle: A\n---\n'), at('rules/r.md', '---\nId: r\nType: Rule\n---\n')],
  'invalid-field': [p({ status: 'sleeping' }), withLine('tech: http, retry')],
  'invalid-date': [p({ last_verified_at: '03/04/2026' }), p(verified('03/04/2026'))],
  'duplicate-key': [withLine('review_status: rejected\nreview_status: approved'), withLine('review_status: approved')],
  'conflict-marker': [linking(CONFLICT), linking(`\`\`\`\n${CONFLICT}\`\`\``), { line: 20 }],
  secret: [withLine(`owner: ${TOKEN}`), withLine('owner: the token is in the keychain'), { line: 10, column: 8 }],
  'not-utf8': [
    at('rules/r.md', Buffer.of(0x2d, 0xc7, 0xeb, 0xff)),
    at('rules/r.md', Buffer.from(`\uFEFF${textOf(r({}))}`, 'utf16le')),
  ],
  'limit-exceeded': [p({}, ' x'.repeat(2 ** 20)), p({}, ' x'.repeat(2 ** 10))],
  'missing-profile': [at('project-profile.md', r({})), at('project-profile.md', '---\n[\n---\n')],
  'unknown-lint-code': [
    json('settings.json', { lint: { 'wiki-thin': 'off' } }),
    json('settings.json', { lint: { 'wiki-thin-page': 'off' }, future: true }),
    { line: 3 },
  ],
  'unknown-policy-key': [
    json('evidence-policy.json', { ignoredBasenames: ['alowedPrefixes'], alowedPrefixes: ['docs/'] }),
    json('evidence-policy.json', { allowed_prefixes: ['docs/'], $comment: 'Our guides last.' }),
    { line: 5, column: 3, severity: 'warning', message: expect.stringContaining('"alowedPrefixes" is ignored') },
  ],
  'newer-format': [json('settings.json', { format: 2 }), json('settings.json', { format: 1 })],
  'memory-conflict-marker': [memory('SESSIONS', ENTRY + CONFLICT), memory('SESSIONS', ENTRY)],
  'memory-unclosed-block': [memory('SESSIONS', `${ENTRY}~~~\n`), memory('SESSIONS', `${ENTRY}~~~\n~~~\n`)],
  'memory-missing-date': [memory('SESSIONS', ENTRY.replace('2026-05-01 - ', '')), memory('SESSIONS', ENTRY)],
  'memory-invalid-date': [memory('SESSIONS', ENTRY.replace('05-01', '02-30')), memory('SESSIONS', ENTRY)],
  'memory-ambiguous-date': [
    memory('SESSIONS', ENTRY.replace('2026-05-01', '03/04/2026')),
    memory('SESSIONS', ENTRY.replace('2026-05-01', '13/04/2026')),
  ],
  'memory-missing-field': [memory('DECISIONS', '## 2026-05-01 - Use queues\n'), memory('DECISIONS', DECISION)],
  'memory-unknown-status': [
    memory('TASK', '# Task\n\nstatus: sideways\n'),
    memory('TASK', '# Task\n\nstatus: in-progress\n'),
  ],
  'memory-long-journal': [
    memory('SESSIONS', ENTRY.repeat(9)),
    memory('SESSIONS', `~~~\n${ENTRY}~~~\n${ENTRY.repeat(8)}`),
    { line: 57 },
  ],
  'memory-long-task': [
    memory('TASK', `status: idle\n${'- a\n'.repeat(60)}`),
    memory('TASK', `status: idle\n${'- a\n\n'.repeat(59)}## Last task\n- a\n`),
    { line: 61 },
  ],
  'memory-stale-marker': [
    memory('.in-progress', '# Notes\r\nstatus: open\r\nstarted: 2026-05-20\r\n'),
    memory('.in-progress', 'status: closed\nstarted: 2026-05-20\n'),
    { line: 2, severity: 'warning' },
  ],
  'memory-stale-context': [
    { ...memory('CONTEXT', '# Context'), ...memory('SESSIONS', ENTRY.replace('2026', '2126')) },
    { ...memory('CONTEXT', '# Context'), ...memory('SESSIONS', ENTRY.replace('2026', '2016')) },
  ],
  'memory-broken-link': [
    memory('CONTEXT', '# Context\n\nSee [it](../gone.md) and [[ghost]].'),
    memory('CONTEXT', '[[p]] [[CONTEXT]] [a](../.project-knowledge/options/o.md) `[b](gone.md)`'),
    { line: 3 },
  ],
  'memory-unknown-pending': [
    memory('pending/2026-01-02-a', 'A stray thought.\n'),
    memory('pending/2026-01-02-a', `# Decisions\n\n${DECISION}`),
  ],
  'memory-unknown-decision': [
    memory('DECISIONS', `${DECISION}- Supersedes: 2020-01-01 - Ghost\n`),
    memory('DECISIONS', DECISION),
  ],
}

describe.each(Object.entries(CASES))('%s', (code, [raises, passes, expected]) => {
  test('is raised, and the editor is told the same about each unsaved file', async () => {
    const saved = await vaultWith(raises).issues()
    const [issue] = saved.filter((found) => found.code === code)
    expect(issue).toMatchObject({ file: expect.any(String), line: expect.any(Number), ...expected })
    for (const sentence of saved.flatMap(({ message, fix, removal }) =>
      splitSentences(message).concat(fix?.title ?? [], removal ?? []),
    )) {
      expect(translate({ message: sentence }, 'ru'), 'It needs a translation in ui/engine-text').not.toBe(sentence)
    }

    for (const [path, text] of Object.entries(raises)) {
      if (typeof text !== 'string') continue
      const others = Object.entries(raises).filter(([other]) => other !== path)
      const before = vaultWith(Object.fromEntries(others), path.includes('memory') ? { [path]: '' } : {})
      expect(await before.check(path, text)).toEqual(saved.filter(({ file }) => file === path))
    }
  })

  test('is not raised just short of it', async () => {
    expect(await vaultWith(passes).issues(code)).toEqual([])
  })
})

test('a sound vault has no issues, even with a rule and no recorded hits', async () => {
  expect(await vaultWith(r({}), used({ adopted_count: 1 })).issues()).toEqual([])
})

test('links in the vault are skipped and reported, and each note is checked once', async () => {
  const { root, issues } = vaultWith()
  symlinkSync('.', join(root, VAULT, 'practices/loop'))
  symlinkSync('nowhere.md', join(root, VAULT, 'practices/dangling.md'))
  expect((await issues()).map(({ code }) => code)).toEqual(['skipped-path', 'skipped-path'])
})

test.skipIf(process.getuid?.() === 0)('a file that cannot be opened is one finding', async () => {
  const { root, issues } = vaultWith(r({}), p({ rules: ['r'] }))
  chmodSync(join(root, VAULT, 'rules/r.md'), 0)
  expect(await issues()).toMatchObject([{ code: 'unreadable-file' }])
})

test('a vault without its profile says so', async () => {
  const { root, issues } = vaultWith()
  rmSync(join(root, VAULT, 'project-profile.md'))
  expect(await issues()).toMatchObject([{ code: 'missing-profile', file: `${VAULT}/project-profile.md`, line: 1 }])
})

test('a conflict in the front matter, or around the whole file, is one finding', async () => {
  const whole = `<<<<<<< HEAD\n${textOf(r({}))}=======\n${textOf(r({ owner: 'a' }))}>>>>>>> topic\n`
  const { issues } = vaultWith(withLine(CONFLICT.trim()), at('rules/r.md', whole))
  expect(await issues()).toMatchObject([
    { code: 'conflict-marker', line: 10 },
    { code: 'conflict-marker', line: 1 },
  ])
})

test('secrets and conflicts are found in every memory file, and the secret is not repeated', async () => {
  const found = await vaultWith(
    memory('CONTEXT', `# Context\r\n\r\nUse ${TOKEN}\r\n`),
    memory('NOTES', CONFLICT),
  ).issues()
  expect(found.filter(({ code }) => code !== 'memory-missing-file')).toMatchObject([
    { code: 'secret', line: 3 },
    { code: 'conflict-marker', line: 1 },
  ])
  expect(JSON.stringify(found)).not.toContain(TOKEN)
})

test('the rest of a policy with a misspelt key still applies', async () => {
  const { issues } = vaultWith(json('evidence-policy.json', { ignoredPrefixes: ['src/'], allowedPrefix: 'src/' }))
  expect(await issues('unknown-policy-key')).toHaveLength(1)
  expect(await issues('node-volatile-evidence')).toHaveLength(2)
})

test.each([
  ['triggers-invalid', 'paths "src"', 'paths ["src"]'],
  ['triggers-orphaned', 'strong true', 'skip true'],
])('%s is raised in a triggers file', async (code, raises, passes) => {
  expect(await vaultWith(triggers(raises)).issues(code)).toMatchObject([{ line: 2 }])
  expect(await vaultWith(triggers(passes)).issues(code)).toEqual([])
})

test('every code is tested and in the manual', () => {
  expect(
    [
      ...Object.keys(CASES),
      'schema-violation',
      'skipped-path',
      'unreadable-file',
      'memory-missing-file',
      'drift-changed',
      'drift-moved',
      'drift-missing',
      'triggers-invalid',
      'triggers-orphaned',
    ].sort(),
  ).toEqual(LINT_CODES.toSorted())
  const documented = readFileSync(join(CHECKOUT, 'docs/reference/lint.md'), 'utf8').match(
    /(?<=^\| `)[a-z\d-]+(?=` +\| [ewi])/gm,
  )
  expect(documented?.toSorted()).toEqual(LINT_CODES.toSorted())
})
