import { z } from 'zod'
import { checkInput } from '../../base/text/json'
import type { OperationName, Output } from '../../operations/table'
import type { Studio } from '../../studio/studio'
import { jsonReply, refusal, type Reply } from './http'

/** The routes of llm-wiki-for-code, under `/api/governance/`, and the operation behind each. */
export const GOVERNANCE_ROUTES = {
  reject: 'reject',
  verify: 'verify',
  archive: 'archive',
  'link-duplicate': 'linkDuplicate',
} as const satisfies Record<string, OperationName>

type Governing = (typeof GOVERNANCE_ROUTES)[keyof typeof GOVERNANCE_ROUTES]

/** Its callers send null or an empty text for "not given". */
const optionalText = z
  .string()
  .nullish()
  .transform((text) => (text?.trim() ? text : undefined))
const bodySchema = z.object({ nodeId: z.string(), reason: optionalText, verifiedAt: optionalText })
const duplicateSchema = z.object({ duplicateOf: z.string() })

export async function govern(studio: Studio, projectId: string, name: Governing, body: unknown): Promise<Reply> {
  const { nodeId, ...details } = checkInput(bodySchema, body ?? {})
  const other = name === 'linkDuplicate' ? checkInput(duplicateSchema, body).duplicateOf : undefined
  const answer = await studio.call({ projectId, name, input: { id: nodeId, other, ...details } })
  if (!answer.ok) return refusal(400, answer.error.message)
  const { action, change } = JSON.parse(answer.value) as Output<Governing>
  return jsonReply({ ok: true, action, change })
}
