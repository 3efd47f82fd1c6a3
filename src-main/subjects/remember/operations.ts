import { z } from 'zod'
import { write } from '../define'

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the schema is the type
function rememberInput() {
  const texts = (description: string): z.ZodOptional<z.ZodType<string | string[], string | string[]>> =>
    z
      .union([z.array(z.string()), z.string()])
      .optional()
      .describe(description)
  return z.strictObject({
    text: z.string().trim().min(1).max(2000).describe("The rule, in the user's words."),
    why: z.string().max(4000).optional().describe('The reason for it.'),
    strong: z.boolean().optional().describe('Refuse what breaks it, once a person has approved it.'),
    always: z.boolean().optional().describe('It holds for every task.'),
    paths: texts('It concerns these files or folders.'),
    code: texts('It concerns a changed line that holds this text.'),
    commands: texts('It concerns a command that starts so.'),
    keywords: texts('A term of the prompts that need it.'),
    requests: texts('What someone who needs it would type.'),
    // The handler reads checks as `curate` does. The first form is the one advertised.
    checks: z.union([z.array(z.looseObject({})), z.looseObject({})]).optional(),
    examples: z.strictObject({ bad: texts('What breaks it.'), good: texts('What keeps it.') }).optional(),
    conflictsWith: texts('It contradicts this rule: an id, or path:line.'),
    anyway: z.boolean().optional().describe('Write it although a rule already says this.'),
  })
}

export type RememberInput = z.output<ReturnType<typeof rememberInput>>

export const rememberOperations = {
  remember: write({
    summary: 'Turn a lasting correction into one rule, and back-test it on recent commits.',
    faces: ['cli', 'studio', 'mcp'],
    needs: 'vault',
    input: rememberInput,
    load: async () => (await import('./remember')).remember,
  }),
}
