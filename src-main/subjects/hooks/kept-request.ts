import { MASK } from '../../base/secrets/secret'

/** Shorter than this is a "yes" or a "go on", which says nothing of the task. */
const TELLING_BYTES = 16
/** Chat has secrets in forms that no rule knows, and masking too much of a local reminder costs nothing. */
const OPAQUE_WORD = /(?<![\w+=-])(?=[\w+=-]*\d)(?=[\w+=-]*[a-z])[\w+=-]{20,}/gi
const NAMED_IN_PROSE =
  /(?<=(?:pass(?:word|wd|phrase)|\bpwd?|secret|token|key|пароль|токен|ключ|密码|密钥|令牌)\s?(?:is|是|为|—|:|=)?\s?["'`]?)(?=[!-~]*\d)[!-~]{6,}/gi

export function withoutLikelySecrets(prompt: string): string {
  return prompt.replace(NAMED_IN_PROSE, MASK).replace(OPAQUE_WORD, MASK)
}

/** A session's request is its first prompt and its latest. Undefined when this prompt adds nothing to one it has. */
export function requestAfter(
  prompt: string,
  opening: string | null,
): { text: string; opening: string | null } | undefined {
  const isTelling = new TextEncoder().encode(prompt).length >= TELLING_BYTES
  if (opening === null) return { text: prompt, opening: isTelling ? prompt : null }
  return isTelling && prompt !== opening ? { text: `${opening} … ${prompt}`, opening } : undefined
}
