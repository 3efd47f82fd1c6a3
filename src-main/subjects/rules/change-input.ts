import { z } from 'zod'

/** Names a change to the project's code, in at most one way. */
export interface ChangeRequest {
  diff?: string
  commit?: string
  uncommitted?: boolean
}

export function changeInput(): {
  diff: z.ZodOptional<z.ZodString>
  commit: z.ZodOptional<z.ZodString>
  uncommitted: z.ZodOptional<z.ZodBoolean>
} {
  return {
    diff: z.string().optional().describe('A unified diff.'),
    commit: z.string().trim().min(1).optional().describe('What this commit changed.'),
    uncommitted: z.boolean().optional().describe('The uncommitted changes, new files included.'),
  }
}

export function namesChange({ diff, commit, uncommitted }: ChangeRequest): boolean {
  return !!(diff?.trim() || commit || uncommitted)
}
