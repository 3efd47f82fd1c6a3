import { expect, test } from 'vitest'
import { CODE_LANGUAGES } from '../../src-main/base/code/language'
import { LANGUAGE_NAMES } from '../../src-main/base/code/languages'
import { applyFormEdit } from '../../src-main/notes/form'
import { readNote } from '../../src-main/notes/read-note'
import { scopeOf } from '../../src-main/subjects/checks/scope'
import { projectWith, rule, typedRule } from './support'

const CODE = {
  'a.ts': `// fetch(no)\nconst s = 'fetch(no)'\nfetch(\n  url)\nclass A { run() {} }\ntry {} catch (e) {}\nx = { retries: 3 }\nimport a from 'axios'\n`,
  'a.tsx': 'const a = <b style={s}>{fetch(u)}</b>\n',
  'b.ts': 'const a: any = http.get<T>("/a")\nawait http.get<T>("/a")\n',
  'a.js': '\nfetch(u)\n',
  'a.vue': '<template>fetch(no)</template>\n<script setup lang="ts">\nfetch(u as string)\n</script>\n',
  'a.py': 'print(1)\ntry:\n    a()\nexcept:\n    pass\ntry:\n    a()\nexcept E:\n    pass\n',
  'a.go':
    'package a\nfunc f() {\n\tfmt.Println("a")\n\tfmt.Println(1, 2)\n\tpanic(e)\n}\nfunc init() {}\nfunc g() { n, _ := h() }\n',
  'a.rs': 'fn f() {\n  x.unwrap();\n  println!("a");\n}\nstruct S { a: u8 }\n',
  'A.java': 'class A {\n  @Autowired B b;\n  void f() {\n    System.out.println(new Date());\n  }\n}\n',
}

const MATCHES = [
  ['typescript', 'fetch($$$ARGS)', 'a.ts:3 a.tsx:1 a.vue:3'],
  ['JS', 'fetch($$$ARGS)', 'a.js:2 a.vue:3'],
  [undefined, 'fetch($$$ARGS)', 'a.js:2 a.ts:3 a.tsx:1 a.vue:3'],
  ['typescript', 'run() {}', 'a.ts:5'],
  ['typescript', 'catch ($E) {}', 'a.ts:6'],
  ['typescript', '{ retries: $N }', 'a.ts:7'],
  ['typescript', "import $A from 'axios'", 'a.ts:8'],
  ['typescript', '<b style={$S}>$$$</b>', 'a.tsx:1'],
  ['python', 'print($$$A)', 'a.py:1'],
  ['python', 'except: pass', 'a.py:4'],
  ['python', 'except:', 'a.py:4'],
  ['python', 'except E:', 'a.py:8'],
  ['go', 'fmt.Println($$$A)', 'a.go:3 a.go:4'],
  ['go', '$A, _ := $B', 'a.go:8'],
  ['go', 'panic($E)', 'a.go:5'],
  ['go', 'func init() { $$$ }', 'a.go:7'],
  ['rust', '$A.unwrap()', 'a.rs:2'],
  ['rust', 'println!($$$A)', 'a.rs:3'],
  ['rust', 'struct $S { $$$ }', 'a.rs:5'],
  ['java', 'System.out.println($$$A)', 'A.java:4'],
  ['java', 'new Date()', 'A.java:4'],
  ['java', '@Autowired', 'A.java:2'],
  ['java', '@Autowired $T $N;', 'A.java:2'],
  ['java', 'Date', 'A.java:4'],
  ['typescript', 'import $A from "axios"', 'a.ts:8'],
  ['typescript', "http.get('/a')", 'b.ts:1 b.ts:2'],
  ['typescript', 'any', 'b.ts:1'],
]

test('patterns match code, and not comments or strings, in each language', async () => {
  const { call } = projectWith(CODE)
  const { checks } = await call('checkMatches', {
    checks: MATCHES.map(([language, pattern]) => ({ language, pattern })),
  })
  const found = checks.map(
    ({ problem, matches }) => problem?.message ?? matches.map((m) => `${m.path}:${m.line}`).join(' '),
  )
  expect(MATCHES.map(([language, pattern], n) => [language, pattern, found[n]])).toEqual(MATCHES)
  expect(LANGUAGE_NAMES).toEqual(CODE_LANGUAGES)
})

test('a broken pattern is refused in each language, where ast-grep would match nothing', async () => {
  const patterns = ['fetch(', 'fetch($$$A', 'f("a)', 'f(a))', '$A +', '$$$A', 'a(); b()']
  const checks = CODE_LANGUAGES.flatMap((language) => patterns.map((pattern) => ({ language, pattern })))
  const answer = await projectWith(CODE).call('checkMatches', { checks })
  expect(checks.filter((_, n) => answer.checks[n].problem?.severity !== 'error')).toEqual([])
})

