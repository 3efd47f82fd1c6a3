import { resolve } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { dialectOf, type ClientId, type HookKind } from '../../src-main/clients/clients'
import { readHookEvent } from '../../src-main/faces/hooks/payload'

afterEach(() => vi.unstubAllEnvs())

const cwd = resolve('/shop')
const at = (name: string) => resolve(cwd, name)
const path = at('a.js')

function callOf(tool_name: string, tool_input: unknown, fields = {}, kind: HookKind = 'after-tool') {
  return readHookEvent('claude', kind, { cwd, tool_name, tool_input, ...fields })?.tool
}

const WRITTEN = { path, kind: 'write', text: '' }
const REPLACED = { path, kind: 'replace', replacements: [{ from: 'a', to: '' }] }
const INSERTED = { path, kind: 'replace', replacements: [{ from: '', to: 'b' }] }

test.for([
  ['Write', { file_path: 'a.js', content: '' }, WRITTEN],
  ['Write', { path, contents: '' }, WRITTEN],
  ['write_file', { file_path: path, content: '' }, WRITTEN],
  ['create', JSON.stringify({ path, file_text: '' }), WRITTEN],
  ['create_file', { filePath: path, content: '' }, WRITTEN],
  ['Edit', { file_path: path, old_string: 'a', new_string: '' }, REPLACED],
  ['MultiEdit', { file_path: path, edits: [{ old_string: 'a', new_string: '' }] }, REPLACED],
  ['str_replace_editor', { command: 'str_replace', path, old_str: 'a' }, REPLACED],
  ['replace_string_in_file', { filePath: path, oldString: 'a', newString: '' }, REPLACED],
  ['multi_replace_string_in_file', { replacements: [{ filePath: path, oldString: 'a', newString: '' }] }, REPLACED],
  [
    'replace',
    { file_path: path, old_string: 'a', new_string: 'b', allow_multiple: true },
    { ...REPLACED, replacements: [{ from: 'a', to: 'b', all: true }] },
  ],
  ['NotebookEdit', { notebook_path: path, new_source: 'b' }, INSERTED],
  ['str_replace_editor', { command: 'insert', path, insert_line: 1, new_str: 'b' }, INSERTED],
  ['Delete', { path }, { path, kind: 'other' }],
] as const)('%s with %j is an edit', ([tool, input, edit]) => {
  expect(callOf(tool, input)).toEqual({ reads: [], edits: [edit], shell: null })
})

const PATCH = `*** Begin Patch
*** Add File: new file.js
+one
+*** Delete File: quoted.js
*** Update File: a.js
*** Move to: b.js
@@ function f
 before

-old
+new
@@
+last
*** End of File
*** Delete File: gone.js
*** End Patch`

const patched = (folder: string) => [
  { path: at(`${folder}/new file.js`), kind: 'write', text: 'one\n*** Delete File: quoted.js\n' },
  {
    path: at(`${folder}/a.js`),
    movedTo: at(`${folder}/b.js`),
    kind: 'replace',
    replacements: [
      { from: 'before\n\nold', to: 'before\n\nnew' },
      { from: '', to: 'last' },
    ],
  },
  { path: at(`${folder}/gone.js`), kind: 'other' },
]

test('a patch reads the same from its tool and from a shell', () => {
  const expected = { reads: [], edits: patched('.'), shell: null }
  for (const input of [{ command: PATCH }, { input: PATCH.replaceAll('\n', '\r\n') }, PATCH])
    expect(callOf('apply_patch', input)).toEqual(expected)
  for (const command of [`apply_patch <<'EOF'\n${PATCH}\nEOF\n`, ['apply_patch', PATCH]])
    expect(callOf('Bash', { command })).toEqual(expected)

  const command = `cd "my src" && apply_patch <<EOF\n${PATCH}\nEOF\nnpm test`
  expect(callOf('Bash', { command })).toEqual({ reads: [], edits: patched('my src'), shell: { command, cwd } })
  expect(callOf('Bash', { command: `cat > notes.md <<EOF\n${PATCH}\nEOF` })?.edits).toEqual([])
})

test.for([
  ['Bash', { command: ['bash', '-lc', 'git push -f'], workdir: 'src' }, 'git push -f'],
  ['Bash', { command: ['git', 'commit', '-m', "it's; done"], workdir: 'src' }, `git commit -m 'it'\\''s; done'`],
  ['run_shell_command', { command: 'ls', dir_path: 'src' }, 'ls'],
  ['Shell', { command: 'ls', working_directory: at('src') }, 'ls'],
] as const)('%s with %j is a command in its own folder', ([tool, input, command]) => {
  expect(callOf(tool, input)?.shell).toEqual({ command, cwd: at('src') })
})

test('a read counts once it is done, and a failed or unknown tool never does', () => {
  for (const [tool, input] of [
    ['Read', { file_path: path }],
    ['str_replace_editor', { command: 'view', path }],
  ] as const) {
    expect(callOf(tool, input)?.reads).toEqual([path])
    expect(callOf(tool, input, {}, 'before-tool')).toBeUndefined()
  }
  const failures = [
    { tool_response: { error: {} } },
    { toolResult: { resultType: 'denied' } },
    { tool_response: 'Exit code: 1' },
  ]
  for (const failure of failures) expect(callOf('Write', { path, content: '' }, failure)).toBeUndefined()
  expect(callOf('mcp__fs__write_file', { path, content: '' })).toBeUndefined()
  for (const input of [null, 7, [], { path: 7 }, { replacements: [null] }])
    expect(callOf('Edit', input)).toBeUndefined()
})

test("Copilot's subagent works in its parent's session, and does not end its turn", () => {
  const payload = { cwd, sessionId: 'child', agentId: 'child', parentAgentId: 'parent' }
  expect(readHookEvent('copilot', 'prompt', payload)).toMatchObject({ id: 'parent', subagent: 'child' })
  expect(readHookEvent('copilot', 'turn-end', payload)).toBeUndefined()
})

test('the user is asked only where someone can answer', () => {
  const mayAsk = (client: ClientId, fields = {}) => readHookEvent(client, 'prompt', { cwd, ...fields })?.mayAskUser
  vi.stubEnv('CLAUDE_CODE_ENTRYPOINT', 'cli')
  expect([mayAsk('claude'), mayAsk('claude', { permission_mode: 'dontAsk' }), mayAsk('codex')]).toEqual([
    true,
    false,
    false,
  ])
  vi.stubEnv('CLAUDE_CODE_ENTRYPOINT', 'sdk-cli')
  expect(mayAsk('claude')).toBe(false)
})

test("an event in Claude Code's form is answered for both Copilot CLI and VS Code", () => {
  expect(readHookEvent('claude', 'start', { cwd, timestamp: '2026-01-01' })?.client).toBe('copilot')
  const { answers, event } = dialectOf('copilot', 'postToolUse', 'PostToolUse')
  expect(answers.context({ event, text: 'Rule.', line: undefined })).toEqual({
    additionalContext: 'Rule.',
    hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: 'Rule.' },
  })
})
