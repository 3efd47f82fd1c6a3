import { currentLanguage } from '../i18n'
import { translate, type EngineMessage } from './translate'

/** What the engine said, in the interface language. Reactive. */
export function engineText(said: EngineMessage | string): string {
  return translate(typeof said === 'string' ? { message: said } : said, currentLanguage())
}
