import { z } from 'zod'
import { SYNTAXES, type Syntax } from '../../base/files/file-kinds'
import { SCORE_PARTS } from '../../notes/schema'

const pattern = z.string().transform((source) => new RegExp(source, 'm'))
const pathPattern = z.string().transform((source) => new RegExp(source, 'i'))
const words = z.array(z.string()).min(1)
const text = z.strictObject({ title: z.string(), summary: z.string(), why: z.string() })
const inEachLanguage = <Text>(each: Text): { en: Text; zh: Text; ru: Text } => ({ en: each, zh: each, ru: each })

/** A file shows a sign when its path fits, every pattern of `code` is found in it, and `unless` is not. */
const sign = z.strictObject({
  in: z.array(z.enum(SYNTAXES)),
  path: pathPattern.optional(),
  code: z.array(pattern).default([]),
  unless: pattern.optional(),
})

const detector = z.strictObject({
  id: z.string(),
  keywords: words,
  /** A file is evidence for the note if it shows any one of these. */
  signs: z.array(sign),
  /** Signs count only in files at these paths. */
  where: pathPattern.optional(),
  /** The id of an option listed above. A file that is evidence for that one is none for this one. */
  except: z.string().optional(),
  /** The kind of scan hint that its files give. */
  hint: z.string().optional(),
})

/** One file of `seed/practices/`. */
export const libraryPracticeSchema = z.strictObject({
  id: z.string(),
  ...inEachLanguage(text.extend({ keywords: words })),
  options: z.array(
    detector.extend({
      /** A `tolerated` option always starts incubating. The practice's rule needs its `preferred` one. */
      standing: z.enum(['preferred', 'sound', 'tolerated']),
      scores: z.array(z.int().min(0).max(20)).length(SCORE_PARTS.length),
      adjustment: z.int().optional(),
      ...inEachLanguage(text.extend({ risks: z.string() })),
    }),
  ),
  rule: z.strictObject({ id: z.string(), ...inEachLanguage(text) }).optional(),
  context: detector.extend(inEachLanguage(text)).optional(),
})

export type Detector = z.output<typeof detector>
export type LibraryPractice = z.output<typeof libraryPracticeSchema>
export type LibraryOption = LibraryPractice['options'][number]

export function detectorsOf({ options, context }: LibraryPractice): Detector[] {
  return context ? [...options, context] : options
}

/** The ids of the detectors that a file satisfies. `code` is from `bareCode`. */
export function detect(detectors: Detector[], path: string, syntax: Syntax, code: string): string[] {
  const shows = (one: Detector['signs'][number]): boolean =>
    one.in.includes(syntax) &&
    (one.path?.test(path) ?? true) &&
    one.code.every((wanted) => wanted.test(code)) &&
    !one.unless?.test(code)
  const found: string[] = []
  for (const { id, where, except, signs } of detectors) {
    if ((where?.test(path) ?? true) && !(except && found.includes(except)) && signs.some(shows)) found.push(id)
  }
  return found
}
