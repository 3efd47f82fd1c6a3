/** The words of decision records. Each is matched whole: wording that is not here is kept, and not interpreted. */

const list = (phrases: string): string[] => phrases.trim().split(/\s*,\s*/)

/** Lower-case words with one space between them. Chinese has no spaces, so each character is a word. */
export function spaced(text: string): string {
  const words = text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/\p{sc=Han}/gu, ' $& ')
  return (words.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')
}

export class Phrases {
  readonly #longestFirst: string[]

  constructor(phrases: string) {
    this.#longestFirst = list(phrases)
      .map(spaced)
      .sort((a, b) => b.length - a.length)
  }

  is(text: string): boolean {
    return this.#longestFirst.includes(spaced(text))
  }

  /** The words that follow, if the text opens with one of the phrases. */
  after(text: string): string | undefined {
    const words = `${spaced(text)} `
    const phrase = this.#longestFirst.find((one) => words.startsWith(`${one} `))
    return phrase === undefined ? undefined : words.slice(phrase.length).trim()
  }

  opens(text: string): boolean {
    return this.after(text) !== undefined
  }

  occursIn(text: string): boolean {
    const words = ` ${spaced(text)} `
    return this.#longestFirst.some((one) => words.includes(` ${one} `))
  }

  /** What is left when the phrases, and numbers, are taken off the front. */
  skip(text: string): string {
    let rest = spaced(text)
    for (let last = ''; rest !== last;) {
      last = rest
      rest = this.after(rest) ?? rest.replace(/^\d+ ?/, '')
    }
    return rest
  }
}

export const HEADINGS = {
  status: new Phrases(`status, state, current status, decision status, adr status, status history, статус, состояние,
    статус решения, 状态, 当前状态, 决策状态, 狀態, statut, état, estado, stato, ステータス, 상태`),
  /** Where a record may keep its status and its links to others. */
  metadata: new Phrases('metadata, meta, header, links, related, метаданные, ссылки, 元数据, 元信息, 基本信息, 链接'),
  context: new Phrases('context, context and problem statement, problem, background, контекст, проблема, 背景, 上下文'),
  decision:
    new Phrases(`decision, decisions, the decision, decision outcome, decisions outcome, final decision, решение,
    принятое решение, итоговое решение, результат решения, 决策, 决策结果, 决策内容, 决定, 決策, 決定, entscheidung,
    décision, decisión, decisão, decisione`),
  /** Stands for the decision in a record that has a status and no Decision section. */
  proposal: new Phrases('proposal, outcome, resolution, предложение, 提案, 结论'),
  options: new Phrases(`options, alternatives, considered options, considered alternatives, options considered,
    alternatives considered, other options, other alternatives, other options considered, other alternatives considered,
    варианты, альтернативы, варианты решения, рассмотренные варианты, рассматриваемые варианты, рассмотренные альтернативы,
    рассмотренные варианты решения, 选项, 备选方案, 候选方案, 可选方案, 替代方案, 考虑的方案, 考虑过的方案, 考虑的选项,
    考虑过的选项, 考虑的备选方案, 考虑过的备选方案, 考虑的替代方案, 考虑过的替代方案, 其他方案, 其他备选方案`),
  weighing:
    new Phrases(`pros and cons, плюсы и минусы, преимущества и недостатки, 优缺点, 利弊, 方案的优缺点, 方案优缺点,
    各方案的优缺点, 各方案优缺点, 选项的优缺点, 各选项的优缺点`),
}

/** Headings and labels that talk about options without being one. */
export const REMARKS = new Phrases(`pro, pros, con, cons, pros and cons, good, bad, neutral, advantage, advantages,
  disadvantage, disadvantages, benefits, drawbacks, downsides, risks, trade-offs, tradeoffs, consequences,
  positive consequences, negative consequences, drivers, decision drivers, criteria, evaluation criteria, requirements,
  constraints, assumptions, comparison, evaluation, analysis, summary, overview, conclusion, recommendation, rationale,
  note, notes, example, examples, references, resources, links, more information, confirmation, implementation, plan,
  плюс, плюсы, минус, минусы, хорошо, плохо, преимущества, недостатки, риски, последствия, положительные последствия,
  отрицательные последствия, критерии, требования, сравнение, вывод, выводы, итог, обоснование, примечание,
  优点, 缺点, 优势, 劣势, 风险, 后果, 影响, 正面影响, 负面影响, 决策因素, 对比, 比较, 方案对比, 总结, 结论, 理由, 备注`)

