import { estimateTokens, recordEvents, type RuleEvent } from './events'

/** Counts what a reading tool answered. The agent asked for it, so its tokens are charged to no rule. */
export function recordAnswer(root: string, session: string, now: Date, text: string, delivered: string[]): void {
  recordEvents(root, session, now, [
    ...[...new Set(delivered)].map((rule): RuleEvent => ({ outcome: 'shown', rule, why: 'tool', moment: 'asked' })),
    { outcome: 'shown', rule: null, why: 'tool', tokens: estimateTokens(text) },
  ])
}
