import { resolve } from 'node:path'
import type { FileEdit, Replacement } from '../../subjects/hooks/tool-call'

const FILE_HEADER = /^[ \t]*\*\*\* (Add|Update|Delete) File: (.+)$/m
const MOVE = /^\*\*\* Move to: (.+)$/m
/** `apply_patch` as a command, perhaps after a `cd`, whose patch follows in a here-document or in quotes. */
const PATCH_COMMAND =
  /(?:^|[;&|\n])[ \t]*(?:cd +(?:'([^'\n]+)'|"([^"\n]+)"|([^\s;&]+)) *&& *)?apply_?patch *(?:<<.*\n|['"])\s*(\*\*\* Begin Patch[^]*?\n\*\*\* End Patch)/g

/** Reads the format of `apply_patch`, which is no unified diff: its hunks have no line numbers. */
export function editsOfPatch(patch: string, cwd: string): FileEdit[] {
  const [, ...parts] = patch.replaceAll('\r\n', '\n').split(FILE_HEADER)
  const edits: FileEdit[] = []
  for (let at = 0; at < parts.length; at += 3) {
    const [action, name = '', body = ''] = parts.slice(at, at + 3)
    const path = resolve(cwd, name.trim())
    if (action === 'Delete') edits.push({ path, kind: 'other' })
    else if (action === 'Add') edits.push({ path, kind: 'write', text: sideOf(linesOf(body), '+', '\n') })
    else {
      const destination = MOVE.exec(body)?.[1]?.trim()
      const moved = destination ? { movedTo: resolve(cwd, destination) } : {}
      edits.push({ path, ...moved, kind: 'replace', replacements: body.split(/\n@@.*/).flatMap(replacementOf) })
    }
  }
  return edits
}

/** The edits of the patches that a line of shell applies. A patch that it only prints or saves is no edit. */
export function editsOfPatchCommands(command: string, cwd: string): FileEdit[] {
  return Array.from(command.matchAll(PATCH_COMMAND)).flatMap(([, single, double, bare, patch = '']) =>
    editsOfPatch(patch, resolve(cwd, single ?? double ?? bare ?? '.')),
  )
}

/** Whether the line does nothing but apply a patch. */
export function isPatchCommand(command: string): boolean {
  // What is left is the end of the here-document or of the quotation.
  return /^\s*(?:\w+|['"])?\s*$/.test(command.replace(PATCH_COMMAND, '')) && /^\s*(?:cd|apply_?patch)\b/.test(command)
}

function replacementOf(hunk: string): Replacement[] {
  const lines = linesOf(hunk)
  if (!lines.some((line) => /^[+-]/.test(line))) return []
  return [{ from: sideOf(lines, '-', ''), to: sideOf(lines, '+', '') }]
}

function linesOf(body: string): string[] {
  const lines = body.replace(/^\n+|\n+$/g, '')
  return lines ? lines.split('\n').filter((line) => !line.startsWith('***')) : []
}

/** The text before (`-`) or after (`+`) the change. Models leave the space off an empty line of context. */
function sideOf(lines: string[], sign: '+' | '-', ending: string): string {
  const kept = lines.filter((line) => line === '' || line.startsWith(' ') || line.startsWith(sign))
  return kept.length > 0 ? kept.map((line) => line.slice(1)).join('\n') + ending : ''
}
