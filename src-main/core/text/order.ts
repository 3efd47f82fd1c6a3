let collators: { id: Intl.Collator; title: Intl.Collator } | undefined

/** Made on first use, because loading the collation tables takes milliseconds. Fixed locales keep output the same everywhere. */
function collator(kind: 'id' | 'title'): Intl.Collator {
  collators ??= { id: new Intl.Collator('en'), title: new Intl.Collator('zh-Hans-CN') }
  return collators[kind]
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

export function compareIds(a: string, b: string): number {
  return collator('id').compare(a, b) || compareText(a, b)
}

export function compareTitles(a: string, b: string): number {
  return collator('title').compare(a, b)
}

export function unique<T>(values: Iterable<T>): T[] {
  return [...new Set(values)]
}
