import { resolve } from 'node:path'
import { Linter } from 'eslint'
import typescript from 'typescript-eslint'
import { expect, test } from 'vitest'
import { importDirection } from '../../build/import-direction.js'

const root = resolve(import.meta.dirname, '../..')
const config: Linter.Config = {
  files: ['**/*.ts'],
  languageOptions: { parser: typescript.parser },
  plugins: { pk: { rules: { direction: importDirection } } },
  rules: { 'pk/direction': 'error' },
}

test.each([
  ['src-main/cli/a.ts', `import '../operations/table'`, true],
  ['src-main/cli/a.ts', `import '../desktop/window'`, false],
  ['src-main/operations/a.ts', `export * from '../cli/print'`, false],
  ['src-main/engine/a.ts', `await import('../operations/table')`, false],
  ['src-main/engine/git/a.ts', `import '../hooks/install'`, true],
  ['src-main/core/lint/a.ts', `import type { A } from '../../engine/project'`, false],
  ['src-main/core/a.ts', `import 'path'`, false],
  ['src-main/engine/a.ts', `import 'electron'`, false],
  ['src-main/desktop/a.ts', `import 'electron'`, true],
  ['src-main/engine/a.ts', `import 'gray-matter'`, false],
  ['src-main/core/front-matter/block.ts', `import 'gray-matter'`, true],
  ['src-renderer/a.ts', `import { a } from '../src-main/core/links'`, true],
  ['src-renderer/a.ts', `import type { A } from '../src-main/operations/table'`, true],
  ['src-renderer/a.ts', `import { a } from '../src-main/operations/table'`, false],
])('in %s, %s is allowed: %s', (file, code, allowed) => {
  const messages = new Linter({ cwd: root }).verify(code, config, resolve(root, file))

  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['pk/direction'])
})
