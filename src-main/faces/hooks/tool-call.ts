import { resolve } from 'node:path'
import { valueAt } from '../../base/text/value-at'
import { CLIENTS, jobOfTool, type ClientId, type HookKind } from '../../clients/clients'
import { fromClientPath } from '../../project/nearby-projects'
import type { Delegation } from '../../subjects/hooks/delegation'
import type { FileEdit, Replacement, ToolCall } from '../../subjects/hooks/tool-call'
import { editsOfPatch, editsOfPatchCommands, isPatchCommand } from './patch'
import { asPayload, textOf, type Payload } from './stdin'
import { typedText } from './typed-text'

/** Each part of a tool's input, in every client's spelling. */
const KEYS = {
  path: ['file_path', 'notebook_path', 'filePath', 'path'],
  wholeText: ['content', 'contents', 'file_text'],
  from: ['old_string', 'old_str', 'oldString'],
  to: ['new_string', 'new_str', 'newString'],
  /** Text that goes into the file at a place that `pk` cannot work out: a notebook's cell, or a line number. */
  inserted: ['new_source', 'newCode', 'code', 'insert_text', 'new_str'],
  patch: ['command', 'input', 'patch'],
  folder: ['workdir', 'dir_path', 'working_directory', 'cwd'],
}

/** Undefined for a call that this kind of hook is not for, since not every client applies a matcher. */
export function readToolCall(kind: HookKind, payload: Payload, cwd: string): ToolCall | undefined {
  const { job, input } = toolOf(kind, payload)
  if (job === 'shell') return shellCall(input, cwd, kind === 'tool-failed' || hasFailed(payload))
  if (!job || job === 'delegate' || hasFailed(payload)) return undefined
  // Copilot's str_replace_editor reads too.
  if (job === 'read' || input.command === 'view') {
    const path = pathOf(input, cwd)
    return path && kind === 'after-tool' ? { reads: [path], edits: [], shell: null } : undefined
  }
  const edits = editsOf(input, cwd, textBefore(payload))
  return edits.length > 0 ? { reads: [], edits, shell: null } : undefined
}

export interface DelegationCall extends Delegation {
  /** The answer that hands text to the subagent. */
  addToTask: ((text: string) => object) | null
}

/** Undefined for a call that runs no subagent. */
export function readDelegation(client: ClientId, kind: HookKind, payload: Payload): DelegationCall | undefined {
  const { job, input } = toolOf(kind, payload)
  if (job !== 'delegate') return undefined
  const addToTask = CLIENTS[client].subagents.addToTask(input)
  // Afterwards the task also holds what was added to it.
  return {
    task: typedText(textOf(input.prompt) ?? ''),
    isOver: kind !== 'before-tool',
    takesText: !!addToTask,
    addToTask,
  }
}

function toolOf(kind: HookKind, payload: Payload): { job: ReturnType<typeof jobOfTool>; input: Payload } {
  const given = payload.tool_input ?? payload.toolArgs
  const job = jobOfTool(kind, textOf(payload.tool_name, payload.toolName) ?? '')
  return { job, input: asPayload(given) ?? { input: given } }
}

function hasFailed({ tool_response: response, toolResult, tool_result: snakeCased }: Payload): boolean {
  if (typeof response === 'string') return /^Exit code: [1-9]/.test(response)
  const outcome = valueAt(toolResult, ['resultType']) ?? valueAt(snakeCased, ['result_type']) ?? 'success'
  return !!valueAt(response, ['error']) || outcome !== 'success'
}

/** A command that failed has still run, and may have written files. */
function shellCall(input: Payload, cwd: string, failed: boolean): ToolCall | undefined {
  const given = input.command ?? input.cmd
  const command = Array.isArray(given) ? lineOf(given.map(String)) : textOf(given)
  if (!command) return undefined
  const folder = resolve(cwd, fromClientPath(stringAt(input, KEYS.folder) ?? '.'))
  const edits = failed ? [] : editsOfPatchCommands(command, folder)
  // Codex reports such a call twice, as a command and then as its patch. Both must read the same.
  const isOnlyPatch = edits.length > 0 && isPatchCommand(command)
  return { reads: [], edits, shell: isOnlyPatch ? null : { command, cwd: folder } }
}

/** The line of shell that runs these words. For `bash -lc SCRIPT`, that is the script. */
function lineOf(words: string[]): string {
  const [program = '', flag = '', script] = words
  if (words.length === 3 && script && /(?:^|\/)(?:ba|z|da)?sh$/.test(program) && /^-l?c$/.test(flag)) return script
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ')
}

function editsOf(input: Payload, cwd: string, before?: string | null): FileEdit[] {
  const path = pathOf(input, cwd)
  if (!path) {
    // VS Code's replacements each name their file.
    if (Array.isArray(input.replacements))
      return byFile(objectsIn(input.replacements).flatMap((one) => editsOf(one, cwd)))
    return editsOfPatch(stringAt(input, KEYS.patch) ?? '', cwd)
  }
  const text = stringAt(input, KEYS.wholeText)
  if (text !== undefined) return [{ path, kind: 'write', text, ...(before !== undefined && { before }) }]
  const replacements = (Array.isArray(input.edits) ? objectsIn(input.edits) : [input]).flatMap(replacementOf)
  return [replacements.length > 0 ? { path, kind: 'replace', replacements } : { path, kind: 'other' }]
}

function replacementOf(input: Payload): Replacement[] {
  const from = stringAt(input, KEYS.from)
  if (from === undefined) {
    const inserted = stringAt(input, KEYS.inserted)
    return inserted ? [{ from: '', to: inserted }] : []
  }
  const all = input.replace_all === true || input.allow_multiple === true || Number(input.expected_replacements) > 1
  return [{ from, to: stringAt(input, KEYS.to) ?? '', ...(all && { all }) }]
}

/** Joins the replacements in one file, since each works on what the one before left. */
function byFile(edits: FileEdit[]): FileEdit[] {
  return Array.from(
    Map.groupBy(edits, ({ path }) => path),
    ([path, same]) => ({
      path,
      kind: 'replace',
      replacements: same.flatMap((edit) => (edit.kind === 'replace' ? edit.replacements : [])),
    }),
  )
}

/** What a file held before it was overwritten, as Claude Code and Gemini CLI report it. Null for a new file. */
function textBefore({ tool_response: response }: Payload): string | null | undefined {
  const display = valueAt(response, ['returnDisplay'])
  if (valueAt(response, ['type']) === 'create' || valueAt(display, ['isNewFile']) === true) return null
  const text = valueAt(response, ['originalFile']) ?? valueAt(display, ['originalContent'])
  return typeof text === 'string' ? text : undefined
}

function pathOf(input: Payload, cwd: string): string | undefined {
  const path = stringAt(input, KEYS.path)
  return path ? resolve(cwd, fromClientPath(path)) : undefined
}

/** An empty string counts: it empties a file, or deletes the text that it replaces. */
function stringAt(input: Payload, keys: string[]): string | undefined {
  return keys.map((key) => input[key]).find((value) => typeof value === 'string')
}

function objectsIn(list: unknown[]): Payload[] {
  return list.map(asPayload).filter((item) => item !== undefined)
}
