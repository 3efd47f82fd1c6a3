import { createI18n } from 'vue-i18n'

export const LANGUAGES = { en: 'English', zh: '中文', ru: 'Русский' } as const
export type Language = keyof typeof LANGUAGES

const russianPlurals = new Intl.PluralRules('ru')

/** Russian messages list three forms: "{n} заметка | {n} заметки | {n} заметок". */
function russianForm(count: number, forms: number): number {
  const category = russianPlurals.select(count)
  return Math.min(category === 'one' ? 0 : category === 'many' ? 2 : 1, forms - 1)
}

const { global: composer } = createI18n({
  legacy: false,
  locale: 'en',
  fallbackLocale: 'en',
  pluralRules: { ru: russianForm },
})

/** The interface language, for `Intl`. Reactive. */
export function currentLanguage(): Language {
  return composer.locale.value as Language
}

export function setLanguage(language: Language): void {
  composer.locale.value = language
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language
}

/** `n` among the values chooses the plural form. */
export type Translate<K extends string> = (key: K, values?: Record<string, string | number>) => string

/**
 * Registers a feature's messages and returns its `t`, which works in templates, stores and commands alike.
 * The compiler refuses a key that a language lacks. In a message, `{ } @ $ |` are syntax: write `{'@'}` for the sign.
 */
export function defineMessages<K extends string>(
  namespace: string,
  messages: { en: Record<K, string> } & Record<Exclude<Language, 'en'>, Record<NoInfer<K>, string>>,
): Translate<K> {
  for (const [language, texts] of Object.entries(messages)) {
    composer.mergeLocaleMessage(language, { [namespace]: texts })
  }
  return (key, values = {}) => {
    const path = `${namespace}.${key}`
    const { n } = values
    return typeof n === 'number' ? composer.t(path, { ...values, n: formatNumber(n) }, n) : composer.t(path, values)
  }
}

export function formatNumber(value: number): string {
  return value.toLocaleString(currentLanguage())
}

/** A `YYYY-MM-DD` day in the interface language, never shifted by the time zone. Other text is returned as it is. */
export function formatDay(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  const date = new Date(`${day}T00:00:00Z`)
  return Number.isNaN(date.getTime())
    ? day
    : date.toLocaleDateString(currentLanguage(), { ...options, timeZone: 'UTC' })
}
