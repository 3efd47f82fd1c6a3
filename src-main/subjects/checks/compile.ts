import type { NapiConfig } from '@ast-grep/napi'
import { CODE_LANGUAGES, languageOf, type CodeLanguage } from '../../base/code/language'
import { globFault } from '../../base/globs'
import type { SimpleCommand } from '../../base/shell/simple-commands'
import type { Check } from '../../notes/schema'
import { cluesOf } from './clues'
import { compileRegex } from './regex'
import { scopeOf } from './scope'

/** What is wrong with a check, and at which of its keys. */
export interface Fault {
  code: 'check-invalid' | 'check-matches-no-file' | 'check-too-slow'
  key: keyof Check
  message: string
}

export type Matcher =
  { regex: RegExp } | { queries: Map<CodeLanguage, NapiConfig>; clues: RegExp[] } | { commands: SimpleCommand[] }

const ALIASES: Record<string, CodeLanguage> = {
  ts: 'typescript',
  js: 'javascript',
  jsx: 'javascript',
  py: 'python',
  golang: 'go',
  rs: 'rust',
}
/** Other files that hold code in a language. */
const ALSO_IN: Partial<Record<CodeLanguage, CodeLanguage[]>> = { typescript: ['tsx', 'vue'], javascript: ['vue'] }

const invalid = (key: keyof Check, message: string): Fault => ({ code: 'check-invalid', key, message })

export function isFault(value: object): value is Fault {
  return 'code' in value
}

/** The files among these that a check looks at. Loads no parser. */
export function filesOf(check: Check, files: readonly string[]): string[] | Fault {
  const languages = languagesOf(check)
  if (isFault(languages)) return languages
  const takesAnyText = !check.language && !check.pattern
  const isReadable = (path: string): boolean => {
    const language = languageOf(path)
    return language !== undefined && languages.includes(language)
  }
  for (const key of ['paths', 'except'] as const) {
    const fault = check[key]?.map(globFault).find(Boolean)
    if (fault) return invalid(key, `A glob cannot be read: ${fault}.`)
  }
  if (check.command && !check.pattern && !check.regex) return []
  const inScope = scopeOf(check)
  return files.filter((path) => (takesAnyText || isReadable(path)) && inScope(path))
}

export function noFileFault({ paths = [], except = [], language, pattern }: Check): Fault {
  const kind = language ? `${language} file` : pattern ? 'file in a language that patterns can read' : 'file'
  const where = paths.length ? `matches ${paths.map((glob) => `"${glob}"`).join(', ')}` : 'is in the project'
  const message = `No ${kind} ${where}${except.length ? ' outside "except"' : ''}, so this check checks nothing.`
  return { code: 'check-matches-no-file', key: 'paths', message }
}

/** Without a `language`, a pattern is read in the language of each of `files`, and must fit one. */
export async function compileCheck(check: Check, files: readonly string[]): Promise<Matcher | Fault> {
  const { pattern, regex, command } = check
  if (command) return compileCommand(command, check)
  if (pattern && regex) return invalid('regex', 'A check takes a "pattern" or a "regex", and not both.')
  if (regex) {
    const compiled = compileRegex(regex)
    return typeof compiled === 'string' ? invalid('regex', compiled) : { regex: compiled }
  }
  if (!pattern) return invalid('pattern', 'A check needs a "pattern", a "regex" or a "command".')

  const allowed = languagesOf(check)
  if (isFault(allowed)) return allowed
  const { compilePattern } = await import('./pattern')
  const present = new Set(files.map(languageOf))
  const languages = check.language || files.length === 0 ? allowed : allowed.filter((one) => present.has(one))
  const queries = new Map<CodeLanguage, NapiConfig>()
  const faults: string[] = []
  for (const language of languages) {
    const query = await compilePattern(pattern, language)
    if (typeof query === 'string') faults.push(query)
    else queries.set(language, query)
  }
  return queries.size ? { queries, clues: cluesOf(pattern) } : invalid('pattern', faults[0] ?? '')
}

async function compileCommand(command: string, check: Check): Promise<Matcher | Fault> {
  const other = (['pattern', 'regex', 'language', 'except'] as const).find((key) => check[key]?.length)
  if (other) return invalid(other, `A check with a "command" takes no "${other}".`)
  const { commands, error } = (await import('../../base/shell/simple-commands')).readShellLine(command)
  if (error) return invalid('command', `The command cannot be read: ${error}.`)
  return commands.length ? { commands } : invalid('command', 'The command names no program.')
}

function languagesOf({ language }: Check): CodeLanguage[] | Fault {
  if (!language) return CODE_LANGUAGES
  const name = language.trim().toLowerCase()
  const known = Object.hasOwn(ALIASES, name) ? ALIASES[name] : CODE_LANGUAGES.find((one) => one === name)
  if (known) return [known, ...(ALSO_IN[known] ?? [])]
  const hint = `Use ${CODE_LANGUAGES.join(', ')}; for other files, use "regex" and "paths" with no language.`
  return invalid('language', `There is no grammar for "${language}". ${hint}`)
}
