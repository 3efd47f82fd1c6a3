import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hashesIn, hashOf } from '../../src-main/subjects/instructions/blocks'
import { pathFilter } from '../../src-main/base/globs'
import { readSource } from '../../src-main/subjects/import/read-source'
import { readScope } from '../../src-main/subjects/instructions/scope'

const rules = (text: string) => readSource('AGENTS.md', text).map(({ summary }) => summary)
const lines = (...parts: string[]) => parts.join('\n')

describe('instruction files', () => {
  test.each([
    'Never call the gateway from a controller.',
    'Handlers must be idempotent.',
    'When you add a column, write a migration for it.',
    'Run `make check` before you push.',
    'IMPORTANT: timestamps go in UTC.',
    '**FORBIDDEN** `eval` in templates',
    'No default exports.',
    '禁止在事务中调用外部接口。',
    '使用 pnpm 安装依赖',
    '修改表结构时，先写迁移脚本。',
    '不新增依赖',
    'Не коммитьте файл `.env`.',
    'Деньги нельзя хранить в float.',
    'Если меняешь схему, добавь миграцию.',
    'Использовать только общий клиент.',
  ])('%s is a rule', (sentence) => {
    expect(rules(`- ${sentence}`)).toEqual([sentence])
    expect(rules(sentence)).toEqual([sentence])
  })

  test.each([
    'The cache never expires.',
    'Log files are kept for a week.',
    '`npm test` — run the tests',
    'Format: `cargo fmt --all`',
    'Use `make serve` to start the site',
    'src/api/ - add routes here',
    'The error says "you must log in".',
    'Should we split the package?',
    '[Style guide](https://example.com/style)',
    '用户服务负责登录和注册。',
    '请求经过网关转发。',
    'Память очищается раз в сутки.',
    'Сервис отправляет письма.',
  ])('%s is not', (sentence) => {
    expect(rules(`## Notes\n\n- ${sentence}`)).toEqual([])
  })

  test('a heading decides what a plain statement or an order is', () => {
    const body = '\n\n- Two spaces, no semicolons\n- Add a `.env` file\n- Never use the production key'
    for (const heading of ['Code style', '代码规范', 'Правила']) expect(rules(`## ${heading}${body}`)).toHaveLength(3)
    for (const heading of ['Setup', '常用命令', 'Установка']) expect(rules(`## ${heading}${body}`)).toHaveLength(1)
    expect(rules(`# Repository guidelines\n\n## Billing\n\n- Two spaces, no semicolons`)).toEqual([])
  })

  test.each([
    ['## Never', 'Never'],
    ["**Don't:**", "Don't"],
    ['### ❌ Do not', '❌ Do not'],
    ['You must not:', 'You must not'],
    ['Never do any of the following:', 'Never do any of the following'],
    ['## Things to avoid in tests', 'Things to avoid in tests'],
    ['## Common mistakes', 'Common mistakes'],
    ['## 禁止事项', '禁止事项'],
    ['Нельзя:', 'Нельзя'],
  ])('under %s an item does not turn into its opposite', (lead, said) => {
    expect(rules(lines(lead, '', '- Commit keys', '- Skip reviews'))).toEqual([
      `${said}: Commit keys`,
      `${said}: Skip reviews`,
    ])
  })

  test('a paragraph stays whole, unless each of its lines is an order', () => {
    const text = lines(
      'This service sells tickets. Never round a price, e.g. in totals. Rounding once cost us a refund.',
      'Keep dates in UTC. Convert them only for display.',
    )
    expect(rules(text)).toEqual([text.replace('\n', ' ')])
    expect(rules('Use tabs\nPrefer const\n必须写测试\n禁止提交密钥')).toHaveLength(4)
  })

  test('a list that ends a sentence, and an example, stay with their rule', () => {
    const text = lines(
      'Name branches like so:',
      '',
      '- `fix/x`',
      '- `feat/x`',
      '',
      'Wrap errors:',
      '',
      '```go',
      'a()',
      'b()',
      '```',
    )
    expect(readSource('AGENTS.md', text)).toMatchObject([
      { summary: 'Name branches like so: `fix/x`; `feat/x`', line: 1 },
      { title: 'Wrap errors', sections: [['Details', '```go\na()\nb()\n```']], line: 6 },
    ])
  })

  test("code, comments, front matter and pk's own block are not read", () => {
    const text = lines(
      ...['---', 'description: Always apply', '---', '```', 'Never one', '```', '<!-- Never two -->', ''],
      ...[
        '<!-- pk:begin -->',
        '- Always run `pk preflight`.',
        '<!-- pk:end -->',
        '<rules>',
        '- Never three',
        '</rules>',
      ],
    )
    expect(readSource('CLAUDE.md', text.replaceAll('\n', '\r\n'))).toMatchObject([
      { title: '<rules>: Never three', line: 13 },
    ])
  })

  test.each([
    ['.cursor/rules/a.mdc', 'globs: *.go,web/**/*.{ts,vue}', ['**/*.go', 'web/**/*.{ts,vue}'], false],
    ['.cursor/rules/a.mdc', 'globs: ["api/**", "db/"]', ['api', 'db'], false],
    ['.cursor/rules/a.mdc', 'globs: *.go\nalwaysApply: true', [], true],
    ['.cursor/rules/a.mdc', 'globs:\nalwaysApply: false', [], false],
    ['web/.cursor/rules/a.mdc', 'globs: *.ts', ['web/**/*.ts'], false],
    ['.github/instructions/a.instructions.md', "applyTo: '**'", [], true],
    ['.claude/rules/a.md', 'paths:\n  - "src/**/*"\n  - lib/*.c', ['src', 'lib/*.c'], false],
    ['api/AGENTS.md', '', ['api'], false],
  ])('%s with %j', (file, header, paths, always) => {
    expect(readScope(file, `---\n${header}\n---\n`)).toMatchObject({ paths, always })
  })

  test.each([
    ['.claude/rules/a.md', 'globs: lib/**', ['lib'], [true, true]],
    ['.claude/rules/a.md', 'alwaysApply: true\npaths: lib/**', [], [false, true]],
    ['.claude/rules/a.md', 'paths: "*.ts"', ['**/*.ts'], [true, true]],
    ['.cursor/rules/a.mdc', 'globs: *.ts', ['**/*.ts'], [true, false]],
    ['.github/instructions/a.instructions.md', 'applyTo: "*"', [], [true, false]],
  ])('%s with %j is loaded for other files than it is about', (file, header, paths, loaded) => {
    const scope = readScope(file, `---\n${header}\n---\n`)
    expect(scope.paths).toEqual(paths)
    expect(['a.ts', 'lib/a.ts'].map((path) => scope.always || pathFilter(scope.loadedFor)(path))).toEqual(loaded)
  })

  test('a no-break space after a mark is a space', () => {
    const text = lines('##\u00a0Never', '-\u00a0Commit keys', '-\u00a0Skip reviews', '', '1.\u3000提交密钥')
    expect(rules(text)).toEqual(['Never: Commit keys', 'Never: Skip reviews', 'Never: 提交密钥'])
  })

  test('stored hashes never change', () => {
    expect(hashOf({ text: '- Never log tokens.' })).toBe('094a98c5d8')
  })

  test('any text is read, and every passage is found again in its file', async () => {
    const piece = fc.constantFrom(
      ...'\n|\n\n|\r\n|- |  |1. |> |## |Never|Use x|:|. |`|```|**|[a](b.md)|禁止|Rules|Decision|---'.split('|'),
    )
    const file = fc.constantFrom('AGENTS.md', 'memory-bank/a.md', 'adr/1.md')
    const holds = fc.property(file, fc.array(piece, { maxLength: 40, size: 'max' }), (path, pieces) => {
      const text = pieces.join('')
      const hashes = readSource(path, text).flatMap((entry) => entry.hashes)
      expect([...hashesIn(text)]).toEqual(expect.arrayContaining(hashes))
    })
    await fc.assert(holds, { seed: 6, numRuns: 300 })
  })
})

test('a title keeps the part that gives the order', () => {
  const text =
    'The hooks are quick and catch most slips — never skip them unless the build machine is down for the day.'
  const [rule] = readSource('AGENTS.md', `- ${text}\n`)
  expect([rule.summary, rule.title]).toEqual([text, expect.stringMatching(/^The hooks .* never skip them/)])
})
