import { collapsePath } from '../../../base/relative-paths'
import { unique } from '../../../base/text/order'
import { percentDecode } from '../../../base/text/percent-decode'
import { folderOf } from '../../instructions/files'
import type { RecordLink, RecordStanding } from '../entry'
import { plainText, sentencesOf } from '../prose'
import type { StatusLines } from './status-lines'
import { FILLERS, IN_PART, PART_NAMES, PASSIVE, REFERENCES, SETTLED, STATUSES } from './vocabulary'

type Kind = keyof typeof STATUSES

/** One thing that a status says. */
interface Claim {
  kind: Kind | 'remark'
  sentence: string
  links: RecordLink[]
  inPart: boolean
  /** Nothing stands before it on its line. */
  isFirst: boolean
}

const KINDS = Object.keys(STATUSES) as Kind[]
const ENDINGS: Claim['kind'][] = ['replaced', 'ended', 'turnedDown']
const LINK = /\[([^[\]]*)\]\(([^()]*)\)/g
const DATE = /\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[./]\d\d?[./]\d{4}/g
/** Stands for a link while a sentence is read, so that the title of another record is not taken for a status. */
const LINK_MARK = '\uFFFC'

/** A record with no status is in force. One with a status is, only if that is known to mean so. */
export function standingOf(file: string, { stated, other }: StatusLines): RecordStanding {
  const claimsOf = (lines: string[]): Claim[] => lines.flatMap((line) => claimsIn(file, line))
  const [own, others] = [claimsOf(stated), claimsOf(other)]
  const claims = [...own, ...others]
  const of = (kind: Kind, inPart: boolean): Claim[] =>
    claims.filter((one) => one.kind === kind && one.inPart === inPart)

  const endings = claims.filter(({ kind, inPart }) => ENDINGS.includes(kind) && !inPart)
  const limits = claims.filter(
    ({ kind, inPart }) => kind === 'amended' || kind === 'remark' || ([...ENDINGS, 'inForce'].includes(kind) && inPart),
  )
  const isAccepted =
    own.some(({ kind }) => kind === 'inForce') ||
    (of('early', false).length === 0 &&
      (stated.length === 0 || claimsOf(stated.slice(0, 1)).some(({ kind, isFirst }) => isFirst && kind !== 'remark')))
  const retired = endings.length > 0 || !isAccepted
  // A record that was never in force, or was taken back, has replaced nothing.
  const tookEffect = isAccepted && of('turnedDown', false).length === 0
  const said = (some: Claim[]): string => unique(some.map(({ sentence }) => sentence)).join(' ')
  return {
    status:
      (retired ? said(endings.slice(0, 1)) || said(of('early', false)) : said(limits)) || plainText(stated[0] ?? ''),
    retired,
    inPart: !retired && limits.length > 0,
    supersededBy: of('replaced', false).flatMap(({ links }) => links),
    partlySupersededBy: limits.flatMap(({ links }) => links),
    supersedes: tookEffect ? of('replaces', false).flatMap(({ links }) => links) : [],
    amends: (retired ? [] : [...of('replaces', true), ...claims.filter(({ kind }) => kind === 'amends')]).map(
      ({ links, sentence }) => ({ links, sentence }),
    ),
  }
}

function claimsIn(file: string, line: string): Claim[] {
  const links = [...line.matchAll(LINK)]
  let next = 0
  // A status may itself be a link, to the discussion that settled it.
  const masked = line.replace(LINK, (_, label: string) => (kindOf(label, 'is') ? label : '') + LINK_MARK)
  return sentencesOf(masked).flatMap((written, place) => {
    const own = links.slice(next, (next += written.split(LINK_MARK).length - 1))
    const labels = own.map(([, label = '']) => (kindOf(label, 'is') ? '' : label))
    const sentence = plainText(written.replaceAll(LINK_MARK, () => labels.shift() ?? ''))
    const clauses = written.replace(DATE, '').split(/[,;:()，；：（）|→]|->| [—–/-] /)
    const kinds = clauses.map((clause): Claim['kind'] | undefined => {
      const words = FILLERS.skip(clause)
      if (SETTLED.is(words)) return 'inForce'
      if (PASSIVE.occursIn(clause) && STATUSES.replaces.occursIn(clause)) return 'replaced'
      return kindOf(IN_PART.after(words) ?? words, 'opens') ?? laterKind(words)
    })
    const opening = place === 0 ? clauses.findIndex((clause, n) => kinds[n] ?? FILLERS.skip(clause)) : -1
    let taken = 0
    return clauses.flatMap((clause, n): Claim[] => {
      const first = taken
      taken += clause.split(LINK_MARK).length - 1
      const kind = kinds[n]
      if (!kind) return []
      let end = n + 1
      while (end < clauses.length && !kinds[end]) end++
      const scope = clauses.slice(n, end).join(' ')
      const targets = own.slice(first, first + scope.split(LINK_MARK).length - 1)
      const hasMore =
        kind === 'replaces' && REFERENCES.skip(STATUSES.replaces.after(FILLERS.skip(clause)) ?? clause) !== ''
      const inPart = hasMore || IN_PART.occursIn(scope) || (kind === 'replaces' && PART_NAMES.occursIn(scope))
      return [
        {
          kind,
          sentence,
          links: recordLinks(file, scope, targets),
          inPart,
          isFirst: n === opening,
        },
      ]
    })
  })
}

function kindOf(text: string, match: 'is' | 'opens'): Kind | undefined {
  const kind = KINDS.find((one) => STATUSES[one][match](text))
  const rest = STATUSES.inForce.after(text)
  // "Accepted and later rejected"
  return kind === 'inForce' && rest ? (kindOf(FILLERS.skip(rest), match) ?? kind) : kind
}

/** "The retention rule is superseded" is about something less than the record, and is passed on as written. */
function laterKind(words: string): 'remark' | undefined {
  return [STATUSES.replaced, STATUSES.ended, STATUSES.turnedDown].some((one) => one.occursIn(words))
    ? 'remark'
    : undefined
}

function recordLinks(file: string, words: string, links: RegExpExecArray[]): RecordLink[] {
  const numbersIn = (text: string): number[] => (text.match(/(?<!\d)\d{1,4}(?!\d)/g) ?? []).map(Number)
  const paths = links.flatMap(([, label = '', target = '']): RecordLink[] => {
    const [path = ''] = target.split('#')
    if (path.includes('://')) return numbersIn(/^adr\W?\d+/i.exec(label)?.[0] ?? '')
    const local = /\.mdx?$/i.test(path) ? collapsePath(`${folderOf(file)}/${percentDecode(path)}`) : undefined
    return local ? [local] : numbersIn(label).slice(0, 1)
  })
  if (paths.length > 0) return paths
  // In "section 2 of ADR 7" and "ADR 7 (Python 3)", only 7 is a record.
  const named = /(?:adrs?|решени\p{L}+)[\s#_-]*(\d+(?:(?:\s|and|и|和)+\d+)*)/giu
  const numbers = [...words.matchAll(named)].flatMap(([, run = '']) => numbersIn(run))
  return numbers.length > 0 ? numbers : numbersIn(words).slice(0, 1)
}
