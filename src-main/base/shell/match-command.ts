import { programName, type SimpleCommand } from './simple-commands'

/** `-rf` may be `-r -f`. A longer run of letters is one flag, as in `find -delete`. */
const CLUSTER = /^-[a-z]{2,4}$/i

const isFlag = (word: string): boolean => /^--?[^-]/.test(word)
const lettersOf = (flag: string): string[] => (CLUSTER.test(flag) ? Array.from(flag.slice(1), (c) => `-${c}`) : [])

/**
 * Whether a command starts as the pattern does. The pattern's words up to its first flag must open the command; its
 * flags, and the words among them, may stand anywhere after that. So `git push --force` matches
 * `git -C app push origin --force`, and neither `git push --force-with-lease` nor `git commit -m push`.
 */
export function matchesCommand([program = '', ...wanted]: SimpleCommand, [run = '', ...args]: SimpleCommand): boolean {
  if (programName(program) !== programName(run)) return false
  const firstFlag = wanted.findIndex(isFlag)
  const leading = firstFlag < 0 ? wanted : wanted.slice(0, firstFlag)
  if (!opensWith(args, leading)) return false

  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  const flags = new Set(own.filter(isFlag).flatMap((flag) => [nameAndValue(flag)[0] ?? '', ...lettersOf(flag)]))
  const values = args.flatMap((word) => (isFlag(word) ? nameAndValue(word).slice(1) : word))
  const hasFlag = (flag: string): boolean =>
    [...flags].some((given) => matchesWord(flag, given)) ||
    (CLUSTER.test(flag) && lettersOf(flag).every((letter) => flags.has(letter)))
  return wanted
    .slice(leading.length)
    .flatMap((word) => (isFlag(word) ? nameAndValue(word) : word))
    .every((word) => (isFlag(word) ? hasFlag(word) : values.some((value) => matchesWord(word, value))))
}

function nameAndValue(flag: string): string[] {
  const equals = flag.indexOf('=')
  return equals < 0 ? [flag] : [flag.slice(0, equals), flag.slice(equals + 1)]
}

/** Only a program knows which of its flags take a value, so a word right after a flag may be passed over. */
function opensWith(args: string[], leading: string[]): boolean {
  let matched = 0
  for (const [n, word] of args.entries()) {
    const wanted = leading[matched]
    if (wanted === undefined) break
    const before = args[n - 1] ?? ''
    if (matchesWord(wanted, word)) matched++
    else if (!word.startsWith('-') && !(isFlag(before) && !before.includes('='))) return false
  }
  return matched === leading.length
}

/** A word that ends in `*`, or a folder's name and its `/`, stands for every word that begins so. */
function matchesWord(wanted: string, word: string): boolean {
  if (wanted === word) return true
  const start = /^(.+)\*$/s.exec(wanted)?.[1] ?? (/[^/]\/$/.test(wanted) ? wanted : undefined)
  return start !== undefined && (word.startsWith(start) || word.startsWith(`./${start}`))
}
