import { defineMessages } from '../../ui/i18n'

export const m = defineMessages('moments', {
  en: {
    rules: 'Rules',
    moments: 'What rules did',
    shownCount: '{n} delivery | {n} deliveries',
    refusedCount: '{n} refusal | {n} refusals',
    dismissedCount: '{n} overridden',
    brokenCount: '{n} broken',
    shown: 'Delivered',
    refused: 'Refused',
    dismissed: 'Overridden',
    broken: 'Broken',
    mended: 'Mended',
    left: 'Left broken',
    start: 'Start',
    subagent: 'Subagent started',
    prompt: 'Prompt',
    read: 'Read',
    edit: 'Edit',
    command: 'Command',
    'turn-end': 'End of turn',
    asked: 'The agent asked',
  },
  zh: {
    rules: '规则',
    moments: '规则的作用',
    shownCount: '告知 {n} 次',
    refusedCount: '拒绝 {n} 次',
    dismissedCount: '放行 {n} 次',
    brokenCount: '违反 {n} 次',
    shown: '已告知',
    refused: '已拒绝',
    dismissed: '已放行',
    broken: '已违反',
    mended: '已修正',
    left: '未修正',
    start: '开始',
    subagent: '子智能体启动',
    prompt: '提示词',
    read: '读取',
    edit: '编辑',
    command: '命令',
    'turn-end': '回合结束',
    asked: '智能体查询',
  },
  ru: {
    rules: 'Правила',
    moments: 'Как сработали правила',
    shownCount: '{n} передача | {n} передачи | {n} передач',
    refusedCount: '{n} запрет | {n} запрета | {n} запретов',
    dismissedCount: '{n} обход | {n} обхода | {n} обходов',
    brokenCount: '{n} нарушение | {n} нарушения | {n} нарушений',
    shown: 'Передано',
    refused: 'Запрет',
    dismissed: 'Запрет обойдён',
    broken: 'Нарушено',
    mended: 'Исправлено',
    left: 'Не исправлено',
    start: 'Начало',
    subagent: 'Запуск субагента',
    prompt: 'Запрос',
    read: 'Чтение',
    edit: 'Правка',
    command: 'Команда',
    'turn-end': 'Конец хода',
    asked: 'Агент спросил',
  },
})

/** By the kind of trigger. */
const WHY = {
  en: {
    always: 'always applies',
    strong: 'a strong rule',
    path: 'covers this path',
    file: 'cites this file',
    code: 'matches the code written',
    command: 'matches the command',
    check: 'its check failed',
    prompt: 'matches the prompt',
    option: 'through one of its options',
    governs: 'governs a practice that applies',
  },
  zh: {
    always: '始终适用',
    strong: '强规则',
    path: '适用于此路径',
    file: '引用了此文件',
    code: '与写入的代码匹配',
    command: '与命令匹配',
    check: '未通过检查',
    prompt: '与提示词匹配',
    option: '通过其某个方案',
    governs: '约束适用的实践',
  },
  ru: {
    always: 'действует всегда',
    strong: 'строгое правило',
    path: 'относится к этому пути',
    file: 'ссылается на этот файл',
    code: 'подходит к написанному коду',
    command: 'подходит к команде',
    check: 'проверка не пройдена',
    prompt: 'подходит к запросу',
    option: 'через один из вариантов',
    governs: 'относится к подходящей практике',
  },
}
const why = defineMessages('why', WHY)

function isWorded(kind: string): kind is keyof typeof WHY.en {
  return Object.hasOwn(WHY.en, kind)
}

export function whyText(kind: string | null): string {
  return kind && isWorded(kind) ? why(kind) : ''
}
