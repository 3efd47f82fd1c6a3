import type { Block } from '../../instructions/blocks'
import type { RecordOption } from '../entry'
import { closingSigns, plainText, sentencesOf, splitSummary, titleOf, unwrap } from '../prose'
import { optionNamed, withoutReferences, type ListedOption } from './option-names'
import { openingOf } from './outline'
import { CHOOSING, CHOSEN_LABELS, DECIDING } from './vocabulary'

const REASON = /,? because|,? (?:потому|так как|поскольку)|，?因为/i
const LONGEST_LEAD = 40

export interface Choice {
  /** The opening words of the decision. */
  statement: string
  /** It reads "Chosen option: …", and so does not say what the choice is about. */
  isLabelled: boolean
  /** Empty when it is unclear what was chosen. */
  options: RecordOption[]
}

/**
 * An option is the chosen one only if the decision names exactly it. Otherwise the sentence that states the decision
 * stands as the chosen option, in the author's words. Without such a sentence nothing is chosen.
 */
export function choiceOf(decision: Block[], listed: ListedOption[]): Choice {
  const own = openingOf(decision)
  const labelled = decision.filter((block) => block.kind === 'paragraph' && afterLabel(block.text) !== undefined)
  const [stating] = labelled.length === 1 ? labelled : []
  const statement = statementOf(stating ? decision.slice(decision.indexOf(stating)) : decision)
  const named = stating && (afterLabel(unwrap(stating.text)) || afterLabel(statement))
  const sentences = sentencesOf(named ?? statement)
  const isAlone = sentences.length === 1 && own.length === 1
  const deciding = sentences.find((one) => CHOOSING.opens(plainText(one)) || DECIDING.opens(plainText(one)))
  const opening = named || isAlone || listed.length === 0 ? sentences[0] : undefined
  const isScattered = labelled.length > 1 || (!stating && own.length === 0)
  const sentence = isScattered ? undefined : named ? opening : (deciding ?? opening)

  const clause = plainText(withoutReferences(sentence ?? '')).split(REASON)[0] ?? ''
  const [marked, ...alsoMarked] = listed.filter(({ isMarked }) => isMarked)
  const chosen =
    (clause ? (optionNamed(clause, listed) ?? optionNamed(afterChoosing(clause), listed)) : undefined) ??
    (named || alsoMarked.length > 0 ? undefined : marked)
  const options = listed.map((option): RecordOption => ({
    title: titleOf(option.name),
    text: option.text,
    chosen: option === chosen,
    passedOver: !!chosen && option !== chosen,
  }))
  const title = titleOf(named ? unquoted(clause) : withoutReferences(sentence ?? ''))
  const inOwnWords = title ? [{ title, text: '', chosen: true, passedOver: false }, ...options] : []
  return { statement, isLabelled: !!stating, options: chosen ? options : inOwnWords }
}

/** What follows "Chosen option:". */
function afterLabel(text: string): string | undefined {
  const [label = ''] = text.split(/[:：«]/, 1)
  return label !== text && CHOSEN_LABELS.is(label)
    ? plainText(text.slice(label.length)).replace(/^[:：]\s*/, '')
    : undefined
}

/** What follows "We will use", with its signs. */
function afterChoosing(clause: string): string {
  if (!CHOOSING.opens(clause)) return ''
  let end = Math.min(clause.length, LONGEST_LEAD)
  while (end > 0 && !CHOOSING.is(clause.slice(0, end))) end--
  return clause.slice(end)
}

const unquoted = (text: string): string => /^["“«「]([^"“«「]+)["”»」][.。]?$/.exec(text)?.[1] ?? text

/** The opening words of the decision, with the heading above them and the list that they lead into. */
function statementOf(decision: Block[]): string {
  const first = decision.find((block) => block.kind !== 'heading' && plainText(block.text) !== '')
  const next = first && decision[decision.indexOf(first) + 1]
  const itemsOf = (list?: Block): string =>
    list?.kind === 'list'
      ? list.children.map(({ children }) => unwrap(children[0]?.text ?? '').replace(/[.。;；:：]?$/, '.')).join(' ')
      : ''
  const opening = first?.kind === 'paragraph' ? unwrap(first.text) : itemsOf(first)
  const goesOn = first?.kind === 'paragraph' && !/[.。!]/.test(closingSigns(opening))
  const [summary] = splitSummary(goesOn ? `${opening} ${itemsOf(next)}` : opening)
  const above = first && decision[decision.indexOf(first) - 1]
  return (above?.level && summary ? `${above.text}: ` : '') + summary.replace(/[:：]$/, '…')
}
