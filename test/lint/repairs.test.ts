import { expect, test } from 'vitest'
import { nearest } from '../../src-main/base/text/nearest'
import { VAULT } from '../support/projects'
import { at, BODY, sound, textOf, vaultWith } from './support'

const O = `${VAULT}/options/o.md`
const AROUND = { ...sound('rule', 'rule-retry'), 'src/request.ts': 'export function send() {}' }
const linking = (link: string) => `${BODY}\n\nSee ${link} here.`
const citing = (...source_evidence: unknown[]) => ({ source_evidence })
const record = (symbol?: string) => ({ path: 'src/request.ts', ...(symbol && { symbol }), reason: 'Sends.' })
const crlf = (change: object | string) =>
  textOf(
    typeof change === 'string' ? sound('option', 'o', {}, linking(change)) : sound('option', 'o', change),
  ).replaceAll('\n', '\r\n')

test.each<[title: string, before: object | string, after: object | string]>([
  ['Change to option', { type: 'optoin' }, {}],
  ['Change to option', { type: 'choice' }, {}],
  ['Change to stable', { maturity: 'stabel' }, { maturity: 'stable' }],
  ['Change to task_kinds', { applies_when: { task_kind: ['fix'] } }, { applies_when: { task_kinds: ['fix'] } }],
  ['Change to rule-retry', { conflicts_with: ['rule-rerty'] }, { conflicts_with: ['rule-retry'] }],
  ['Remove "gone"', { conflicts_with: ['gone', 'rule-retry'] }, { conflicts_with: ['rule-retry'] }],
  ['Remove "gone"', { superseded_by: 'gone' }, {}],
  ['Cite "src/request.ts"', citing('src/reqest.ts:4'), citing('src/request.ts:4')],
  ['Remove "x.ts", "y.ts"', citing('x.ts', 'src/a.ts', { path: 'y.ts', reason: 'Y.' }), citing('src/a.ts')],
  ['Change to send', citing(record('sned')), citing(record('send'))],
  ['Change to send', citing('src/request.ts#sned'), citing('src/request.ts#send')],
  ['Remove "post"', citing(record('send'), record('post')), citing(record('send'), record())],
  ['Remove "post"', citing('src/request.ts#post'), citing('src/request.ts')],
  ['Link to rule-retry', '[[rule-retri|it]]', '[[rule-retry|it]]'],
  ['Link to ../rules/rule-retry.md', '[it](../rules/rule-retri.md)', '[it](../rules/rule-retry.md)'],
  ['Link to ../../src/request.ts', '[it](../../src/reqest.ts#L1)', '[it](../../src/request.ts#L1)'],
  ['Change to Summary', '[[rule-retry#Sumary]]', '[[rule-retry#Summary]]'],
  ['Remove the link', '[[p]] [[gone|the words]]', '[[p]] the words'],
  ['Remove the link', '[a](../../src/a.ts) [the code](../../lib/gone.go "Title")', '[a](../../src/a.ts) the code'],
])('%s mends %j, and only when it is picked', async (title, before, after) => {
  const vault = vaultWith(AROUND, at('options/o.md', crlf(before)))
  const offering = (await vault.issues()).filter(({ fix, removal }) => [fix?.title, removal].includes(title))
  expect(offering).toHaveLength(1)
  const [{ file, code, line, column }] = offering
  expect((await vault.call('lintFix')).change).toBeNull()
  await vault.call('lintFix', { issue: { file, code, line, column, title } })
  expect(vault.read(O)).toBe(crlf(after))
  expect(await vault.issues()).toEqual([])
})

test('an unknown type hides no other problem', async () => {
  const faults = { base_score: 'many', source_evidence: ['gone.ts'] }
  const codesWith = async (type: string) => {
    const issues = await vaultWith(sound('option', 'o', { ...faults, type }, linking('[[gone]]'))).issues()
    return issues.map(({ code, line }) => `${line} ${code}`).sort()
  }
  const known = await codesWith('option')
  expect(known).toHaveLength(3)
  expect(await codesWith('optoin')).toEqual([...known, '3 invalid-field'].sort())
})

test('no name is guessed between two, or for another short word', () => {
  expect(nearest('rule-c', ['rule-a', 'rule-b'])).toBeUndefined()
  expect(nearest('post', ['past-due', 'list'])).toBeUndefined()
  expect(nearest('rlue', ['rule', 'option'])).toBe('rule')
})
