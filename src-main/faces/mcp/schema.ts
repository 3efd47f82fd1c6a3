import { z } from 'zod'

export interface JsonSchema {
  type?: string | string[]
  description?: string
  enum?: unknown[]
  items?: JsonSchema
  properties?: Record<string, JsonSchema>
  required?: string[]
  anyOf?: JsonSchema[]
}

/** The inputs that a tool advertises. `true` keeps the operation's description, and text replaces it. */
export type Offer = Record<string, true | string | [description: string, parts: Offer]>

/**
 * A part of an operation's input, as small as a model can still use: every session pays for these characters. Limits and
 * defaults go, since Codex drops them anyway, and of several accepted forms one is shown. Dispatch checks the real input.
 */
export function offeredSchema(input: z.ZodType, offer: Offer): JsonSchema {
  return narrowed(wholeSchema(input), offer)
}

export function wholeSchema(input: z.ZodType): JsonSchema {
  return z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' }) as JsonSchema
}

function narrowed(whole: JsonSchema, offer?: Offer): JsonSchema {
  const { type, items, properties, required = [], enum: values } = oneForm(whole, !!offer)
  if (items) return { type: 'array', items: narrowed(items, offer) }
  if (!properties || !offer) return { type: [type].flat()[0], ...(values && { enum: values }) }

  const offered = Object.entries(offer).map(([name, entry]): [string, JsonSchema] => {
    const property = properties[name]
    if (!property) throw new Error(`The operation has no input "${name}".`)
    const [text, parts] = Array.isArray(entry) ? entry : [entry]
    const description = text === true ? property.description : text
    return [name, { ...narrowed(property, parts), ...(description && { description }) }]
  })
  return { type: 'object', properties: Object.fromEntries(offered), ...(required.length > 0 && { required }) }
}

/** The first form, or the one with parts when parts are offered. */
function oneForm(schema: JsonSchema, wantsParts: boolean): JsonSchema {
  const forms = schema.anyOf?.map((form) => oneForm(form, wantsParts)) ?? [schema]
  return forms.find((form) => wantsParts && form.properties) ?? forms[0] ?? schema
}
