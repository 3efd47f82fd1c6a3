import { keepingSigns } from '../../base/text/signs'

/** The ways to spell one heading or label. Templates write the first form of their language; readers accept all. */
export type Term = Record<'en' | 'zh' | 'ru', readonly [string, ...string[]]>
export type Vocabulary<Key extends string> = Record<Key, Term>

const NEXT_STEP: Term = {
  en: ['Next step', 'Next steps', 'Next', 'Next logical step'],
  zh: ['下一步', '后续', '后续步骤'],
  ru: ['Следующий шаг', 'Следующие шаги', 'Дальше', 'Далее'],
}
const DONE: Term = {
  en: ['Done', 'What was done', 'Completed', 'Changes'],
  zh: ['已完成', '完成', '完成内容'],
  ru: ['Сделано', 'Что сделано', 'Выполнено'],
}
const REQUEST: Term = {
  en: ['Request', 'Asked', 'Task', 'Goal'],
  zh: ['请求', '需求', '任务', '目标'],
  ru: ['Запрос', 'Задача', 'Цель'],
}
const STATUS: Term = { en: ['status'], zh: ['状态'], ru: ['статус'] }
const GOAL: Term = { en: ['Goal', 'Task'], zh: ['目标', '任务'], ru: ['Цель', 'Задача'] }

export const JOURNAL_FIELDS = {
  request: REQUEST,
  done: DONE,
  verified: {
    en: ['Verified', 'Verification', 'Checked', 'Tested'],
    zh: ['已验证', '验证'],
    ru: ['Проверено', 'Проверка'],
  },
  notDone: {
    en: ['Not done / limitations', 'Not done', 'Limitations', 'Remaining'],
    zh: ['未完成 / 限制', '未完成', '限制', '未完成 / 局限'],
    ru: ['Не сделано / ограничения', 'Не сделано', 'Ограничения'],
  },
  next: { ...NEXT_STEP, en: ['Next', ...NEXT_STEP.en] },
} satisfies Vocabulary<string>

export const RECOVERED_TITLE: Term = {
  en: ['Session recovered after crash', 'Recovered session', 'Session recovered'],
  zh: ['崩溃后恢复的会话', '已恢复的会话'],
  ru: ['Сессия восстановлена после сбоя', 'Восстановленная сессия'],
}

export const DECISION_FIELDS = {
  decision: { en: ['Decision'], zh: ['决定', '决策'], ru: ['Решение'] },
  alternatives: {
    en: ['Alternatives considered', 'Alternatives', 'Options considered'],
    zh: ['备选方案', '考虑过的方案', '替代方案'],
    ru: ['Рассмотренные альтернативы', 'Альтернативы', 'Варианты'],
  },
  consequences: { en: ['Consequences', 'Impact'], zh: ['影响', '后果'], ru: ['Последствия', 'Следствия'] },
  supersedes: { en: ['Supersedes', 'Replaces'], zh: ['取代', '替代'], ru: ['Заменяет', 'Отменяет'] },
} satisfies Vocabulary<string>

export const TASK_SECTIONS = {
  now: {
    en: ['Now', 'Current status', 'Status'],
    zh: ['当前状态', '现在'],
    ru: ['Сейчас', 'Теперь', 'Текущий статус'],
  },
  last: { en: ['Last task', 'Previous task'], zh: ['上一个任务', '最近任务'], ru: ['Последняя задача'] },
  open: {
    en: ['Open work', 'In progress'],
    zh: ['进行中的工作', '未完成的工作'],
    ru: ['Текущая работа', 'Открытая работа'],
  },
  stamp: {
    en: ['Last update', 'Last-update stamp'],
    zh: ['最后更新'],
    ru: ['Последнее обновление', 'Подпись последнего обновления'],
  },
} satisfies Vocabulary<string>

