import { patternsCovering } from '../../base/globs'
import { collapsePath } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import type { Note } from '../../notes/note'

/** What kind of work a task is, in the labels that `applies_when` and `does_not_apply_when` use. */
export interface TaskIntent {
  taskKinds: string[]
  technologies: string[]
  /** Lower-cased, with `/`. */
  pathHints: string[]
  operationHints: string[]
}

/** A trigger is a whole word or its plural, unless it ends in `*`. */
const TASK_KINDS = {
  'frontend-page': 'frontend|page|页面|视图|src/views|src/pages|.vue|.tsx|.jsx|фронтенд*|страниц*',
  'crud-list': 'crud|增删改查|列表|list|table|表格|список|списк*|таблиц*',
  'api-client': 'api client|http client|request client|src/api|接口调用|请求封装|api клиент*|http клиент*',
  config: 'config*|配置|env|environment variable|环境变量|конфиг*|настройк*',
  test: 'test|testing|tested|测试|тест*',
  governance: 'govern*|lint*|治理|wiki|knowledge|линт*',
}
const TECHNOLOGIES = {
  vue: 'vue',
  react: 'react|.tsx|.jsx',
  node: 'node|nodejs|npm',
  typescript: 'typescript|.ts|.tsx',
}
const OPERATIONS = {
  create: 'add|adding|create|creating|new|新增|创建|实现|добав*|созда*|реализ*',
  modify: 'modify*|update|updating|change|changing|调整|修改|更新|измен*|обнов*',
  review: 'review*|审查|检查|ревью|провер*',
  debug: 'debug*|fix|fixing|bug|修复|排查|исправ*|почин*|баг',
}

const PLAIN = String.raw`[\wа-яё@.-]`
/** A route such as `[id]`, `(shop)` or `+page`. Chinese counts only between marks, as it runs on into the sentence. */
const SPECIAL = String.raw`\[+[\w.-]+\]+|\([\w-]+\)(?=[/\\])|[+$](?=[a-z])|\p{sc=Han}+(?=[/\\]|\.[a-z])`
const PATH_TOKEN = new RegExp(
  String.raw`(?<![\wа-яё@./\\:-])(?:[a-z]:)?[/\\]?${PLAIN}+(?:[/\\](?:${SPECIAL}|${PLAIN})${PLAIN}*)+`,
  'giu',
)
/** Agent clients mention a file as `@src/a.ts`, and imports as `@/a.ts`. A package such as `@types/node` is neither. */
const MENTION_MARK = /^@(?:\/|(?=.*\.\w+$))/
/** Chinese has no spaces, so only these letters continue a word. */
const WORD_CHARACTER = /[a-z0-9а-яё]/

function isWordCharacter(text: string, at: number): boolean {
  return WORD_CHARACTER.test(text.charAt(at))
}

function mentions(text: string, trigger: string): boolean {
  const word = trigger.replace(/\*$/, '')
  const isOpenEnded = word !== trigger || !isWordCharacter(word, word.length - 1)
  for (let at = word ? text.indexOf(word) : -1; at >= 0; at = text.indexOf(word, at + 1)) {
    if (isWordCharacter(word, 0) && isWordCharacter(text, at - 1)) continue
    const end = at + word.length
    const ending = /^e?s/.exec(text.slice(end, end + 2))?.[0] ?? ''
    if (isOpenEnded || !isWordCharacter(text, end + ending.length)) return true
  }
  return false
}

function fold(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/[\s-]+/g, ' ')
}

/** The paths in a text, as written. */
export function pathsIn(text: string): string[] {
  return (text.match(PATH_TOKEN) ?? []).map((path) =>
    path
      .replaceAll('\\', '/')
      .replace(/(?<![.-])[.-]+$/, '')
      .replace(MENTION_MARK, ''),
  )
}

/** File names that stand without a folder, lower-cased. */
export function fileNamesIn(text: string): string[] {
  const names = text.toLowerCase().match(/(?<![\w@./\\-])[\w@.-]+\.[a-z]\w*(?![\w/\\])/g) ?? []
  return names.map((name) => name.replace(MENTION_MARK, ''))
}

/** `paths` are those of the task and the files in hand, relative to the project where they are inside it. */
export function readIntent(task: string, paths: string[]): TaskIntent {
  const text = fold([task, ...paths].join(' '))
  const labels = (table: Record<string, string>): string[] =>
    Object.entries(table)
      .filter(([, triggers]) => triggers.split('|').some((trigger) => mentions(text, trigger)))
      .map(([label]) => label)
  return {
    taskKinds: labels(TASK_KINDS),
    technologies: labels(TECHNOLOGIES),
    pathHints: unique(paths.map((path) => path.toLowerCase())),
    operationHints: labels(OPERATIONS),
  }
}

/** The conditions that hold, as reasons. A label of the team's own, such as `postgres`, holds if the task says it. */
export function conditionsMet(conditions: Note['applies_when'], intent: TaskIntent, task: string): string[] {
  const holds = (labels: string[], known: object) => (value: string) => {
    const label = value.trim().toLowerCase()
    return Object.hasOwn(known, label) ? labels.includes(label) : mentions(fold(task), fold(label))
  }
  const covering = intent.pathHints.flatMap((path) => patternsCovering(conditions.path_prefixes, path))
  return [
    ...conditions.task_kinds.filter(holds(intent.taskKinds, TASK_KINDS)).map((value) => `task-kind:${value}`),
    ...conditions.technologies.filter(holds(intent.technologies, TECHNOLOGIES)).map((value) => `technology:${value}`),
    ...conditions.path_prefixes
      .filter((prefix) => covering.includes(prefix))
      .map((prefix) => `path-prefix:${collapsePath(prefix)?.toLowerCase() ?? prefix}`),
  ]
}
