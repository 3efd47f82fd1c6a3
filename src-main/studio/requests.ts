import { sep } from 'node:path'
import { z } from 'zod'
import { PkError, toFailure, type Result } from '../base/errors'
import { CODE_EDITOR_IDS, CODE_EDITORS } from '../notes/evidence/code-editors'
import type { EditorPlace, StudioRequests } from './contract'
import type { Studio } from './studio'

/** Answers one request from the page, whose input is not trusted. */
export type Handler<O = unknown> = (input: unknown) => Promise<Result<O>>
export type Handlers<T> = { [K in keyof T]: T[K] extends (...input: never[]) => infer O ? Handler<O> : never }

export function handler<I, O>(schema: z.ZodType<I>, run: (input: I) => O | Promise<O>): Handler<O> {
  return async (input) => {
    try {
      const parsed = schema.safeParse(input)
      if (!parsed.success) throw new PkError('invalid-input', z.prettifyError(parsed.error))
      return { ok: true, value: await run(parsed.data) }
    } catch (error) {
      return { ok: false, error: toFailure(error) }
    }
  }
}

export const noInput = z.undefined()
export const projectFileSchema = z.object({ projectId: z.string(), path: z.string() })
export const editorPlaceSchema = projectFileSchema.extend({
  editor: z.enum(CODE_EDITOR_IDS),
  line: z.number().int().min(1),
})
const callSchema = z.object({
  projectId: z.string(),
  name: z.string(),
  input: z.unknown(),
  dryRun: z.boolean().optional(),
})

export function editorLink(studio: Studio, { editor, line, ...file }: EditorPlace): string {
  return CODE_EDITORS[editor].link(studio.locate(file).split(sep).join('/'), line)
}

export function studioHandlers(studio: Studio): Handlers<StudioRequests> {
  const call = handler(callSchema, (request) => studio.call(request))
  return {
    call: (input) => call(input).then((result) => (result.ok ? result.value : result)),
    listProjects: handler(noInput, () => studio.list()),
    activateProject: handler(z.string(), (id) => studio.activate(id)),
    closeProject: handler(z.string(), (id) => studio.closeProject(id)),
    reopenProject: handler(z.string(), (id) => studio.reopen(id)),
    openDemo: handler(noInput, () => studio.openDemo()),
  }
}
