import { plainText } from './prose'

/** How plainly a sentence requires or forbids something. */
export type Force = 'binding' | 'imperative' | 'none'

const anyOf = (list: string): string => list.trim().split(/\s+/).join('|').replaceAll('_', ' ')
/** `\b` knows only Latin letters. */
const wholeWords = (list: string): string => `(?<!\\p{L})(?:${anyOf(list)})(?![\\p{L}-])`
const pattern = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'iu')

/** Words such as "must", which make a sentence a rule wherever they stand in it. */
const MODAL = pattern(
  wholeWords(`
    must(?:n't)? should(?:n't)? shall you_(?:need|have)_to (?:is|are)_(?:not_allowed|forbidden|prohibited|banned|mandatory|preferred)
    (?<!(?:not|no|never|is|are|was|as|if|when|the|a|all)_)required(?=_(?:for|on|in)_(?:all|every|each|any|new))
    we_(?:always|never|prefer|avoid|do_not|don't) долж(?:ен|на|но|ны) обязан[аыо]? обязател(?:ьно|ен|ьна|ьны) нельзя запрещ\\p{L}+ следует необходимо
    никогда никаких недопустим\\p{L}* не_допускается`),
  anyOf('必须 禁止 严禁 不得 不要 不允许 不准 不可以 请勿 切勿 务必 应该 应当 不应 一律 只能 只允许 须'),
)
/** Binding at the head of a clause. Elsewhere they describe: "the cache never expires". */
const OPENER = pattern(
  `^${wholeWords("(?:never|always)(?!_\\p{L}+(?:[^su]s|[^e]ed)\\b) do_not don't avoid prefer make_sure ensure only_use forbidden prohibited всегда избега\\p{L}+ предпочита\\p{L}+")}`,
  `^(?:${anyOf('避免 始终 总是 永远 确保 不能 不用 不使用 优先 尽量')})`,
)
const ENGLISH_VERBS = `
  add adhere aim annotate append apply ask assert assume batch be break bump cache call catch centrali[sz]e choose clean
  close comment commit compare confirm conform consider convert cover create declare default_to define delete derive describe design disable
  document drop emit enable encapsulate end escape explain export expose extend extract fail favou?r fix flag follow format
  give group guard handle implement import include indent inject isolate keep leave let limit load log maintain make mark
  match minimi[sz]e mirror mock move name omit order organi[sz]e pass pin place prefix preserve propagate provide put raise
  record refactor reference register reject rely remember remove rename replace reply report require respect respond restrict return
  reuse review route saniti[sz]e scope separate set skip sort specify split squash stay stick stop store structure target throw treat update
  use validate verify wrap write`
/** A noun that could be a verb is given away by what follows it: "Log files are…", "Import order: …". */
const AS_NOUN = '(?!\\s*(?:$|[:：(=→—–])|(?: [\\w`-]+)? (?:is|are|was|has|have|lives?|uses|contains?|of)\\b)'
const RUSSIAN_VERB = wholeWords(`
  (?!случай|край)\\p{sc=Cyrl}{2,}(?:[аяую]й|[йьи]те)(?:ся|сь)? (?!памят|печат|девят|десят)\\p{sc=Cyrl}{2,}[аеиыяу]ть(?:ся)?
  (?:на)?пиши держи храни бери клади ставь (?:вы|пере|в)носи (?:вы|за|при)води добавь проверь оставь укажи спроси следи коммить убедись`)
const IMPERATIVE = pattern(
  `^(?:\\w+ly )?(?:${anyOf(ENGLISH_VERBS)})${AS_NOUN} `,
  `^(?:не )?${RUSSIAN_VERB}`,
  `^(?:请|先|只|都|统一|默认|需要?)?(?:${anyOf('使用 采用 保持 遵循 遵守 添加 编写 更新 保留 保证 放在 放到 写 改用 用(?![户于例途来法]) 不(?![同过是仅少会支存])')})`,
  '^(?:请(?!求)|先|统一|需要?(?!求))',
)
/** These head a list of commands or of reading, unless the sentence says when they are due. */
const ERRAND = pattern(
  `^${wholeWords('(?:re-?)?run read check test build lint install regenerate rebuild consult запус\\p{L}+ установ\\p{L}+ смотр\\p{L}+ собер\\p{L}+ собрать выполни\\p{L}*')}`,
  '^(?:运行|执行|阅读|检查)',
)
const OCCASION = pattern(
  wholeWords('before after when whenever every each first перед после когда если кажд\\p{L}+'),
  '[前后时]',
)
const CONDITION = pattern(
  `^${wholeWords('when(?:ever)? if before after for in on unless while once where every_time to если когда перед после при для в')}`,
  '^(?:如果|当|若|在|对于|每次)|[前后时]$',
)
const STRESSED = /^\P{L}*(?:no [\w`]|(?:important|critical|required|важно|重要)[:：].)/iu
const FILLER = /^(?:[^\p{L}`]|(?:please|also|then|and|but|so|just|instead|otherwise|также|затем|сначала|а|и)[ ,])+/iu