test.each([
  ['checks:\n  - language: go\n    pattern: f(', 6, 'not a whole piece of go'],
  ['checks:\n  - regex: ok\n  - message: m\n    regex: (a', 7, 'unterminated group'],
  ['checks:\n  - regex: \\p{Han}', 5, 'invalid property name'],
  ['checks:\n  - pattern: f()\n    language: cobol', 6, 'no grammar for "cobol"'],
  ['checks:\n  - pattern: f()\n    regex: f', 6, 'not both'],
  ['checks:\n  - regex: ok\n  - fetch()', 6, 'needs a "pattern"'],
  ['checks:\n  - regex: f\n    excpet: [a.ts]', 6, 'no "excpet"'],
  ['checks:\n  - regex: TODO #\\d+', 5, 'single quotes'],
  ['checks:\n  - pattern: !ok && f()', 5, 'single quotes'],
])('lint and check both report %j at its line', async (yaml, line, words) => {
  const { lint, call } = projectWith(CODE, typedRule(yaml))
  const expected = { code: 'check-invalid', severity: 'error', line, message: expect.stringContaining(words) }
  expect(await lint()).toContainEqual(expect.objectContaining(expected))
  expect((await call('check')).issues).toContainEqual(expect.objectContaining(expected))
})

test.each([
  ['- regex: [A-Z]', { regex: '[A-Z]' }],
  ['- regex: [A-Z]+\\d', { regex: '[A-Z]+\\d' }],
  ['- pattern: $A ? $B : $C  # why', { pattern: '$A ? $B : $C' }],
  ['- pattern: { a: $B }', { pattern: '{ a: $B }' }],
  ['- pattern: |\n    if (a) {\n    }', { pattern: 'if (a) {\n}' }],
  ['- paths: [**/*.{ts,vue}, lib]', { paths: ['**/*.{ts,vue}', 'lib'] }],
  ['- Except: a.ts, b.ts\n  message: See #12', { except: ['a.ts', 'b.ts'], message: 'See #12' }],
  ['  regex: 010', { regex: '010' }],
])('%j is read as written', (yaml, check) => {
  const [[path, text]] = Object.entries(typedRule(`checks:\n${yaml}`))
  expect(readNote(path, text)).toMatchObject({ checks: [check], problems: [] })
})

test.each([
  ['src/**', 'src/.a/b.ts', 'lib/src/b.ts'],
  ['./src/', 'src/a/b.ts', 'src2/b.ts'],
  ['src/*', 'src/b.ts', 'src/a/b.ts'],
  ['*.ts', 'src/a/b.ts', 'b.tsx'],
  ['src\\api', 'src/api/b.ts', 'src/b.ts'],
  ['app/(shop)/[id]/**', 'app/(shop)/[id]/page.tsx', 'app/shop/[id]/page.tsx'],
  ['!test/**', 'src/a.ts', 'test/a.ts'],
])('the glob %s takes %s and not %s', (glob, inside, outside) => {
  expect([inside, outside].map(scopeOf({ paths: [glob] }))).toEqual([true, false])
})

test('a regex reads any text file, whatever its endings and encoding', async () => {
  const { places } = projectWith(rule([{ regex: '(?i)^\\s*todo\\-?$' }]), {
    'crlf.txt': 'a\r\n\r\n  TODO\r\n',
    'utf16.txt': Buffer.from('\uFEFFa\ntodo\n', 'utf16le'),
    'gbk.txt': Buffer.concat([Buffer.of(0xc7, 0xeb, 0xff, 10), Buffer.from('todo\n')]),
    'picture.png': 'PNG\0\ntodo\n',
  })
  expect(await places()).toEqual(['crlf.txt:3', 'gbk.txt:2', 'utf16.txt:2'])
})

test('columns count as editors do, after Chinese text and emoji', async () => {
  const line = `g('请求😀', fetch(u))`
  const { call } = projectWith({ 'a.ts': line })
  const { checks } = await call('checkMatches', { checks: [{ pattern: 'fetch($A)' }, { regex: 'fetch\\(u\\)' }] })
  const texts = checks.map(({ matches: [{ column, endColumn }] }) => line.slice(column - 1, endColumn - 1))
  expect(texts).toEqual(['fetch(u)', 'fetch(u)'])
})

test('the form adds, changes and removes a check, and keeps the other bytes', () => {
  const first = '---\nid: r\ntype: rule\nchecks:\n  - regex: [A-Z]   # capitals\n    paths: [src/**]\n---\n'
  const edit = (text, change) => applyFormEdit(text, change, 'r.md')
  const added = edit(first, { action: 'set-check', index: 1, count: 1, key: 'pattern', value: '!f($A)' })
  expect(added).toBe(first.replace(/---\n$/, () => '  - pattern: "!f($A)"\n---\n'))
  expect(edit(added, { action: 'remove-check', index: 1, count: 2 })).toBe(first)
  expect(edit(first, { action: 'set-check', index: 0, count: 1, key: 'regex', value: 'x' })).toBe(
    first.replace('[A-Z]', 'x'),
  )
  expect(() => edit(added, { action: 'remove-check', index: 0, count: 1 })).toThrow('changed in the text')
})
