import { DRY_RUN_FLAG, GLOBAL_FLAGS, type Command } from '../../src-main/faces/cli/command'
import { flagsOf } from '../../src-main/faces/cli/flags'

/** Every key of a JSON value, with its type, one line each. */
export function keysOf(value: unknown, path: string): string[] {
  if (value === null) return [path]
  if (Array.isArray(value)) return [path, `${path}: array`, ...value.flatMap((item) => keysOf(item, `${path}[]`))]
  const children = typeof value === 'object' ? Object.entries(value) : []
  // A key with a hyphen is a note's id or a code, which is data.
  const named = children.flatMap(([key, child]) => keysOf(child, `${path}.${key.includes('-') ? '*' : key}`))
  return [path, `${path}: ${typeof value}`, ...named]
}

export async function usageFactsOf(command: Command): Promise<string[]> {
  const { name, required = [], writes } = command
  const flags = await flagsOf(command)
  const spellings = [...flags, ...(writes ? [DRY_RUN_FLAG] : []), ...GLOBAL_FLAGS].flatMap(({ syntax }) =>
    syntax.match(/(?<![\w<-])-[\w-]+/g).map((flag) => (syntax.includes('<') ? `${flag} VALUE` : flag)),
  )
  return [`needs ${required.length}`, ...spellings].map((fact) => `cli ${name} ${fact}`)
}

export function inputsOf({ name, inputSchema: { properties = {}, required = [] }, annotations }): string[] {
  const inputs = Object.entries(properties).map(([key, { type }]) => `takes ${key}: ${type ?? 'any'}`)
  return [`needs [${required}]`, `readOnly ${annotations.readOnlyHint}`, ...inputs].map((fact) => `mcp ${name} ${fact}`)
}
