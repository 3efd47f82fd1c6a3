const LOCALES = { id: 'en', title: 'zh-Hans-CN' }
const collators: Partial<Record<keyof typeof LOCALES, Intl.Collator>> = {}
/** These characters collate in the order of their codes. */
const PLAIN_ID = /^[-\da-z]*$/

/** Made on first use, because loading the collation tables takes milliseconds. Fixed locales keep output the same everywhere. */
function collator(kind: keyof typeof LOCALES): Intl.Collator {
  return (collators[kind] ??= new Intl.Collator(LOCALES[kind]))
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

export function compareIds(a: string, b: string): number {
  if (PLAIN_ID.test(a) && PLAIN_ID.test(b)) return compareText(a, b)
  return collator('id').compare(a, b) || compareText(a, b)
}

export function compareTitles(a: string, b: string): number {
  return collator('title').compare(a, b)
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)]
}
