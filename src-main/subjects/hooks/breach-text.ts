import { maskSecrets } from '../../base/secrets/secrets'
import { unique } from '../../base/text/order'
import { asRule, renderPassages } from '../rules/show-passages'
import { clip, inert } from '../sessions/brief/fit'
import type { CommandBreach } from './command-breaches'

/** In a file, or else in a command. Line 0 is an unknown one. */
export type AnyBreach = CommandBreach & { path?: string; line?: number; text?: string }

const LISTED = 5
const LISTED_RULES = 3
const LINE_BYTES = 320
const RULE_BYTES = 900

/** Masks first, since half a secret would get past the mask. */
async function listItem(text: string): Promise<string> {
  return `- ${clip(inert(await maskSecrets(text)), LINE_BYTES)}`
}

function placeOf({ path, line, check }: AnyBreach): string {
  if (path === undefined) return `The command \`${check.command ?? ''}\``
  return line ? `${path}:${line}` : path
}

/** One line for each, with its rule's reason. */
export async function breachList(breaches: AnyBreach[]): Promise<string> {
  const ordered = breaches.toSorted((a, b) => Number(b.rule.isStrong) - Number(a.rule.isStrong))
  const lines = await Promise.all(
    ordered.slice(0, LISTED).map((breach) => {
      const { rule, check } = breach
      const name = `${rule.passage ? rule.place : rule.id}${rule.isUnreviewed ? ' (unreviewed)' : ''}`
      return listItem(
        `${placeOf(breach)} breaks ${name}: ${unique([check.message ?? rule.reason, rule.reason]).join(' ')}`,
      )
    }),
  )
  const rest = ordered.slice(LISTED)
  if (rest.length > 0) {
    lines.push(await listItem(`${rest.length} more, of ${unique(rest.map(({ rule }) => rule.id)).join(', ')}.`))
  }
  return lines.join('\n')
}

function withWhy(summary: string, why?: string): string {
  return why && !summary.includes(why) ? `${summary} (Why: ${why})` : summary
}

/** Each rule in its own words, and then where the call meets it. */
export async function rulesInFull(breaches: AnyBreach[]): Promise<string> {
  const groups = [...Map.groupBy(breaches, ({ rule }) => rule)]
  const texts = groups.slice(0, LISTED_RULES).map(async ([{ id, title, reason, why, place, passage }, own]) => {
    const words = clip(await maskSecrets(passage?.text ?? withWhy(reason, why)), RULE_BYTES)
    const rule = passage
      ? renderPassages([{ ...asRule(passage), summary: words, remark: `[${id}]` }])
      : `### ${inert(`${title} [${id}]`)}\n${inert(place)} [strong]\n> ${inert(words)}`
    const places = own.slice(0, LISTED).map((one) => listItem(placeOf(one) + (one.text ? `: ${one.text}` : '')))
    const messages = unique(own.flatMap(({ check }) => check.message ?? [])).map(listItem)
    const more = own.length > LISTED ? [`- ${own.length - LISTED} more places.`] : []
    return [await maskSecrets(rule), '', ...(await Promise.all([...places, ...messages])), ...more].join('\n')
  })
  const rest = groups.slice(LISTED_RULES).map(([{ id }]) => id)
  const others = rest.length > 0 ? [listItem(`Also ${rest.join(', ')}, which \`pk show\` prints.`)] : []
  return (await Promise.all([...texts, ...others])).join('\n\n')
}

export const BREAKS = 'breaks a strong rule of this project'

export function whatBreaks(breaches: AnyBreach[]): 'edit' | 'command' {
  return breaches.some(({ path }) => path) ? 'edit' : 'command'
}

export async function refusalText(breaches: AnyBreach[]): Promise<string> {
  const next =
    'Nothing was done. A version that follows the rule will pass. If the rule cannot be kept here, that is for the user to decide.'
  return `pk refused this ${whatBreaks(breaches)}, because it ${BREAKS}.\n\n${await rulesInFull(breaches)}\n\n${next}`
}

export async function readFirstText(met: AnyBreach[]): Promise<string> {
  const next = 'The command was not run. If it agrees with the rule, the same command will pass now.'
  return `pk stopped this command once, so that a strong rule of this project is read first.\n\n${await rulesInFull(met)}\n\n${next}`
}

export async function brokenText(breaches: AnyBreach[]): Promise<string> {
  return `# Rules that were just broken\n\n${await breachList(breaches)}`
}

const NOTICES = {
  en: 'The agent went against a strong rule',
  zh: '智能体违反了强规则',
  ru: 'Агент нарушил строгое правило',
}

/** For the user. */
export function breachLine(language: string | undefined, breaches: AnyBreach[]): string {
  const names = unique(breaches.map(({ rule }) => (rule.passage ? rule.place : rule.id)))
  const notice = language === 'zh' || language === 'ru' ? NOTICES[language] : NOTICES.en
  return `pk · ${notice}: ${clip(inert(names.join(', ')), LINE_BYTES)}`
}
