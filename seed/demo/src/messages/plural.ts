const TICKETS: Record<'en' | 'ru' | 'zh', Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }> = {
  en: { one: '# ticket', other: '# tickets' },
  ru: { one: '# билет', few: '# билета', many: '# билетов', other: '# билета' },
  zh: { other: '# 张船票' },
}

export function ticketCount(count: number, language: keyof typeof TICKETS): string {
  const forms = TICKETS[language]
  return (forms[new Intl.PluralRules(language).select(count)] ?? forms.other).replace('#', String(count))
}