/** `Label: `command``, or a command or path that is followed by what it is. */
const CATALOGUE_LINE =
  /^[^`]{1,60}[:：—–] ?`[\w./-]+ [^`]*`\W*(?:\(.*\))?$|^(?:`[^`]*`[ ,/]*)+(?:$|[:：—–(-])|^(?:use|run) `\w[\w./-]* [^`]*` (?:to|for) |^[\w.-]*\/\S* ?[:：—–-]/i

export function isCatalogueLine(markdown: string): boolean {
  return (
    CATALOGUE_LINE.test(plainText(markdown, 'keep')) ||
    /^[^\w[]*\[[^\]]*\](?:\([^)]*\)|\])\W*(?:$|[:：—–-])/.test(markdown)
  )
}

export function forceOf(markdown: string): Force {
  // What is quoted or in code is spoken of, not said.
  const sentence = plainText(markdown, 'keep')
    .replaceAll('’', "'")
    .replace(/`[^`]*`|"[^"]*"|“[^”]{0,400}”|«[^»]{0,400}»/g, '`x`')
  if (/[?？]$/.test(sentence)) return 'none'
  const clauses = sentence.split(/[:;] |[：；—–→]| - /).flatMap((part) => {
    const [head = '', ...others] = part.split(/, |，/).map((clause) => clause.replace(FILLER, '').trim())
    // After a comma a verb may be one of a list of nouns, unless a condition came first.
    return CONDITION.test(head) || /\p{sc=Han}/u.test(head) ? [head, ...others] : [head]
  })
  if (MODAL.test(sentence) || clauses.some((clause) => OPENER.test(clause))) return 'binding'
  if (isCatalogueLine(markdown)) return 'none'
  const isOrder = (clause: string): boolean => (ERRAND.test(clause) ? OCCASION.test(sentence) : IMPERATIVE.test(clause))
  return clauses.some(isOrder) || STRESSED.test(sentence) ? 'imperative' : 'none'
}

const REFERS_BACK = pattern(
  wholeWords(
    'instead otherwise them it its one either this these those that such so here then вместо иначе их его её это\\p{L}*',
  ),
  '否则|而是|它|这',
)

/** The sentence makes no sense without the one before it. */
export function refersBack(sentence: string): boolean {
  const opening = plainText(sentence).split(' ').slice(0, 5).join(' ')
  return REFERS_BACK.test(opening) || /instead\W*$/i.test(sentence) || /^(?:but|and|or|но|а) /i.test(opening)
}

/** A heading or lead-in that turns the items under it into prohibitions. */
export const FORBIDDING = pattern(
  `^\\P{L}*(?:(?:you|we|things|what)(?: must| should| to)? )?${wholeWords("never do_not don['’]?ts? not(?:_to)?_do not avoid forbidden prohibited banned anti-?patterns?")}(?: (?:do|this|these|use|patterns|actions|practices))*\\P{L}*$`,
  `^\\P{L}*(?:что |чего )?${wholeWords('нельзя запрещено запреты никогда не_дела\\p{L}+ антипаттерны')}(?: делать| не)?\\P{L}*$`,
  '^\\P{L}*(?:严禁|禁止|不要|不得|避免|反模式)(?:事项|行为|项|做|使用)?\\P{L}*$',
)

/** A heading that may forbid what it lists, and so must stay with each item. */
export const WARNING_HEADING = pattern(
  wholeWords(
    "never not don['’]?ts? avoid forbidden prohibited banned mistakes pitfalls anti-?patterns? bad wrong не нельзя запре\\p{L}+ избега\\p{L}+ антипаттерны",
  ),
  '禁|不要|不得|避免|反模式|❌|🚫',
)

/** Under such a heading even a plain statement is a rule: "Two spaces, no semicolons". */
export const RULES_HEADING = pattern(
  wholeWords(`
    rules? conventions? guidelines? standards? style principles? polic(?:y|ies) practices naming quality requirements discipline
    правил[ао] соглашени[ея] стил[ья] стандарты? принципы требования именование`),
  anyOf('规范 规则 约定 风格 原则 要求 命名 准则'),
)

/** Under such a heading only binding words make a rule. */
export const TOUR_HEADING = pattern(
  wholeWords(`
    commands? scripts overview (?:project|repo(?:sitory)?|directory|folder)_(?:structure|layout|map) (?:key|important)_files
    setup installation getting_started quick_?start reading references? resources links stack about features examples?
    команды обзор структура установка запуск стек ссылки примеры?`),
  anyOf('命令 概述 概览 简介 结构 安装 快速开始 技术栈 参考 示例'),
)
