/** A comment or a line continuation may hide what follows, so its first character counts as a find. */
const then = (next: string): string => `\\s*(?:[/#\\\\]|${next})`
const START = '(?<![A-Za-z_])'
const END = '(?![A-Za-z_])'

/**
 * What the text of any match of a pattern must hold, which spares parsing most files. ast-grep passes over
 * some of the code's tokens, such as a keyword or a comma. So two words must be neighbours only where the
 * grammars allow nothing between them: around a dot, and after `new`, `as` and `throw`.
 */
export function cluesOf(pattern: string): RegExp[] {
  const code = pattern.replace(/\$[\w$]*/g, '\0')
  const found = (shape: RegExp, clue: (first: string, second: string) => string): string[] =>
    Array.from(code.matchAll(shape), ([, first = '', second = '']) => clue(first, second))
  const clues = [
    ...found(/\b([A-Za-z_]\w*)\.(?=([A-Za-z_]\w*))/g, (owner, member) => owner + then(`\\??\\.${then(member + END)}`)),
    ...found(/\b(new|as|throw) +(?=([A-Za-z_]\w*))/g, (keyword, word) => keyword + then(word + END)),
    ...found(/\b([A-Za-z_]\w*)/g, (word) => START + word + END),
    // Most scripts hold `===`, and few `==`.
    ...found(/\0 +([=!]=) +\0/g, (operator) => `(?<![=!])${operator}(?!=)`),
    ...found(/\0 +([-+*/%&|^<>?]+=*|[=!]==) +\0/g, (operator) => operator.replace(/./g, '\\$&')),
  ]
  return [...new Set(clues)].map((clue) => new RegExp(clue))
}
