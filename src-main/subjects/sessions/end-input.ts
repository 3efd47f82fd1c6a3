import { z } from 'zod'
import { crystallizeInput, filled, text } from '../recording/input'

export function ownerInput(): z.ZodOptional<z.ZodInt> {
  return z.int().min(0).optional().describe("The long-lived client's pid, or 0 for none. By default it is looked for.")
}

// The return type is the schema itself: writing it out would define the input twice.
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type
export function sessionEndInput() {
  const lines = z.union([z.string(), z.array(z.string())], 'Give text, or a list of texts.').nullish()
  const questions = z.array(filled())
  return crystallizeInput().extend({
    owner: ownerInput(),
    request: lines.describe('What was asked. By default, what the session was started with.'),
    done: lines.describe("What changed. By default, the session's notes."),
    verified: lines.describe('The checks that were run, and their results.'),
    notDone: lines.describe('What is left or unchecked.'),
    next: lines.describe("The next step. It becomes the task's, unless task.next is given."),
    decisions: z
      .array(
        z.strictObject({
          title: filled(),
          decision: filled().describe('What was chosen, and why.'),
          alternatives: text('What else was considered.'),
          consequences: text('What it affects.'),
          supersedes: lines.describe('The decisions that it retires, by id or title.'),
        }),
      )
      .nullish(),
    task: z
      .strictObject({
        status: z.enum(['idle', 'in-progress', 'blocked']).optional(),
        goal: text('What the task is for.'),
        done: text('What is finished so far.'),
        next: text('The next step.'),
        checks: text('Checks to run.'),
        blockers: text('What stands in the way.'),
        decisions: text('Decisions to keep in mind.'),
      })
      .nullish()
      .describe('Only the named parts change. Null clears one.'),
    questions: z
      .union(
        [
          questions,
          z.strictObject({ add: questions.optional(), resolve: questions.optional(), defer: questions.optional() }),
        ],
        'Give a list of questions to add, or an object with the lists "add", "resolve" and "defer".',
      )
      .nullish()
      .describe('Questions to add, resolve or defer. A plain list adds.'),
    context: z
      .strictObject({
        name: text("The project's name."),
        goal: text("The project's goal."),
        problem: text('The problem it solves.'),
        stack: text('Replaces the section on the stack.'),
        usage: text('Replaces the section on how to run it.'),
        status: text('Replaces the section on the current state.'),
      })
      .nullish()
      .describe('Only the named parts change.'),
  })
}

export type SessionEndInput = z.output<ReturnType<typeof sessionEndInput>>
