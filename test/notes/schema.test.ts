import { expect, test } from 'vitest'
import { ID_FIELDS } from '../../src-main/notes/references'
import { FIELD_NAMES, NOTE_FIELDS } from '../../src-main/notes/schema'

test('every default is a valid value of its field', () => {
  const invalid = FIELD_NAMES.filter((name) => !NOTE_FIELDS[name].schema.safeParse(NOTE_FIELDS[name].default).success)
  expect(invalid).toEqual([])
})

test('every field that names notes is followed as a reference', () => {
  expect(ID_FIELDS.toSorted()).toEqual(FIELD_NAMES.filter((name) => NOTE_FIELDS[name].targets).toSorted())
})
