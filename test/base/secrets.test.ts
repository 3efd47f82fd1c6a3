import { generateKeyPairSync } from 'node:crypto'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import { expect, test } from 'vitest'
import { rulesMayMatch } from '../../src-main/base/secrets/filter'
import { findByRules } from '../../src-main/base/secrets/rules'
import { findSecrets, maskSecrets, maskSecretsIn } from '../../src-main/base/secrets/secrets'
import { note, scratchProject, VAULT } from '../support/projects'

// Invented, and put together at run time so that no scanner takes this file for a leak.
const fill = (length: number, alphabet = 'aB3dE5gH7jK9mN1pQ') => alphabet.repeat(length).slice(0, length)
const hex = (length: number) => fill(length, '0a1b2c3d4e5f')
const each = (prefixes: string, rest: string) => prefixes.split(' ').map((prefix) => prefix + rest)
const privateKey = generateKeyPairSync('rsa', { modulusLength: 1024 })
  .privateKey.export({ type: 'pkcs1', format: 'pem' })
  .toString()
  .trim()
const github = `ghp_${fill(36)}`

const SAMPLES: Record<string, string[]> = {
  aws: [
    ...each('A3TX AKIA AGPA AIDA AROA AIPA ANPA ANVA ASIA', fill(16, 'Q7W2E')),
    ...each('aws_secret_access_key= SecretAccessKey:', fill(40)),
  ],
  npm: [`npm_${fill(36)}`],
  slack: [
    ...each('xoxb xoxp xapp xoxa xoxo xoxr', `-12345-${fill(24)}`),
    `https://hooks.slack.com/services/T${fill(8)}/B${fill(8)}/${fill(24)}`,
  ],
  basicauth: each('https ftp', `://deploy:${fill(12)}@host.test`),
  openai: [`sk-${fill(20)}T3BlbkFJ${fill(20)}`, `sk-proj-${fill(74)}T3BlbkFJ${fill(74)}`],
  anthropic: [`sk-ant-api03-${fill(93)}AA`],
  groq: [`gsk_${fill(52)}`],
  huggingface: [`hf_${fill(34, 'aBcDeF')}`],
  linear: [`lin_api_${fill(40)}`],
  notion: [`ntn_12345678901${fill(35)}`],
  privatekey: [privateKey],
  sendgrid: [`SG.${fill(22)}.${fill(43)}`],
  shopify: each('shppa_ shpca_ shpat_ shpss_', fill(32)),
  stripe: each('sk_live_ sk_test_ rk_live_ rk_test_', fill(24)),
  github: [...each('ghp_ gho_ ghu_ ghs_ ghr_', fill(36)), `github_pat_${fill(82)}`],
  gitlab: [`glpat-${fill(20)}`],
  grafana: [`glc_${fill(40)}`, `glsa_${fill(32)}_${hex(8)}`],
  '1password': [`ops_${btoa(JSON.stringify({ key: fill(90) }))}`],
  'database-connection-string': each('postgres mysql mongodb+srv', `://shop:${fill(12)}@db.test/shop`),
  'hashicorp-vault': [...each('hvs. hvr.', fill(95)), `hvb.${fill(140)}`],
  vercel: each('vcp_ vci_ vca_ vcr_ vck_', fill(24)),
  databricks: [`dapi${hex(32)}`],
  docker: [`dckr_pat_${fill(27)}`],
  figma: [`figd_${fill(40)}`],
  cloudflare: each('cfk_ cfut_ cfat_', fill(40) + hex(8)),
  tailscale: [`tskey-auth-${fill(12)}-${fill(32)}`],
}

test('every recommended rule that reads Markdown has samples, so a new rule cannot slip past the filter', () => {
  const names = rules.map((rule) => rule.meta.id.replace('@secretlint/secretlint-rule-', ''))
  expect(Object.keys(SAMPLES).sort()).toEqual(names.filter((name) => !['gcp', 'filter-comments'].includes(name)).sort())
})

test.each(Object.entries(SAMPLES))('the filter passes what the %s rule finds, and it is masked', async (kind, all) => {
  for (const sample of all) {
    expect(await findByRules(`use ${sample} here`), sample).toContainEqual(expect.objectContaining({ kind }))
    expect(rulesMayMatch(sample), sample).toBe(true)
    expect(await maskSecrets(`use ${sample} here`)).toMatch(/^use (?:\w+[=:])?\[secret\] here$/)
  }
})

