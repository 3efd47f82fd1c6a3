import type { Problem } from '../../base/problem'
import { isPlaceholder, readItems } from './fields'
import { readOutline, type Line, type Span } from './outline'
import { mainSections, nameSection, type NamedSection } from './sections'
import { matcher, NO_QUESTIONS, QUESTION_SECTIONS } from './vocabulary'

export interface Question extends Span {
  /** The whole bullet. */
  text: string
  question: string
  /** What follows the dash: the choices, or who must decide. */
  options: string[]
}

export interface Questions {
  questions: Question[]
  deferred: Question[]
  /** Bullets that only say the list is empty, for a writer to replace. */
  placeholders: Span[]
  sections: NamedSection<keyof typeof QUESTION_SECTIONS>[]
  problems: Problem[]
}

const sectionOf = matcher(QUESTION_SECTIONS)
const saysNoQuestions = matcher({ none: NO_QUESTIONS })
const TEMPLATE_BULLET = /^_(?:вопрос|question|问题)_ — _.*_$/i

export function readQuestions(text: string): Questions {
  const { lines, sections: headings, problems } = readOutline(text)
  const main = mainSections(headings)
  const under = (key: string | null): Line[] =>
    main.flatMap((part) => (sectionOf(part.heading) === key ? part.lines : []))
  // A short file lists its questions right under the title, or under headings of the user's own.
  const preamble = lines.filter(({ start }) => start < (main[0]?.start ?? Infinity))
  const hasOpenSection = main.some(({ heading }) => sectionOf(heading) === 'open')
  const lists = hasOpenSection ? [under('open')] : [preamble, under(null)]
  const open = lists.flatMap(readQuestionList)
  const deferred = readQuestionList(under('deferred'))
  return {
    questions: open.filter((item) => !isFiller(item)),
    deferred: deferred.filter((item) => !isFiller(item)),
    placeholders: [...open, ...deferred].filter(isFiller).map(({ start, end, line }) => ({ start, end, line })),
    sections: main.map((section) => nameSection(text, section, sectionOf)),
    problems,
  }
}

function readQuestionList(lines: Line[]): Question[] {
  return readItems(lines).map(({ value: text, start, end, line }) => {
    const dash = /\s(?:[—–]|--)\s|——/.exec(text)
    const choices = dash ? text.slice(dash.index + dash[0].length).split(/\s\/\s|／/) : []
    const options = choices.map((choice) => choice.trim()).filter(Boolean)
    return { text, question: text.slice(0, dash?.index).trim(), options, start, end, line }
  })
}

function isFiller({ text }: Question): boolean {
  return isPlaceholder(text) || saysNoQuestions(text) !== null || TEMPLATE_BULLET.test(text)
}
