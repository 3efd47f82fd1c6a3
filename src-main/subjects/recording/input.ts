import { z } from 'zod'
import { readDate } from '../../base/text/dates'
import { canonicalKey, type Data } from '../../notes/front-matter/tree'
import { FILED_TYPES } from '../../notes/layout'
import { FIELD_NAMES, isFieldName, NOTE_FIELDS, type FieldName } from '../../notes/schema'

const LIST_KINDS = ['ids', 'words', 'literals', 'paths', 'evidence']

/** A single value counts as a list of one, as it does in front matter. */
function asList(schema: z.ZodType): z.ZodType {
  return z.preprocess((value) => (typeof value === 'string' ? [value].filter(Boolean) : value), schema)
}

/** Any spelling that a note may use. One that lint would report is refused before it is written. */
function asDate(schema: z.ZodType): z.ZodType {
  return schema.superRefine((value, context) => {
    const reading = typeof value === 'string' && value.trim() ? readDate(value) : undefined
    if (!reading || 'date' in reading) return
    context.addIssue({ code: 'custom', message: `the date is ${reading.problem}; write it as YYYY-MM-DD` })
  })
}

function fieldInput(name: FieldName): z.ZodType {
  const { kind, schema, lists: keys = [] } = NOTE_FIELDS[name]
  if (kind === 'date') return asDate(schema)
  if (kind !== 'applicability') return LIST_KINDS.includes(kind) ? asList(schema) : schema
  const lists = keys.map((key) => [key, asList(z.array(z.string())).optional()] as const)
  return z.strictObject(Object.fromEntries(lists))
}

/** The fields of a node, each optional. Unknown ones are kept, unless the reader would take them for a known one. */
function nodeInput<Own extends z.ZodRawShape>(own: Own): z.ZodType<NodeInput<Own>, NodeInput<Own>> {
  const names = FIELD_NAMES.filter((name) => NOTE_FIELDS[name].on.some((type) => type !== 'session'))
  const shape = Object.fromEntries(names.map((name) => [name, fieldInput(name).optional()]))
  const schema = z.looseObject({ ...shape, ...own }).superRefine((fields, context) => {
    for (const key of Object.keys(fields).filter((key) => !Object.hasOwn(shape, key))) {
      const meant = canonicalKey(key)
      if (!isFieldName(meant)) continue
      const message = meant === key ? 'only a session has this field' : `write it as "${meant}"`
      context.addIssue({ code: 'custom', path: [key], message })
    }
  })
  // The shape is built from the field table at run time, which hides it from the compiler.
  return schema as unknown as z.ZodType<NodeInput<Own>, NodeInput<Own>>
}

type NodeInput<Own extends z.ZodRawShape> = z.output<z.ZodObject<Own>> & Record<string, Data | undefined>

export const text = (help: string): z.ZodOptional<z.ZodNullable<z.ZodString>> => z.string().nullish().describe(help)
const list = <Item extends z.ZodType>(item: Item, help: string): z.ZodOptional<z.ZodNullable<z.ZodArray<Item>>> =>
  z.array(item).nullish().describe(help)
export const filled = (): z.ZodString => z.string().regex(/\S/, 'must not be empty')

// The return types are the schemas themselves: writing them out would define each input twice.
/* eslint-disable @typescript-eslint/explicit-function-return-type */

/** Other commands extend this object. It lets unknown keys through, so that they can be reported. */
export function crystallizeInput() {
  return z.looseObject({
    sessionId: text('The id of this session, if it has one. Otherwise one is generated.'),
    title: text('What the session was about, in a few words.'),
    topic: text('A short name for the subject.'),
    goal: text('What the session set out to do.'),
    decisionSummary: text('What was decided, and why.'),
    taskText: text('The task, in the words it was given in.'),
    touchedFiles: list(z.string(), 'Files that were changed.'),
    adoptedNodeIds: list(filled(), 'Notes that the work followed.'),
    rejectedNodeIds: list(filled(), 'Notes that were offered and did not fit.'),
    incubatingNodes: list(
      nodeInput({
        id: z.string().optional().describe('Best left out. New notes can name each other by title.'),
        // A vault's schemas may add to these, so the handler checks it.
        type: z.string().meta({ enum: [...FILED_TYPES] }),
        title: filled(),
        why: z.string().optional().describe('The reason, which the code cannot tell.'),
        body: z.string().optional().describe('Any further Markdown.'),
      }),
      'New notes, for a person to review.',
    ),
    stableUpdates: list(
      nodeInput({ id: filled(), title: filled().optional() }),
      "Changed fields of existing notes. An agent's change to a reviewed note becomes a proposal.",
    ),
    writeSession: z.boolean().nullish().describe('False skips the session note, unless usage is recorded.'),
  })
}

export function autoCrystallizeInput() {
  return crystallizeInput().extend({
    taskId: text('A folder in .tasks/, tasks/ or .trellis/tasks/ that describes the task.'),
    taskDir: text('Any other task folder in the project.'),
    allowGitStatusFallback: z.boolean().nullish().describe('Ask git for the touched files when nothing names them.'),
    candidateEvidenceHints: list(z.string(), 'Files that the task probably touched.'),
    processSources: list(z.string(), 'Accepted, and never stored.'),
  })
}

/* eslint-enable @typescript-eslint/explicit-function-return-type */

export type CrystallizeInput = z.output<ReturnType<typeof crystallizeInput>>
export type AutoCrystallizeInput = z.output<ReturnType<typeof autoCrystallizeInput>>
export type NewNoteInput = NonNullable<CrystallizeInput['incubatingNodes']>[number]
export type UpdateInput = NonNullable<CrystallizeInput['stableUpdates']>[number]

/** The first of these that says anything. */
export function firstText(...texts: (string | null | undefined)[]): string | undefined {
  return texts.map((candidate) => candidate?.trim()).find(Boolean)
}

/** A mistyped key would otherwise lose its value in silence. */
export function unknownKeyWarnings(input: object, schema: z.ZodObject): string[] {
  const unknown = Object.keys(input).filter((key) => !Object.hasOwn(schema.shape, key))
  return unknown.map((key) => `${key}: there is no such input, so it was not recorded.`)
}
