export type Shell = 'posix' | 'powershell'

/** The text as one word of a command, in which the shell expands and runs nothing. */
export function shellWord(word: string, shell: Shell = 'posix'): string {
  // PowerShell keeps a bare `--` for itself, and takes curly quotes for straight ones.
  if (/^[\w./-]+$/.test(word) && (shell === 'posix' || word !== '--')) return word
  return `'${shell === 'posix' ? word.replaceAll("'", "'\\''") : word.replace(/['‘’‚‛]/g, '$&$&')}'`
}

/** A command to print, on one line. `args` stay arguments even when they start with a dash. */
export function pkCommand(name: string, args: string[], flags: string[] = []): string {
  const words = args.some((arg) => arg.startsWith('-')) ? [...flags, '--', ...args] : [...args, ...flags]
  return ['pk', name, ...words.map(printableWord)].join(' ')
}

/** After a line break inside quotes, the rest of the word would look like a command of its own. */
function printableWord(word: string): string {
  if (/^[\p{L}\p{M}\p{N}_.:-]+$/u.test(word)) return word
  if (!/[\p{Cc}\u2028\u2029]/u.test(word)) return shellWord(word)
  const asBytes = (sign: string): string =>
    Array.from(new TextEncoder().encode(sign), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')
  return `$'${word.replace(/[\p{Cc}\u2028\u2029'\\]/gu, asBytes)}'`
}
