import { expect, test } from 'vitest'
import { shortHash } from '../../src-main/base/text/hash'

test.each([
  ['', 0xcbf29ce484222325n],
  ['a', 0xaf63dc4c8601ec8cn],
  ['foobar', 0x85944171f73967e8n],
])('the hash of "%s" is its published FNV-1a value, folded', (text, fnv) => {
  expect(shortHash(text)).toBe((fnv ^ (fnv >> 40n)).toString(16).slice(-10))
})
