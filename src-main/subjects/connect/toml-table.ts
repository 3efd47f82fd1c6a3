import { parse, TomlError } from 'smol-toml'
import { PkError } from '../../base/errors'
import { lineEndingOf } from '../../base/text/positions'
import { isSameValue } from '../../base/text/same-value'
import { valueAt } from '../../base/text/value-at'
import { appendParagraph, removeParagraph } from './managed-block'
import type { Part } from './part'

/**
 * One table at the end of a TOML file. It has no markers, because a client that edits the file puts new tables above
 * a final comment. A table that the user wrote or changed is never replaced or removed.
 */
export function tomlTable(file: string, path: string[], table: Record<string, string | readonly string[]>): Part {
  const lines = [
    `[${path.join('.')}]`,
    ...Object.entries(table).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
  ]
  return {
    name: path.join('.'),
    add(text = '') {
      if (readTomlValue(file, text, path) !== undefined) return text
      const added = appendParagraph(text, lines.join(lineEndingOf(text)))
      try {
        parse(added)
      } catch {
        const message = `${file} was left alone, because "${path[0] ?? ''}" is written in a form that cannot be extended.`
        throw new PkError('syntax', message, { file })
      }
      return added
    },
    remove(text) {
      const written = lines.join(lineEndingOf(text))
      const start = text.lastIndexOf(written)
      if (start < 0 || !isSameValue(readTomlValue(file, text, path), table)) return text
      return removeParagraph(text, { start, end: start + written.length }) || undefined
    },
  }
}

export function readTomlValue(file: string, text: string, path: string[]): unknown {
  try {
    return valueAt(parse(text, { integersAsBigInt: 'asNeeded' }), path)
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    // The rest of its message quotes the file, which could hold a secret.
    const fault = error.message.split('\n', 1).join('').replace('Invalid TOML document: ', '')
    const message = `${file} was left alone, because it is not valid TOML (${fault}).`
    throw new PkError('syntax', message, { file, line: error.line })
  }
}
