const SIGNS = /([<>=≤≥≠%]|!(?==)|\+\+|&&|\|\||\?\?|(?<=\p{L})#|(?<![\p{L}\p{N}])[-+^~](?=\d))/u

/** Folds the text around the signs that change what it says: "C++" is not "C#", nor "< 5" "> 5". */
export function keepingSigns(text: string, fold: (part: string) => string): string[] {
  return text
    .normalize('NFKC')
    .split(SIGNS)
    .map((part, n) => (n % 2 ? part : fold(part)))
    .filter(Boolean)
}
