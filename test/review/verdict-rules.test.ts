import { expect, test } from 'vitest'
import { compatibleActions } from '../../src-main/subjects/review/compatible-actions'
import { VERDICT_FITS, type Standing } from '../../src-main/subjects/review/fitting-verdicts'
import { VERDICTS, type ReviewAction } from '../../src-main/subjects/review/review-action'

const IN_USE = ['reject', 'archive', 'verify', 'link-duplicate', 'supersede']

test.each<[Partial<Standing>, string[]]>([
  [{}, IN_USE],
  [{ maturity: 'incubating' }, ['accept', ...IN_USE]],
  [{ maturity: 'incubating', state: 'promotion_candidate' }, ['promote', ...IN_USE]],
  [{ maturity: 'incubating', state: 'rejected' }, ['promote', 'restore']],
  [{ maturity: 'incubating', state: 'archived' }, ['restore']],
  [{ state: 'superseded' }, ['restore']],
  [{ type: 'project_profile' }, ['verify']],
  [{ type: 'session' }, []],
  [{ type: 'memory' }, []],
  [{ broken: true }, []],
])('a stable, active rule changed by %j is offered %j', (changes, verdicts) => {
  const note: Standing = { type: 'rule', maturity: 'stable', state: 'active', broken: false, ...changes }

  expect(VERDICTS.filter((verdict) => VERDICT_FITS[verdict](note))).toEqual(verdicts)
})

const duplicate = (id: string, other: string): ReviewAction => ({ action: 'link-duplicate', id, other })
const accept = (id: string): ReviewAction => ({ action: 'accept', id })

test.each<[string, ReviewAction[], ReviewAction[]]>([
  ['a note gets its first action only', [accept('a'), { action: 'reject', id: 'a' }], [accept('a')]],
  ['giving way to another note wins over other actions', [accept('a'), duplicate('a', 'b')], [duplicate('a', 'b')]],
  ['the note that stays can be accepted', [accept('b'), duplicate('a', 'b')], [duplicate('a', 'b'), accept('b')]],
  ['a note that gave way replaces no other', [duplicate('b', 'a'), duplicate('c', 'b')], [duplicate('b', 'a')]],
  ['a note that stays does not give way', [duplicate('c', 'b'), duplicate('b', 'a')], [duplicate('c', 'b')]],
  [
    'of three equal notes, one stays',
    [duplicate('b', 'a'), duplicate('c', 'a'), duplicate('c', 'b')],
    [duplicate('b', 'a'), duplicate('c', 'a')],
  ],
])('in one change, %s', (_rule, wanted, kept) => {
  expect(compatibleActions(wanted)).toEqual(kept)
})
