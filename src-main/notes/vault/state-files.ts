import { z } from 'zod'
import type { Problem } from '../../base/problem'
import { checkInput, parseJson, respellKeys, warningAtKey } from '../../base/text/json'
import { DEFAULT_POLICY, type EvidencePolicy } from '../evidence/policy'
import type { Usage } from './usage'

const count = z.coerce.number().min(0).default(0)
const text = z.string().nullable().default(null)
const usageEntries = z.record(
  z.string(),
  z.object({
    session_mentions: count,
    preflight_hits: count,
    adopted_count: count,
    rejected_after_hit_count: count,
    last_hit_at: text,
    last_used_at: text,
    last_session_id: text,
  }),
)

/** The entries of `usage-index.json` as written, with or without the `entries` wrapper of older files. */
export function writtenUsage(source: string, file: string): Record<string, unknown> {
  const whole = checkInput(z.record(z.string(), z.unknown()), parseJson(source, file), file)
  const wrapped = z.record(z.string(), z.looseObject({})).safeParse(whole.entries)
  return wrapped.success ? wrapped.data : whole
}

export function readUsageIndex(source: string, file: string): Record<string, Usage> {
  return checkInput(usageEntries, writtenUsage(source, file), file)
}

const list = z.preprocess((value) => (typeof value === 'string' ? [value] : (value ?? [])), z.array(z.string()))
const flag = (fallback: boolean): z.ZodType<boolean> =>
  z
    .boolean()
    .nullish()
    .transform((value) => value ?? fallback)
const policy = z.object({
  useDefaultIgnores: flag(DEFAULT_POLICY.useDefaultIgnores),
  ignoredPrefixes: list.default([]),
  ignoredBasenames: list.default([]),
  allowedPrefixes: list.default([]),
  allowAbsolutePaths: flag(DEFAULT_POLICY.allowAbsolutePaths),
})

const POLICY_KEYS = Object.keys(policy.shape)

/** An unknown key is only a warning, since a later release may know it. `$schema` and `$comment` are not even that. */
export function readPolicy(source: string, file: string): { policy: EvidencePolicy; problems: Problem[] } {
  const written = respellKeys(policy.shape)(parseJson(source, file))
  return {
    policy: checkInput(policy, written, file),
    problems: Object.keys(written ?? {})
      .filter((key) => !POLICY_KEYS.includes(key) && !key.startsWith('$'))
      .map((key) => {
        const message = `${JSON.stringify(key)} is ignored. The policy's keys are ${POLICY_KEYS.join(', ')}.`
        return warningAtKey(source, [key], 'unknown-policy-key', message)
      }),
  }
}
