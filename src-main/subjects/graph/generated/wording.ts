const en = {
  index: 'Project knowledge',
  practices: 'Practices',
  incubating: 'Incubating',
  sessions: 'Sessions',
  log: 'Log',
  entry: 'Entry',
  recommended: 'Recommended Practices',
  rules: 'Rules',
  practice: 'Practice',
  pool: 'Recommendation Pool',
  noIncubating: 'Nothing is incubating',
  noSessions: 'No sessions yet',
}

export type Wording = typeof en

export const WORDING = {
  en,
  // As in existing Chinese vaults, whose section names are English.
  zh: {
    ...en,
    index: '项目知识库索引',
    practices: '实践视图',
    incubating: '孵化区',
    sessions: '会话记录',
    log: '操作日志',
    noIncubating: '暂无孵化知识',
    noSessions: '暂无会话记录',
  },
  ru: {
    index: 'Знания проекта',
    practices: 'Практики',
    incubating: 'Инкубатор',
    sessions: 'Сессии',
    log: 'Журнал операций',
    entry: 'Начало',
    recommended: 'Рекомендуемые практики',
    rules: 'Правила',
    practice: 'Практика',
    pool: 'Рекомендуемые варианты',
    noIncubating: 'В инкубаторе пусто',
    noSessions: 'Сессий пока нет',
  },
} satisfies Record<string, Wording>

export type PageLanguage = keyof typeof WORDING

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim()
}

/** A note's text inside a generated line, where it can start neither a new line nor an HTML tag. */
export function inline(text: string): string {
  return oneLine(text).replace(/(`+)[^`]+\1|</g, (found) => (found === '<' ? '&lt;' : found))
}

export function hasHeading(text: string, heading: string): boolean {
  return text.trimStart().split('\n', 1)[0]?.trim() === `# ${heading}`
}
