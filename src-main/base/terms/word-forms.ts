const ROOT_LETTERS = 5
const CONSONANT = '[бвгджзклмнпрстфхцчшщ]'
const WITH_VOWEL = new RegExp(`(?<=^.+${CONSONANT})[ое](?=${CONSONANT}$)`)
const WITHOUT_VOWEL = new RegExp(`(?<=^.+${CONSONANT})ь?(?=${CONSONANT}$)`)

export function isRussian(term: string): boolean {
  return /[а-я]/.test(term)
}

/** How the kin of a long stem begin. Stemmers leave "config" and "configuration", or "ошибок" and "ошибки", apart. */
export function rootOf(term: string): string | undefined {
  if (term.length < ROOT_LETTERS || /\d/.test(term)) return undefined
  return term.slice(0, term.length === ROOT_LETTERS && isRussian(term) ? -1 : ROOT_LETTERS)
}

/** A Russian stem with and without the vowel that only some of its forms have: "окон" and "окн". */
export function stemsLike(term: string): string[] {
  if (WITH_VOWEL.test(term)) return ['', 'ь'].map((sign) => term.replace(WITH_VOWEL, sign))
  return WITHOUT_VOWEL.test(term) ? ['о', 'е'].map((vowel) => term.replace(WITHOUT_VOWEL, vowel)) : []
}