export const TASK_FIELDS = {
  status: STATUS,
  goal: GOAL,
  done: DONE,
  next: NEXT_STEP,
  checks: { en: ['Checks to run', 'Checks'], zh: ['待运行的检查', '检查'], ru: ['Что проверить', 'Проверки'] },
  blockers: { en: ['Blockers', 'Blocked by'], zh: ['阻碍', '阻塞'], ru: ['Блокеры', 'Препятствия'] },
  decisions: {
    en: ['Decisions to reference', 'Decisions'],
    zh: ['相关决定', '相关决策'],
    ru: ['Связанные решения', 'Решения'],
  },
  updated: { en: ['last-updated', 'Updated'], zh: ['最后更新', '更新日期'], ru: ['обновлено'] },
} satisfies Vocabulary<string>

export const TASK_STATUSES = {
  idle: { en: ['idle', 'done'], zh: ['空闲', '已完成'], ru: ['нет задачи', 'ожидание', 'готово'] },
  'in-progress': { en: ['in-progress', 'active'], zh: ['进行中'], ru: ['в работе', 'в процессе'] },
  blocked: { en: ['blocked'], zh: ['受阻', '阻塞'], ru: ['заблокировано', 'заблокирована'] },
} satisfies Vocabulary<string>

export const QUESTION_SECTIONS = {
  open: {
    en: ['Open questions', 'Open', 'Questions', 'Unresolved'],
    zh: ['待解决的问题', '未决问题', '开放问题'],
    ru: ['Открытые вопросы', 'Вопросы'],
  },
  deferred: {
    en: ['Deferred', 'Answers deferred for now', 'Deferred answers'],
    zh: ['暂缓', '暂缓的问题'],
    ru: ['Отложено', 'Ответы, пока отложенные', 'Отложенные вопросы'],
  },
  resolved: {
    en: ['Resolved', 'Answered', 'Closed', 'Resolved questions'],
    zh: ['已解决', '已解决的问题'],
    ru: ['Решено', 'Решённые вопросы', 'Закрытые вопросы'],
  },
} satisfies Vocabulary<string>

export const NO_QUESTIONS: Term = {
  en: ['No open questions', 'No questions'],
  zh: ['没有待解决的问题', '暂无问题'],
  ru: ['Нет открытых вопросов', 'Открытых вопросов нет', 'Вопросов нет'],
}

export const NOTHING: Term = { en: ['none', 'n/a', 'nothing'], zh: ['无', '暂无', '没有'], ru: ['нет'] }

export const CONTEXT_SECTIONS = {
  about: {
    en: ['About', 'What this project is about', 'Overview'],
    zh: ['项目简介', '概述'],
    ru: ['О проекте', 'О чём этот проект'],
  },
  stack: {
    en: ['Stack', 'Stack & Environment', 'Stack and environment'],
    zh: ['技术栈', '技术栈与环境'],
    ru: ['Стек', 'Стек и окружение'],
  },
  usage: {
    en: ['How to run', 'How to run / build / use'],
    zh: ['如何运行', '运行方式'],
    ru: ['Как запустить', 'Запуск'],
  },
  status: {
    en: ['Current state', 'Current status', 'Status'],
    zh: ['当前状态', '现状'],
    ru: ['Текущее состояние', 'Текущий статус'],
  },
  next: { en: ['Next steps', ...NEXT_STEP.en], zh: NEXT_STEP.zh, ru: ['Следующие шаги', ...NEXT_STEP.ru] },
  bookkeeping: { en: ['Session bookkeeping'], zh: ['会话记录'], ru: ['Учёт сессий'] },
} satisfies Vocabulary<string>

export const CONTEXT_FIELDS = {
  name: { en: ['Name', 'Project'], zh: ['名称', '项目名称'], ru: ['Название', 'Имя'] },
  goal: GOAL,
  problem: { en: ['Problem it solves', 'Problem'], zh: ['解决的问题'], ru: ['Какую проблему решает', 'Проблема'] },
  lastFocus: { en: ['Last session focus'], zh: ['上次会话重点'], ru: ['Фокус последней сессии'] },
  next: NEXT_STEP,
} satisfies Vocabulary<string>

