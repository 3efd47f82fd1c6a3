import { expect, test } from 'vitest'
import { readDate } from '../../src-main/base/text/dates'

test.each([
  '2026-03-04',
  ' 2026/3/4 ',
  '2026.3.4',
  '2026年3月4日',
  '4 March 2026',
  'Mar 4th, 2026',
  '4 марта 2026 г.',
  '2026-03-04T23:59:59.000-08:00',
  '2026-03-04T00:00:00Z',
  '2026-03-04 09:30',
])('%s is the fourth of March', (text) => {
  expect(readDate(text)).toEqual({ date: '2026-03-04' })
})

test('day and month may come in either order when only one reading exists', () => {
  expect(readDate('25.03.2026')).toEqual({ date: '2026-03-25' })
  expect(readDate('03/25/2026')).toEqual({ date: '2026-03-25' })
  expect(readDate('4/4/2026')).toEqual({ date: '2026-04-04' })
  expect(readDate('03/04/2026')).toEqual({ problem: 'ambiguous' })
})

test.each(['', 'soon', '2026-02-29', '2026-13-01', '2026-03-045', '2026-03-04 or so', '13/13/2026', '3/4/26'])(
  '"%s" is not a date',
  (text) => expect(readDate(text)).toEqual({ problem: 'invalid' }),
)
