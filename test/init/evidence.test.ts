import { expect, test } from 'vitest'
import { syntaxOf } from '../../src-main/base/files/file-kinds'
import { bareCode } from '../../src-main/subjects/init/bare-code'
import { detect, detectorsOf } from '../../src-main/subjects/init/detectors'
import { practiceLibrary } from '../../src-main/subjects/init/library'
import { stackOf } from '../../src-main/subjects/init/stack'

function shown(path: string, text: string) {
  const syntax = syntaxOf(path)
  return syntax ? detect(practiceLibrary().flatMap(detectorsOf), path, syntax, bareCode(path, text, syntax)) : []
}

test.each([
  ['src/api/client.ts', 'export const get = (url) => fetch(url)', 'unified-client'],
  ['src/a.ts', 'const quote = /["`]/\nawait fetch(`${a ? `x` : b}`)', 'direct-call'],
  ['src/A.vue', "<p>it's</p>\n<script>\nfetch('/a')\n</script>", 'direct-call'],
  ['a.py', 'import requests\nrequests.get(url)', 'direct-call'],
  ['a.py', 'for attempt in range(3):\n    time.sleep(1)', 'retry-loop'],
  ['a.go', 'package a\nimport (\n\t"log/slog"\n)\nfunc a() {}', 'shared-logger'],
  ['a.go', 'package a\nfunc a() { return fmt.Errorf("open: %w", err) }', 'wrapped-errors'],
  ['src/a.rs', "fn a<'x>(c: &'x str) { let q = '\"'; env::var(\"A\"); }", 'inline-config'],
  ['src/main/java/com/example/A.java', 'class A extends RuntimeException {}', 'typed-errors'],
])('%s with %j shows %s', (path, text, option) => {
  expect(shown(path, text)).toEqual([`option-${option}`])
})

test.each([
  ['src/a.ts', 'class Cache {\n  fetch(key) {}\n  async fetch(a: string): Promise<A> {}\n}\nawait cache.fetch("a")'],
  ['src/a.ts', 'function fetch(key) {}\nconst a = await fetch(1)'],
  ['src/a.ts', "import { fetch } from './store'\nawait fetch(1)"],
  ['src/a.ts', '// await fetch(a)\n/* process.env.A */ const a = "await fetch(a)" + `${`await fetch(a)`}`'],
  ['src/a.ts', 'const sample = "import pino from \'pino\'"'],
  ['src/client.ts', 'export class Client {}'],
  ['src/a.ts', '// @generated\nawait fetch(a)'],
  ['src/a.test.ts', 'await fetch(a)'],
  ['packages/a/__tests__/a.ts', 'await fetch(a)'],
  ['vite.config.ts', 'process.env.PORT'],
  ['src/config.ts', 'export const globalConfig: Options = {};'],
  ['a.py', '"""\nimport requests\nrequests.get(a)\n"""\n# os.getenv("A")'],
  ['a.go', 'package a\nvar a = `os.Getenv("A")`\nvar b = "log/slog"'],
  ['src/a.rs', 'const A: &str = r#"" env::var("A")"#;\n#[cfg(test)]\nmod tests { fn a() { env::var("A"); } }'],
  ['src/test/java/A.java', 'System.getenv("A");'],
  ['pyproject.toml', '# pytest'],
])('%s with %j is no evidence', (path, text) => {
  expect(shown(path, text)).toEqual([])
})

test('installed and vendored packages are not part of the stack', () => {
  const stack = stackOf(['a.py', 'site-packages/b/conftest.py', 'vendor/c/go.mod', 'vendor/c/c_test.go'], [])
  expect(stack).toEqual({ tech: ['python'], buildTools: [], testTools: [], workspacePackages: [] })
})