export const UNTITLED: Term = { en: ['Session'], zh: ['会话'], ru: ['Сессия'] }

/** By the name of the file, for one that has to be made. */
export const FILE_TITLES = {
  sessions: { en: ['Session journal'], zh: ['会话日志'], ru: ['Журнал сессий'] },
  decisions: { en: ['Decisions'], zh: ['决策'], ru: ['Решения'] },
  task: { en: ['Current task'], zh: ['当前任务'], ru: ['Текущая задача'] },
  questions: { en: ['Questions'], zh: ['问题'], ru: ['Вопросы'] },
  context: { en: ['Project context'], zh: ['项目背景'], ru: ['Контекст проекта'] },
} satisfies Vocabulary<string>

export const PENDING_INTRO: Term = {
  en: [
    'A session on a side branch left these changes to the files named below. Entries and decisions add to them. A value replaces the one there, unless that was set later, and an empty value clears it.',
    'A session on a side branch left these changes to the files named below. They are newer than those files: entries and decisions add to them, a value replaces the one there, and an empty value clears it.',
  ],
  zh: [
    '侧分支上的一次会话对下列文件做了这些更改。条目和决策是追加的。取值会替换原值，除非原值是之后才设置的；空值表示清除。',
    '侧分支上的一次会话对下列文件做了这些更改。它们比那些文件更新：条目和决策是追加的，取值会替换原值，空值表示清除。',
  ],
  ru: [
    'Сессия в боковой ветке оставила эти изменения для названных ниже файлов. Записи и решения добавляются. Значение заменяет прежнее, если то не задано позже, а пустое значение стирает его.',
    'Сессия в боковой ветке оставила эти изменения для названных ниже файлов. Они новее самих файлов: записи и решения добавляются, значение заменяет прежнее, а пустое значение стирает его.',
  ],
}

export const PENDING_QUESTIONS = {
  add: { en: ['New question'], zh: ['新问题'], ru: ['Новый вопрос'] },
  resolve: QUESTION_SECTIONS.resolved,
  defer: QUESTION_SECTIONS.deferred,
} satisfies Vocabulary<string>

export const PENDING_CONTEXT = {
  name: CONTEXT_FIELDS.name,
  goal: CONTEXT_FIELDS.goal,
  problem: CONTEXT_FIELDS.problem,
  stack: CONTEXT_SECTIONS.stack,
  usage: CONTEXT_SECTIONS.usage,
  status: CONTEXT_SECTIONS.status,
} satisfies Vocabulary<string>

export const IN_PROGRESS_FIELDS = {
  status: STATUS,
  started: { en: ['started'], zh: ['开始', '开始时间'], ru: ['начало', 'начата'] },
  request: REQUEST,
} satisfies Vocabulary<string>

export const IN_PROGRESS_STATUSES = {
  open: { en: ['open'], zh: ['进行中', '打开'], ru: ['открыта', 'открыт', 'открыто'] },
  closed: { en: ['closed'], zh: ['已关闭', '关闭'], ru: ['закрыта', 'закрыт', 'закрыто'] },
} satisfies Vocabulary<string>

/** Keeps letters and digits only, so that case, spacing, emphasis and punctuation never decide a match. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** For what a person wrote and another names, such as a question or a decision's title. */
export function foldName(text: string): string {
  return keepingSigns(text, fold).join('')
}

/** Looks up a heading, label or value. A leading number and a remark in brackets are ignored. */
export function matcher<Key extends string>(vocabulary: Vocabulary<Key>): (text: string) => Key | null {
  const keys = new Map<string, Key>()
  for (const key of Object.keys(vocabulary) as Key[]) {
    for (const form of Object.values(vocabulary[key]).flat()) keys.set(fold(form), key)
  }
  return (text) => keys.get(fold(text.replace(/[(（][^()（）]*[)）]/g, '')).replace(/^\d+/, '')) ?? null
}
