import { expect, test } from 'vitest'
import { languageOf } from '../../src-main/base/code/language'
import { parseCode } from '../../src-main/base/code/parse'
import { findSymbol } from '../../src-main/base/code/symbols'
import { CodeFile } from '../../src-main/subjects/drift/code-file'
import { SAMPLES } from './samples'
import { cite, citing, tracked } from './support'

test.for(SAMPLES)('$path: only a change to the code is drift', async (sample) => {
  const { path, symbol, code, reformatted, comment, line, elsewhere, changes } = sample
  const repo = await tracked({ [path]: code, ...citing('symbol', [cite(path, symbol)]), ...citing('file', [path]) })
  expect(await repo.call('drift', {})).toMatchObject({ tracked: 2, unverified: 0 })
  const after = (text: string) => {
    expect(text).not.toBe(code)
    repo.write({ [path]: text })
    return repo.states()
  }

  expect(await after(reformatted)).toEqual([])
  expect(await after(code.replace(line, `${comment}\n${line}`))).toEqual([])
  expect(await after(`\uFEFF${code.replaceAll('\n', '\r\n')}`)).toEqual([])
  expect(await after(code.replace(...elsewhere))).toEqual(['file changed'])
  for (const change of changes) {
    expect(await after(code.replace(...change)), change[1]).toEqual(['file changed', 'symbol changed'])
  }

  const without = code.replace(/total|Cart =/gi, (name) => `old${name}`)
  expect(await after(without)).toEqual(['file changed', 'symbol missing'])
  repo.write({ [`lib/${path}`]: reformatted })
  expect(await repo.states()).toEqual(['file changed', `symbol moved lib/${path}`])
})

test.for([
  ['a.ts', 'class A {\n  @log\n  save() {}\n}\nfunction save() {}', 'A.save()', 'A.save 2-3'],
  ['a.ts', 'class A {\n  save() {}\n}\nfunction save() {}', 'save', 'save 4-4'],
  ['a.ts', 'class A {}\nfunction save() {}', 'A.save', undefined],
  ['a.ts', 'function f(a: 1): 1\nfunction f(a) {\n}', 'f', 'f 1-3'],
  ['a.ts', 'export const { get, put: 写 } = make()', '写', '写 1-1'],
  ['a.ts', 'import { get } from "x"\nget()', 'get', undefined],
  ['a.js', 'exports.run = () => {}\nA.prototype.stop = function () {}', 'A#stop', 'A.stop 2-2'],
  [
    'a.vue',
    '<script>\nexport default { methods: {\n  save() {} } }\n</script>\n<script setup>\nconst a = 1\n</script>',
    'save',
    'methods.save 3-3',
  ],
  ['a.vue', '<script>\nlet b\n</script>\n<script setup lang="tsx">\nconst a = <p />\n</script>', 'a', 'a 5-5'],
  ['a.py', 'import x\nLIMIT: int = 3', 'shop.cart.LIMIT', 'LIMIT 2-2'],
  ['a.go', 'package a\nconst (\n\tA = iota\n\tB\n)', 'a.B', 'B 3-4'],
  ['a.go', 'package a\nfunc (s *S) Run() {}', '(s *S) Run', 'S.Run 2-2'],
  ['a.rs', '#[derive(Clone)]\nstruct S;\nimpl S {\n  fn new() {}\n}', 'crate::S', 'S 1-2'],
  ['A.java', 'class A {\n  A() {}\n  static final int MAX = 1;\n}', 'MAX', 'A.MAX 3-3'],
  ['A.java', 'class A {\n  int cart;\n  void f() {}\n}', 'com.cart.A#f()', 'A.f 3-3'],
  ['A.java', '@interface A {\n  int max() default 1;\n}', 'A.max', 'A.max 2-2'],
  ['A.vue', '<script>\nexport default { methods: {\n  save() {} } }\n</script>', 'A.save', 'methods.save 3-3'],
  [
    'a.vue',
    '<script>\nexport default { render() {\n  if (a) { return <p>b</p> }\n} }\n</script>',
    'render',
    'render 2-4',
  ],
  ['a.vue', '<script setup>\nuseHead({ title: 1 })\nconst title = 2\n</script>', 'title', 'title 3-3'],
  ['a.ts', 'function f() {\n  const a = 1\n  return { a: 2 }\n}', 'f.a', 'f.a 2-2'],
  ['A.java', 'class A {\n  A() {}\n  void f(List<B> b) {}\n}', 'A.f(List<B>)', 'A.f 3-3'],
] as const)('in %s %j, %s is %s', async ([path, code, written, expected]) => {
  const symbol = findSymbol(await parseCode(languageOf(path)!, code), written)
  expect(symbol && `${symbol.name} ${symbol.range.startLine}-${symbol.range.endLine}`).toBe(expected)
})

