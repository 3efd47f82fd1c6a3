import { countTokens, isWithinTokenLimit } from 'gpt-tokenizer/encoding/o200k_base'
import type { Measure } from './measure'

/** A note about tokenizers may well say `<|endoftext|>`. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() }
const LONGEST_TOKEN = 128

/** Import this lazily: the vocabulary takes longer to load than the rest of a command takes to run. */
export const O200K_TOKENS: Measure = {
  unit: 'tokens',
  of(text, limit) {
    if (limit === undefined) return countTokens(text, AS_PLAIN_TEXT)
    const count = text.length <= limit * LONGEST_TOKEN && isWithinTokenLimit(text, limit, AS_PLAIN_TEXT)
    return count === false ? Infinity : count
  },
}
