export const LANGUAGES = ['en', 'zh', 'ru'] as const
export type Language = (typeof LANGUAGES)[number]

/** From a locale such as `zh_CN.UTF-8` or `ru-RU`. English for any other. */
export function languageOf(locale: string): Language {
  const [code] = locale.toLowerCase().split(/[^a-z]/)
  return LANGUAGES.find((language) => language === code) ?? 'en'
}