export const STATUSES = {
  inForce: new Phrases(`accepted, approved, adopted, decided, agreed, implemented,
    in force, in effect, принято, принят, принята, утверждено, утвержден, утверждена, одобрено, действует, реализовано,
    接受, 采纳, 通过, 批准, 已接受, 已采纳, 已采用, 已通过, 已批准, 已实施, 已生效, akzeptiert, angenommen, accepté, acceptée,
    aceptado, aceptada, aceito, accettato`),
  /** These give way to a later "accepted" in a status that tells its history. */
  early: new Phrases(
    'proposed, draft, drafts, in review, under review, предложено, черновик, 提议, 已提议, 草稿, 草案',
  ),
  replaced:
    new Phrases(`superseded, superceded, replaced, obsoleted, заменено, заменен, заменена, 已取代, 已替代, 被取代,
    被替代`),
  ended: new Phrases(`deprecated, obsolete, outdated, retired, archive, archived, expired, no longer, устарело, устарел,
    устарела, 废弃, 弃用, 已废弃, 已弃用, 已过时, 已归档`),
  turnedDown: new Phrases(`rejected, declined, reverted, reversed, revoked, rescinded, withdrawn, abandoned, cancelled,
    canceled, rolled back, on hold, suspended, postponed, deferred, отклонено, отклонен, отклонена, отменено, отменен,
    отменена, отозвано, отложено, приостановлено, 拒绝, 否决, 已拒绝, 已否决, 已撤回, 已撤销, 已回滚, 搁置, 已搁置, 暂缓`),
  amended: new Phrases('amended, modified by, updated by, дополнено, изменено, 已修订'),
  replaces: new Phrases('supersedes, supercedes, superseding, replaces, obsoletes, заменяет, 取代, 替代'),
  amends: new Phrases('amends, дополняет, изменяет, 修订'),
}

/** In force only as the whole status: "final review" is not. */
export const SETTLED = new Phrases('active, final, done, completed, current')
/** Chinese puts the successor inside the verb: 已被 ADR-9 取代. */
export const PASSIVE = new Phrases('被')
export const IN_PART = new Phrases(
  'partly, partially, partial, in part, in parts, except, section only, part only, частично, в части, кроме, 部分',
)
/** What may stand before a status that is said of the record itself. */
export const FILLERS =
  new Phrases(`this adr, this record, this decision, this document, this, it, is, was, has been, and,
  but, then, later, now, since, subsequently, fully, note, update, warning, caution, danger, important, info, это решение,
  но, затем, позже, позднее, внимание, 本决策, 此决策, 本文档, 注意, 后, 现, 已被, 被`)
/** What may follow a status in a banner, which tells "Deprecated as of May" from "Deprecated calls slow us down". */
export const AFTER_STATUS = new Phrases('by, as of, on, since, in favor of, in favour of, in part, adr, решением')
/** All that a plain reference to other records holds, beside numbers and links. */
export const REFERENCES = new Phrases(`adr, adrs, record, records, decision, decisions, the, and, entirely, completely,
  fully, in full, решение, решения, и, полностью, 了, 和, 决策`)

export const CHOSEN_LABELS = new Phrases(`chosen option, chosen options, chosen, chosen alternative, chosen solution,
  selected option, selected, decision, выбранный вариант, выбран вариант, 选择的方案, 选定的方案, 选中的方案, 选择方案, 选定方案,
  选中方案, 选择的选项, 选定的选项, 选定选项`)
export const CHOSEN_MARKS = new Phrases(
  'chosen, selected, выбран, выбрано, выбранный, 已选, 已选择, 已选定, 选中, 选定, 选用, 采用',
)
/** Followed by an option's name and nothing else, these choose it. */
export const CHOOSING = new Phrases(`use, adopt, we use, we adopt, we choose, we chose, we selected, we have chosen,
  we will use, we will adopt, we will go with, we go with, we decided on, we decided to use, we have decided to use,
  выбран вариант, выбран, выбираем, мы выбрали, используем, мы используем, будем использовать, мы будем использовать,
  использовать, 使用, 采用, 选择, 选用, 决定使用, 决定采用, 我们使用, 我们采用, 我们选择, 我们将使用, 我们将采用, 我们决定使用,
  我们决定采用`)
/** A sentence that opens so states the decision, whatever it goes on to say. */
export const DECIDING = new Phrases(
  'we will, we shall, we decided, we have decided, мы будем, мы решили, будем, 我们将, 我们决定',
)
/** After "supersedes", these limit what is replaced. */
export const PART_NAMES = new Phrases('only, section, sections, part, parts, только, раздел, часть, 仅, 章节')
/** A sentence with one of these leads into what the options were judged by. */
export const CRITERIA = new Phrases(
  'criteria, drivers, requirements, factors, критерии, критериям, требования, 标准, 因素',
)
