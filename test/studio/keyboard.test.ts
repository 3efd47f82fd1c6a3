import { expect, test } from 'vitest'
import { candidate, rank } from '../../src-renderer/app/palette/rank'
import { matchesShortcut } from '../../src-renderer/ui/shortcuts'

test.each([
  ['a Latin layout', { key: 'k', code: 'KeyK' }, 'Ctrl+K', true],
  ['a Russian layout', { key: 'л', code: 'KeyK' }, 'Ctrl+K', true],
  ['Dvorak, by the letter', { key: 'k', code: 'KeyV' }, 'Ctrl+K', true],
  ['Dvorak, not by the place', { key: 't', code: 'KeyK' }, 'Ctrl+K', false],
  ['a shifted bracket', { key: '}', code: 'BracketRight', shiftKey: true }, 'Ctrl+Shift+]', true],
  ['AltGr, which types a character', { key: 'ł', code: 'KeyK', altKey: true }, 'Ctrl+K', false],
])('a shortcut on %s', (_name, keys, shortcut, expected) => {
  const event = { ctrlKey: true, metaKey: false, altKey: false, shiftKey: false, ...keys }
  expect(matchesShortcut(event as KeyboardEvent, shortcut)).toBe(expected)
})

test.each([
  ['try', ['Try again', 'Retry with a key', 'Time, rarely']],
  ['KEY retry', ['Retry with a key']],
  ['учет', ['Учёт']],
  ['ｈｔｔｐ 调用', ['统一HTTP调用']],
  ['zebra', []],
])('typing "%s" ranks titles', (query, expected) => {
  const titles = ['Time, rarely', 'Retry with a key', 'Try again', 'Учёт', '统一HTTP调用']
  expect(
    rank(
      titles.map((title) => candidate(title, title)),
      query,
    ),
  ).toEqual(expected)
})

test.each([
  ['пароль', 'Хранение паролей'],
  ['ошибка', 'Обработка ошибок'],
  ['окон', 'Размер окна'],
  ['письмо', 'Отправка писем'],
])('typing "%s" puts another form of it first', (query, expected) => {
  const titles = ['Пагинация: роль', 'Хранение паролей', 'Обработка ошибок', 'Размер окна', 'Отправка писем']
  expect(
    rank(
      titles.map((title) => candidate(title, title)),
      query,
    )[0],
  ).toBe(expected)
})