const hashOf = async (path: string, content: string | Buffer) =>
  (await new CodeFile(path, Buffer.from(content)).whole()).hash

test.for([
  ['a.json', '{"a": [1, "b c"]}', '{\n  "a": [\n    1,\n    "b c"\n  ]\n}\n', '{"a": [1, "bc"]}'],
  ['a.yml', 'a:\n  b: 1\n', 'a:  \r\n\r\n  b: 1', 'a:\nb: 1\n'],
  [
    'a.vue',
    `<template><p :a="f('x')">Hi</p></template>`,
    `<template>\n<!-- c -->\n<p\n :a='f("x",)'>Hi</p>\n</template>`,
    `<template><p :b="f('x')">Hi</p></template>`,
  ],
  [
    'style.vue',
    '<template><a b="image/*">c</a></template><style>/* d */ a { color: #FA0; top: 1.50px }</style>',
    '<template><a b="image/*">c</a></template><style>// e\na { color: #fa0; top: 1.5px; /* f */ }</style>',
    '<template><a b="image/*">g</a></template><style>/* d */ a { color: #FA0; top: 1.50px }</style>',
  ],
  [
    'Sum.java',
    'class A { String s = n + "a b" + " c" + (1 + m); }',
    'class A { String s = (n + "a") + " b c" + (1 + m); }',
    'class A { String s = n + "a b" + " c" + 1 + m; }',
  ],
  [
    'Imports.java',
    'package a; import b.B; import c.C; class A {}',
    'package d; import c.C; import b.B; class A {}',
    'package a; import b.B; import e.C; class A {}',
  ],
  ['css.ts', 'css`a{top:0}`; f(`a b`)', 'css`\n  a {\n    top: 0;\n  }\n`\nf(`a b`)', 'css`a{top:0}`; f(`a  b`)'],
  ['a.png', Buffer.of(1, 2, 0, 3), Buffer.of(1, 2, 0, 3), Buffer.of(1, 2, 0, 4)],
  ['a.py', Buffer.from('a = "\xe0"', 'latin1'), Buffer.from("a='\xe0'", 'latin1'), Buffer.from('a = "\xe1"', 'latin1')],
  ['deep.js', `a = ${'1 + '.repeat(5000)}1`, `a = ${'1+'.repeat(5000)}1;`, `a = 2 + ${'1 + '.repeat(4999)}1`],
] as const)('the whole of %s is compared without its layout', async ([path, original, same, different]) => {
  expect(await hashOf(path, same)).toBe(await hashOf(path, original))
  expect(await hashOf(path, different)).not.toBe(await hashOf(path, original))
})

test('a destructured prop changes with its own default and type, and not with its neighbours', async () => {
  const size = async (script: string) =>
    (await new CodeFile('a.vue', Buffer.from(`<script setup lang="ts">${script}</script>`)).symbol('size'))?.hash
  const original = await size('const { size = 1, a } = defineProps<{ size?: number; a: A }>()')
  expect(await size('const { b = size, size = 1 } = defineProps<{ b: B; size?: number }>()')).toBe(original)
  expect(await size('const { size = 2, a } = defineProps<{ size?: number; a: A }>()')).not.toBe(original)
  expect(await size('const { size = 1, a } = defineProps<{ size?: 1 | 2; a: A }>()')).not.toBe(original)
  expect(await size('const { size, a } = use(1)')).not.toBe(await size('const { size, a } = use(2)'))
})

// Users' notes hold these hashes. If a grammar or a rule changes one, FINGERPRINT_VERSION must rise.
test('the hashes of version 1 stay as they are', async () => {
  const hashes = await Promise.all(SAMPLES.map(({ path, code }) => hashOf(path, code)))
  expect(hashes.join(' ')).toBe(
    '112e14cf3265 112e14cf3265 a09a6f8cd85e 253dac105f96 3831f63a8e64 8979cd247739 a9bc5a6da684 374c0bd6e246',
  )
})
