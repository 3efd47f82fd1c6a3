import { applyEdits, modify } from 'jsonc-parser'
import { z } from 'zod'
import { checkInput, parseJsonWithUniqueKeys, respellKeys, writeJson } from '../../base/text/json'
import { lineEndingOf } from '../../base/text/positions'
import { isSameValue } from '../../base/text/same-value'
import { DEFAULT_VIEW, viewSchema, type View } from './view'

const VIEW_KEYS = viewSchema().keyof().options
const fileSchema = viewSchema().extend({ title: z.string().optional() })
const respelt = respellKeys(fileSchema.shape)

export function parseView(text: string, path: string): z.output<typeof fileSchema> {
  return checkInput(fileSchema, respelt(parseJsonWithUniqueKeys(text, path)), path)
}

/** The columns are always written, so that a view stays as it is when the default ones change. */
function stated(view: View, key: keyof View): unknown {
  return key !== 'columns' && isSameValue(view[key], DEFAULT_VIEW[key]) ? undefined : view[key]
}

export function newViewText(title: string, view: View): string {
  return writeJson({ title, ...Object.fromEntries(VIEW_KEYS.map((key) => [key, stated(view, key)])) })
}

/** Writes only the keys that differ, so that the file's layout and the keys that we do not know stay. */
export function withView(text: string, path: string, view: View): string {
  const before = parseView(text, path)
  const written = Object.keys(JSON.parse(text) as object)
  const formattingOptions = { insertSpaces: !/^\t/m.test(text), tabSize: 2, eol: lineEndingOf(text) }
  return VIEW_KEYS.filter((key) => !isSameValue(view[key], before[key])).reduce((edited, key) => {
    const spellings = written.filter((name) => Object.hasOwn(respelt({ [name]: null }) as object, key))
    return (spellings.length > 0 ? spellings : [key]).reduce(
      (now, name) => applyEdits(now, modify(now, [name], stated(view, key), { formattingOptions })),
      edited,
    )
  }, text)
}
