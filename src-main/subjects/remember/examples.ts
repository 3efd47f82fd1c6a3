import { languageOf, type CodeLanguage } from '../../base/code/language'
import { PkError } from '../../base/errors'
import { excerpt } from '../../base/text/excerpt'
import { toLf } from '../../base/text/positions'
import type { Check } from '../../notes/schema'
import type { Actor } from '../../project/changes/change-set'
import { filesOf, isFault, type Fault } from '../checks/compile'
import { prepareSearch, severityOf } from '../checks/prepare'
import { matchesInCommand, matchesInText } from '../checks/try-check'
import type { NewRule } from './rule-note'

export interface Proof {
  /** For each check, the first line of what it matched in each bad example. */
  matched: string[][]
  warnings: string[]
}

const SAMPLE_FILES: Record<CodeLanguage, string> = {
  typescript: 'example.ts',
  tsx: 'example.tsx',
  javascript: 'example.js',
  vue: 'example.vue',
  python: 'example.py',
  go: 'example.go',
  rust: 'example.rs',
  java: 'example.java',
}

const refusal = (cause: string): PkError => new PkError('invalid-input', `${cause} Nothing was written.`)
const quoted = (example: string): string => JSON.stringify(excerpt(example, 80))

/** Throws unless each check matches a bad example and no good one, and each bad example is matched. */
export async function proveChecks({ checks, examples }: NewRule, files: string[], actor: Actor): Promise<Proof> {
  const proof: Proof = { matched: [], warnings: [] }
  const uncaught = new Set(checks.length > 0 ? examples.bad : [])
  const lacking = (['bad', 'good'] as const).filter((kind) => examples[kind].length === 0).join('" and "')
  for (const [n, check] of checks.entries()) {
    const search = await prepareSearch(check, files)
    if (isFault(search) && severityOf(search) === 'error') throw refusal(`checks[${n}]: ${search.message}`)
    if (isFault(search)) proof.warnings.push(`checks[${n}]: ${search.message}`)
    const matchIn = async (example: string): Promise<string | undefined> => {
      const found = await firstMatch(check, isFault(search) ? [] : search.files, example)
      if (typeof found === 'object') throw refusal(`checks[${n}]: ${found.message}`)
      return found
    }
    const matched: string[] = []
    for (const example of examples.bad) {
      const found = await matchIn(example)
      if (found === undefined) continue
      matched.push(found)
      uncaught.delete(example)
    }
    if (examples.bad[0] && matched.length === 0)
      throw refusal(`checks[${n}] does not match the bad example ${examples.bad.map(quoted).join(' or ')}.`)
    for (const example of examples.good)
      if ((await matchIn(example)) !== undefined)
        throw refusal(`checks[${n}] matches the good example ${quoted(example)}.`)
    proof.matched.push(matched)
  }
  for (const example of uncaught) throw refusal(`No check matches the bad example ${quoted(example)}.`)
  if (checks.length === 0 || !lacking) return proof
  if (actor.kind === 'agent') throw refusal(`examples: an agent's check needs "${lacking}", to show that it works.`)
  return { ...proof, warnings: [...proof.warnings, `Its checks are unproven, as "examples" lacks "${lacking}".`] }
}

/** An example has no path, so it is read in the languages of the files that the check looks at. */
async function firstMatch(
  check: Check,
  files: readonly string[],
  example: string,
): Promise<string | Fault | undefined> {
  const anywhere = { ...check, paths: undefined, except: undefined }
  if (check.command) {
    const found = await matchesInCommand(anywhere, example)
    return found === true ? example : found || undefined
  }
  const present = new Set(files.map(languageOf))
  // A Vue file's script is quoted without its tags.
  if (present.has('vue')) present.add('typescript')
  const isOpen = !check.pattern || !!check.language || files.length === 0
  const samples = filesOf(anywhere, Object.values(SAMPLE_FILES))
  if (isFault(samples)) return samples
  for (const path of samples.filter((one) => isOpen || present.has(languageOf(one)))) {
    const found = await matchesInText(anywhere, path, example)
    if (isFault(found) && found.code === 'check-too-slow') return found
    const [match] = isFault(found) ? [] : found
    if (match) return (toLf(example).split('\n')[match.line - 1] ?? '').slice(match.column - 1, match.endColumn - 1)
  }
  return undefined
}
