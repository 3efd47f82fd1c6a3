import type { Wording } from './wording'

/** Dead paths in a source, and why a passage cannot become a note. */
export const SOURCES: Wording = {
  'The trigger path {path} names no file.': [
    '触发路径 {path} 不对应任何文件。',
    'Путь {path} в триггерах не ведёт ни к одному файлу.',
  ],
  'The trigger path {path} moved to {to}.': [
    '触发路径 {path} 已移到 {to}。',
    'Путь {path} из триггеров перенесён в {to}.',
  ],
  '{path} is not in the project.': ['项目中没有 {path}。', 'В проекте нет {path}.'],
  '{path} moved to {to}.': ['{path} 已移到 {to}。', '{path} перенесён в {to}.'],
  'That passage of {path} has changed.': ['{path} 中的这一段已有变化。', 'Этот фрагмент {path} изменился.'],
  'That passage was imported as "{id}".': ['这一段已导入为“{id}”。', 'Этот фрагмент уже импортирован как «{id}».'],
  'The passages next to this one in {path} would read differently without it, so it stays.': [
    '去掉这一段会改变 {path} 中相邻段落的含义，因此它保持不动。',
    'Без этого фрагмента соседние в {path} читались бы иначе, поэтому он остаётся.',
  ],
}
