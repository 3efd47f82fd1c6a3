import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { LINT_CODES } from '../../src-main/subjects/lint/rule-list'
import { FILE_PROBLEMS } from '../../src-renderer/ui/engine-text/file-problems'
import { NOTE_PROBLEMS } from '../../src-renderer/ui/engine-text/note-problems'
import { ALL_SENTENCES, translate } from '../../src-renderer/ui/engine-text/translate'
import { CHECKOUT } from '../support/projects'

test('every code of lint has its translation', () => {
  expect(Object.keys({ ...FILE_PROBLEMS, ...NOTE_PROBLEMS }).sort()).toEqual(LINT_CODES.toSorted())
})

test('each translation keeps every specific of its sentence', () => {
  for (const { slots, zh, ru } of ALL_SENTENCES) {
    const wanted = slots.map((slot) => `{${slot.replace('+', '')}}`).sort()
    for (const text of [zh, ru]) expect((text.match(/\{\w+\}/g) ?? []).toSorted(), text).toEqual(wanted)
  }
})

test('the engine still says each sentence that is translated', () => {
  const files = globSync(join(CHECKOUT, 'src-main/**/*.ts'))
  const source = files.map((file) => readFileSync(file, 'utf8').replaceAll("\\'", "'")).join('\n')
  const isSaid = (words: string[]) => source.includes(words.join(' ').replace(/^\W+|\W+$/g, ''))
  // The engine joins some sentences from two parts, such as a cause and its ending.
  const isJoined = (words: string[]) => words.some((_, n) => isSaid(words.slice(0, n)) && isSaid(words.slice(n)))
  const gone = ALL_SENTENCES.flatMap(({ words }) => words).filter((fixed) => !isJoined(fixed.trim().split(' ')))
  expect(gone).toEqual([])
})

test.each([
  [
    'a cause inside a sentence',
    { code: 'io', message: 'Cannot write a b/c.md: the disk is full. Nothing was changed.' },
    'Не удалось записать a b/c.md: диск заполнен. Ничего не изменено.',
    '无法写入 a b/c.md：磁盘已满。未作任何更改。',
  ],
  [
    "a value that looks like the engine's words",
    { code: 'wiki-broken-node-link', message: 'No note is named "Try again. {name} $& list".' },
    'Заметки «Try again. {name} $& list» нет.',
    '没有名为“Try again. {name} $& list”的笔记。',
  ],
  [
    'words that have no translation',
    { code: 'git', message: 'fatal: bad object. Try again.' },
    'Ошибка git. fatal: bad object. Повторите попытку.',
    'git 出错。fatal: bad object. 请重试。',
  ],
])('%s', (_name, said, ru, zh) => {
  expect([translate(said, 'ru'), translate(said, 'zh'), translate(said, 'en')]).toEqual([ru, zh, said.message])
})
