import { statSync } from 'node:fs'
import { join } from 'node:path'
import { pkCommand, shellWord } from '../../base/text/shell'
import { count } from '../../base/text/words'
import type { Triggers } from '../rules/triggers'
import type { Outcome, RecordedEvent } from './events'

/** A note or a passage, as far as a suggestion depends on it. */
export interface Tracked {
  id: string
  kind: 'note' | 'passage'
  isRule: boolean
  title: string
  path: string
  place: string
  triggers: Triggers
  approved: boolean
  strong: boolean
  checked: boolean
}

export interface Suggestion {
  id: string
  action: 'enforce' | 'narrow' | 'delete'
  reason: string
  command: string
}

type Counts = Record<Outcome | 'sessions', number> & { neverFired: boolean }

/** Anything rarer may be one bad afternoon. */
const MIN_TIMES = 3
const MIN_SESSIONS = 2
const NOISY = { sessions: 10, share: 0.8 }
const IDLE = { sessions: 20, days: 30 }
const DAY_MS = 24 * 3600 * 1000

/** Gives at most one suggestion for a rule. `events` are those of all rules, oldest first. */
export function suggester(root: string, events: RecordedEvent[]): (rule: Tracked, counts: Counts) => Suggestion[] {
  const lastHeard = [...new Map(events.map(({ session, at }) => [session, Date.parse(at)])).values()]
  const [first, last] = [Date.parse(events[0]?.at ?? ''), Date.parse(events.at(-1)?.at ?? '')]

  return (rule, { shown, refused, broken, left, dismissed, sessions, neverFired }) => {
    const { id, isRule, approved, strong, checked, triggers } = rule
    const suggest = (action: Suggestion['action'], reason: string, command: string): Suggestion[] => [
      { id, action, reason, command },
    ]
    const isRepeated = (times: number): boolean => times >= MIN_TIMES && sessions >= MIN_SESSIONS
    const show = pkCommand('show', [id])

    if (isRepeated(dismissed) && 4 * dismissed >= refused)
      return suggest(
        'narrow',
        `Its refusal was overridden ${count(dismissed, 'time')}. Narrow its check or triggers.`,
        show,
      )
    if (isRule && isRepeated(broken) && left > 0 && !(approved && strong)) {
      const facts = `It was broken ${count(broken, 'time')}, and left broken ${count(left, 'time')}.`
      if (!approved) return suggest('enforce', `${facts} Nobody has approved it.`, pkCommand('accept', [id]))
      const command =
        rule.kind === 'passage'
          ? withInput(['curate', '--input'], { entries: [{ id, strong: true }] })
          : withInput(['crystallize'], { writeSession: false, stableUpdates: [{ id, priority: 'strong' }] })
      return suggest('enforce', `${facts} As a strong rule it would refuse that.`, command)
    }
    if (strong || triggers.always) return []
    if (broken === 0 && sessions >= NOISY.sessions && sessions >= NOISY.share * lastHeard.length) {
      const facts = `It was shown ${count(shown, 'time')}, in ${sessions} of ${lastHeard.length} sessions.`
      return suggest('narrow', `${facts} Narrow its triggers, unless it concerns them all.`, show)
    }
    // A check that never fires is a rule that everyone keeps.
    if (!neverFired || checked) return []
    const changedAt = Math.max(first, statSync(join(root, rule.path), { throwIfNoEntry: false })?.mtimeMs ?? Infinity)
    const [days, chances] = [Math.floor((last - changedAt) / DAY_MS), lastHeard.filter((at) => at >= changedAt).length]
    if (!(days >= IDLE.days && chances >= IDLE.sessions)) return []
    const reason = `It never fired in ${chances} sessions over ${days} days. Delete it, or mend its triggers.`
    return suggest('delete', reason, rule.kind === 'note' ? pkCommand('archive', [id]) : show)
  }
}

function withInput(words: string[], input: object): string {
  return `echo ${shellWord(JSON.stringify(input))} | pk ${words.join(' ')} -`
}
