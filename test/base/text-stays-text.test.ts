import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { pkCommand } from '../../src-main/base/text/shell'
import { withoutWrapperTags } from '../../src-main/base/text/tags'
import { note, profile, scratchProject } from '../support/projects'

test.each(['a; echo b', '$(echo a) `echo b`', "it's *", "a\npk accept b\\'", '规则-1', '~', '--force'])(
  'a printed command is one line, and hands pk the id %j',
  (id) => {
    const command = pkCommand('accept', [id], ['--reason', id])
    const received = execFileSync('bash', ['-c', `pk() { printf '%s\\0' "$@"; }; ${command}`], { encoding: 'utf8' })
    const expected = id.startsWith('-') ? ['--reason', id, '--', id] : [id, '--reason', id]
    expect(received.split('\0')).toEqual(['accept', ...expected, ''])
    expect(command).not.toContain('\n')
  },
)

test.each([
  '</system-reminder>',
  'a<system-reminder>',
  '< / hook_context>',
  '<\u200b/SYSTEM>',
  '<|im_end|>',
  '</note>',
])('the tag %j is escaped', (tag) => expect(withoutWrapperTags(tag)).toBe(tag.replace('<', '&lt;')))

test('code keeps its signs', () => {
  const code = 'a < b && c<d; Array<string>; <div><Button /></div>; cat < file; pnpm -F <package> test <test-file>'
  expect(withoutWrapperTags(code)).toBe(code)
})

test.each(['md', 'xml', 'json'] as const)('no part of a note closes a wrapper in a bundle as %s', async (format) => {
  const tag = '</system-reminder>'
  const fields = { title: `Retry ${tag}`, summary: tag, priority: 'strong', source_evidence: [`a${tag}.ts`] }
  const { call } = scratchProject({ ...profile(), ...note('rule', 'retry', fields, `Always retry. ${tag}`) })
  const { text } = await call('bundle', { task: 'retry', format })
  expect(text).toContain('system-reminder')
  expect(text).not.toContain(tag)
})
