import { computed, shallowRef } from 'vue'
import { defineMessages } from './i18n'

/** Outlines in a 16 by 16 box, for SVG and for `Path2D`. */
export const SHAPE_PATHS = {
  circle: 'M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9Z',
  diamond: 'M8 2.8 13.2 8 8 13.2 2.8 8Z',
  square: 'M4 4h8v8H4Z',
  triangle: 'M8 3.2 13 12.2H3Z',
  hexagon: 'M8 2.8l4.5 2.6v5.2L8 13.2l-4.5-2.6V5.4Z',
  star: 'M8 2.6 9.6 6.1l3.8.4-2.8 2.6.7 3.8L8 11l-3.3 1.9.7-3.8-2.8-2.6 3.8-.4Z',
  flag: 'M4.5 3.5h7v9L8 10l-3.5 2.5Z',
  pill: 'M5.5 5.5h5a2.5 2.5 0 0 1 0 5h-5a2.5 2.5 0 0 1 0-5Z',
  page: 'M4.5 3.5H9l2.5 2.5v6.5h-7Z',
  wedge: 'M8 12.8 13 3.8H3Z',
  pentagon: 'M8 3l5 3.6-1.9 5.9H4.9L3 6.6Z',
  dome: 'M3.8 12V8a4.2 4.2 0 0 1 8.4 0v4Z',
  folder: 'M3.5 4.2h3.8l1.2 1.5h4v6.1h-9Z',
  cross: 'M6.7 3.5h2.6v3.2h3.2v2.6H9.3v3.2H6.7V9.3H3.5V6.7h3.2Z',
} as const

export interface TypeStyle {
  shape: keyof typeof SHAPE_PATHS
  /** The colour's name in tokens.css. */
  token: `--type-${string}`
}

/** Of an instruction file. No type of a team's can have this name. */
export const SOURCE_TYPE = '_source'

/** A type keeps one hue and one shape in the tree, the graph and chips. */
const TYPE_STYLES = {
  project_profile: { shape: 'star', token: '--type-profile' },
  practice: { shape: 'circle', token: '--type-practice' },
  option: { shape: 'diamond', token: '--type-option' },
  rule: { shape: 'square', token: '--type-rule' },
  context: { shape: 'hexagon', token: '--type-context' },
  constraint: { shape: 'triangle', token: '--type-constraint' },
  decision: { shape: 'flag', token: '--type-decision' },
  session: { shape: 'pill', token: '--type-session' },
  memory: { shape: 'page', token: '--type-memory' },
  file: { shape: 'page', token: '--type-file' },
  [SOURCE_TYPE]: { shape: 'page', token: '--type-rule' },
  passage: { shape: 'pill', token: '--type-rule' },
  section: { shape: 'dome', token: '--type-rule' },
  folder: { shape: 'folder', token: '--type-file' },
  unknown: { shape: 'cross', token: '--type-file' },
} as const satisfies Record<string, TypeStyle>

type ShownType = keyof typeof TYPE_STYLES

const t = defineMessages<ShownType>('types', {
  en: {
    project_profile: 'Project profile | Project profiles',
    practice: 'Practice | Practices',
    option: 'Option | Options',
    rule: 'Rule | Rules',
    context: 'Context | Contexts',
    constraint: 'Constraint | Constraints',
    decision: 'Decision | Decisions',
    session: 'Session | Sessions',
    memory: 'Memory',
    file: 'Source file | Source files',
    [SOURCE_TYPE]: 'Source | Sources',
    passage: 'Passage | Passages',
    section: 'Section | Sections',
    folder: 'Folder | Folders',
    unknown: 'Other',
  },
  zh: {
    project_profile: '项目概况',
    practice: '实践',
    option: '方案',
    rule: '规则',
    context: '场景',
    constraint: '约束',
    decision: '决策',
    session: '会话',
    memory: '记忆',
    file: '源文件',
    [SOURCE_TYPE]: '规则来源',
    passage: '段落',
    section: '章节',
    folder: '文件夹',
    unknown: '其他',
  },
  ru: {
    project_profile: 'Профиль проекта | Профили проекта',
    practice: 'Практика | Практики',
    option: 'Вариант | Варианты',
    rule: 'Правило | Правила',
    context: 'Контекст | Контексты',
    constraint: 'Ограничение | Ограничения',
    decision: 'Решение | Решения',
    session: 'Сессия | Сессии',
    memory: 'Память',
    file: 'Файл кода | Файлы кода',
    [SOURCE_TYPE]: 'Источник | Источники',
    passage: 'Фрагмент | Фрагменты',
    section: 'Раздел | Разделы',
    folder: 'Папка | Папки',
    unknown: 'Прочее',
  },
})

const TEAM_SHAPES = ['pentagon', 'dome', 'wedge'] as const
const TEAM_HUES = 4

interface TeamTypeWords {
  type: string
  title: string
  plural?: string
}

const teamTypes = shallowRef<readonly TeamTypeWords[]>([])

/** Tells every glyph and label of the page which types the open project's team has made. */
export function setTeamTypes(types: readonly TeamTypeWords[]): void {
  teamTypes.value = types
}

function isTeamType(type: string | null | undefined): type is string {
  return !!type && type !== 'unknown' && shownType(type) === 'unknown'
}

const LOOKS = TEAM_SHAPES.length * TEAM_HUES
const lookOfName = (type: string): number =>
  Array.from(type).reduce((sum, sign) => (sum * 31 + (sign.codePointAt(0) ?? 0)) % 9973, 0) % LOOKS

/** A type's look comes from its name, so that it stays when others are added. If that is taken, it gets the next. */
const teamLooks = computed(() => {
  const looks = new Map<string, number>()
  for (const { type } of teamTypes.value.slice(0, LOOKS)) {
    let look = lookOfName(type)
    while ([...looks.values()].includes(look)) look = (look + 1) % LOOKS
    looks.set(type, look)
  }
  return looks
})

function teamStyle(type: string): TypeStyle {
  const n = teamLooks.value.get(type) ?? lookOfName(type)
  return { shape: TEAM_SHAPES[n % TEAM_SHAPES.length] ?? 'pentagon', token: `--type-team-${(n % TEAM_HUES) + 1}` }
}

function teamLabel(type: string, form: 'one' | 'many'): string {
  const { title = type, plural = title } = teamTypes.value.find((known) => known.type === type) ?? {}
  return (form === 'one' ? title : plural).replace(/^./u, (first) => first.toUpperCase())
}

function shownType(type: string | null | undefined): ShownType {
  if (type === 'journal') return 'session'
  if (type === 'source') return SOURCE_TYPE
  return type && Object.hasOwn(TYPE_STYLES, type) ? (type as ShownType) : 'unknown'
}

export function typeStyle(type: string | null | undefined): TypeStyle {
  return isTeamType(type) ? teamStyle(type) : TYPE_STYLES[shownType(type)]
}

export function typeLabel(type: string | null | undefined, form: 'one' | 'many' = 'one'): string {
  return isTeamType(type) ? teamLabel(type, form) : t(shownType(type), { n: form === 'one' ? 1 : 2 })
}
