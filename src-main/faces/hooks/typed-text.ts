import { CLIENTS } from '../../clients/clients'

const TAGS = Object.values(CLIENTS).flatMap(({ hooks }) => hooks.noticeTags)
/** Only at the start of a line, so a tag that someone mentions in a sentence stays. A notice may be cut short. */
const NOTICES = new RegExp(String.raw`^(?:[ \t]*<(${TAGS.join('|')})[\s>][^]*?(?:</\1>|(?![^])))+`, 'gm')

/** A prompt without what its client put there: a hook's own text, or the news that a background job has ended. */
export function typedText(prompt: string): string {
  return prompt.replace(NOTICES, '').trim()
}
