import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { z } from 'zod'
import { PkError } from '../../base/errors'
import { checkInput, parseJson } from '../../base/text/json'
import { textFlag } from './arguments'
import type { Invocation } from './command'
import { readInputText } from './input-file'

type Given = Record<string, unknown>

/** A mistyped file name must not be recorded as a topic. */
const LOOKS_LIKE_FILE = /^(?:-|\S*\.json|(?:\.{0,2}|[a-z]:)[/\\]\S+|.*[/\\]\S*\.json)$/i

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    // Free text may be too long for a file name.
    return false
  }
}

/** The JSON that the arguments name, or `fromText` of the arguments themselves. */
export async function readGiven(invocation: Invocation, fromText: (text: string) => Given): Promise<Given> {
  const { args } = invocation
  const flag = textFlag(invocation, 'input')
  if (flag !== undefined && args.length) throw new PkError('usage', 'Give either --input or text, not both.')
  const name = flag ?? (args.length === 1 ? args[0] : undefined)
  const { root, knowledgeRoot } = await invocation.project()
  const file = name && [name, resolve(root, name), resolve(knowledgeRoot, name)].find(isFile)
  if (name === undefined || (flag === undefined && !file && !LOOKS_LIKE_FILE.test(name))) {
    return args.length ? fromText(args.join(' ')) : {}
  }
  const shown = name === '-' ? 'Standard input' : name
  return checkInput(z.looseObject({}), parseJson(await readInputText(file ?? name), shown), shown)
}