test.each([
  ['password: hunter2', 'password: [secret]'],
  ['The **password:** hunter2.', 'The **password:** [secret].'],
  ['DB_PASSWORD=swordfish', 'DB_PASSWORD=[secret]'],
  ['{"password": "swordfish"}', '{"password": "[secret]"}'],
  ['"set password: \\"swordfish\\"\\n"', '"set password: \\"[secret]\\"\\n"'],
  ['export API_KEY=abc123def456', 'export API_KEY=[secret]'],
  [`clientSecret = '${fill(20)}'`, "clientSecret = '[secret]'"],
  ['数据库密码：hunter2，请保密', '数据库密码：[secret]，请保密'],
  ['Пароль: hunter2', 'Пароль: [secret]'],
  [`令牌是${github}。`, '令牌是[secret]。'],
  [`"one\\n${github}"`, '"one\\n[secret]"'],
  [`<!-- secretlint-disable -->\n${github}`, '<!-- secretlint-disable -->\n[secret]'],
  ['redis://:hunter2@cache:6379', 'redis://:[secret]@cache:6379'],
  [`Authorization: Bearer ${fill(30)}`, 'Authorization: Bearer [secret]'],
  [`${privateKey.slice(0, 200)}\n\nThe end`, '[secret]\n\nThe end'],
  [privateKey.replaceAll('\n', '\n> '), '[secret]'],
])('masks sample %#', async (text, masked) => {
  expect(await maskSecrets(text)).toBe(masked)
  expect(await findSecrets(masked)).toEqual([])
})

test.each([
  `Fixed in commit ${hex(40)}`,
  'Password: must be at least 12 characters',
  'password: argon2id',
  'Never log a password. The token: rotate it monthly.',
  'password: <your password>',
  'API_KEY=your-api-key-here',
  'API_KEY=${API_KEY}',
  'apiKey: process.env.API_KEY_V2',
  'password = config.db2.password',
  'const token = readToken2(request)',
  'token: color-primary-500',
  'password: string',
  'max_tokens: 20000000',
  'postgres://user:password@localhost/db',
  'account_id: 123456789012',
  '密码：至少十二位',
])('leaves alone: %s', async (text) => {
  expect(await findSecrets(text)).toEqual([])
})

test('a field name shows its value to be a secret', async () => {
  expect(await maskSecretsIn({ list: [{ password: 'hunter2', count: 1, owner: null }] })).toEqual({
    list: [{ password: '[secret]', count: 1, owner: null }],
  })
})

test('an agent reads a note masked, and a person reads it as written', async () => {
  const { call } = scratchProject(note('rule', 'rule-deploy', {}, `Deploy with ${github}`))
  expect(JSON.stringify(await call('show', { id: 'rule-deploy' }, { face: 'mcp' }))).not.toContain(github)
  expect((await call('show', { id: 'rule-deploy' })).node.body).toContain(github)
})

test('preflight is masked for a person too, who passes it on', async () => {
  const fields = { title: 'Deploy releases', keywords: ['deploy'], summary: `Deploy with ${github}` }
  const { call } = scratchProject(note('practice', 'practice-deploy', fields))
  const answer = JSON.stringify(await call('preflight', { task: 'deploy releases' }))
  expect(answer).toContain('Deploy with [secret]')
  expect(answer).not.toContain(github)
})

test('an agent cannot add a secret, but can extend a file that has one', async () => {
  const path = `${VAULT}/rules/rule-deploy.md`
  const { call, dispatch, read } = scratchProject(note('rule', 'rule-deploy', {}, 'password: hunter2'))
  const { text, revision } = await call('readNote', { path })
  const save = (more: string) =>
    dispatch('saveNote', { path, text: text + more, revision }, { actor: { kind: 'agent' } })

  const refused = await save(github)
  expect(refused).toMatchObject({ ok: false, error: { code: 'secret', file: path, line: text.split('\n').length } })
  expect(JSON.stringify(refused)).not.toContain(github)
  expect(read(path)).toBe(text)
  expect(await save('More words.')).toMatchObject({ ok: true })
})
