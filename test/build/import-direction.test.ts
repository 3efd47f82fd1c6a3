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
  ['src-main/faces/cli/a.ts', `import '../../operations/table'`, true],
  ['src-main/faces/cli/a.ts', `import '../desktop/window'`, false],
  ['src-main/faces/mcp/a.ts', `import '../cli/program'`, false],
  ['src-main/operations/a.ts', `export * from '../faces/cli/print'`, false],
  ['src-main/subjects/sessions/a.ts', `await import('../../operations/dispatch')`, false],
  ['src-main/subjects/review/a.ts', `import '../drift/track'`, true],
  ['src-main/subjects/drift/a.ts', `import '../review/plan'`, false],
  ['src-main/subjects/drift/a.ts', `import '../define'`, true],
  ['src-main/subjects/unheard-of/a.ts', `import '../../base/errors'`, false],
  ['src-main/notes/vault/a.ts', `import type { A } from '../../project/project'`, false],
  ['src-main/notes/a.ts', `import 'path'`, false],
  ['src-main/notes/a.ts', `import '../base/files/read'`, false],
  ['src-main/project/a.ts', `import 'electron'`, false],
  ['src-main/faces/desktop/a.ts', `import 'electron'`, true],
  ['src-main/project/a.ts', `import 'gray-matter'`, false],
  ['src-main/notes/front-matter/block.ts', `import 'gray-matter'`, true],
  ['src-renderer/app/a.ts', `import { a } from '../../src-main/notes/markdown'`, true],
  ['src-renderer/app/a.ts', `import type { A } from '../../src-main/operations/table'`, true],
  // It imports no Node module itself, but what it loads does.
  ['src-renderer/app/a.ts', `import { a } from '../../src-main/operations/table'`, false],
  ['src-renderer/app/a.ts', `import '../ui/menu'`, true],
  ['src-renderer/ui/a.ts', `import '../app/bridge'`, false],
  ['src-renderer/app/shell/a.ts', `import '../../features/explorer/store'`, false],
  ['src-renderer/ui/markdown/a.ts', `import '../../app/note-links'`, false],
  ['src-renderer/features/review/a.ts', `import '../problems/store'`, true],
  ['src-renderer/features/problems/a.ts', `import type { A } from '../review/store'`, false],
  ['src-renderer/features/unheard-of/a.ts', `import '../../app/feature'`, false],
  ['src-renderer/viewer/a.ts', `import '../features/graph/filter'`, true],
  ['src-renderer/features/graph/a.ts', `await import('../../viewer/messages')`, false],
  ['src-renderer/main.ts', `import './styles/base.css'`, true],
])('in %s, %s is allowed: %s', (file, code, allowed) => {
  const messages = new Linter({ cwd: root }).verify(code, config, resolve(root, file))

  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['pk/direction'])
})
