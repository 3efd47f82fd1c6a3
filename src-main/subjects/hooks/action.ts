import { isInside, projectPath, realPathSoFar } from '../../base/files/paths'
import { unique } from '../../base/text/order'
import type { ProjectPlace } from '../../project/locate'
import type { TouchedFile } from '../rules/fire'
import type { Action } from '../rules/for-action'
import type { Doubt } from './access'
import { linesOfEdit, uncommittedLines } from './edited-lines'
import { SeenWrites } from './seen-writes'
import type { ToolCall } from './tool-call'
import { filesWrittenSince, mayHoldRules, realPlaceOf, workFiles } from './touched-files'

/** What a tool call did to the project's own work. Paths are from its root. */
export interface AgentAction {
  read: string[]
  edited: TouchedFile[]
  /** Those that went through the client's file tools, for which it may load rule files by itself. */
  opened: string[]
  command?: { line: string; folder: string }
}

export function asTriggered({ read, edited, command }: AgentAction): Action & { files: TouchedFile[] } {
  const files = [...read.map((path) => ({ path, changed: '' })), ...edited]
  return { files, commands: command ? [command.line] : [], folder: command?.folder }
}

/** `doubt` is whether it may have changed the rules themselves. */
export async function actionOf(
  project: ProjectPlace,
  tool: ToolCall,
  turnStarted: number | null,
): Promise<AgentAction & { doubt: Doubt }> {
  const { root } = project
  const seen = new SeenWrites(root)
  const edited: TouchedFile[] = []
  const unknown: string[] = []
  for (const edit of tool.edits) {
    const paths = workFiles(project, [edit.movedTo ?? edit.path, edit.path])
    const changed = paths[0] === undefined ? '' : linesOfEdit(root, paths[0], edit)
    if (changed === undefined) unknown.push(...paths)
    else edited.push(...paths.map((path) => ({ path, changed })))
  }
  const byTools = [...edited.map(({ path }) => path), ...unknown]
  seen.add(byTools)
  const read = workFiles(project, tool.reads)
  const targets = tool.edits.flatMap(({ path, movedTo }) => [path, movedTo ?? path])
  const editsRules = targets.some((path) => mayHoldRules(project, projectPath(root, realPlaceOf(path) ?? path)))
  let doubt: Doubt = editsRules ? 'real' : 'none'
  const action: AgentAction = {
    read,
    edited,
    opened: unique([...read, ...byTools]),
  }

  if (tool.shell) {
    const { command: line, cwd } = tool.shell
    const effects = (await import('./shell-effects')).effectsOf(line, cwd)
    const real = realPathSoFar(cwd)
    action.command = { line, folder: real && isInside(root, real) ? projectPath(root, real) : '' }
    action.read = unique([...read, ...workFiles(project, effects.reads)])
    if (effects.mayWrite) {
      const listed = await filesWrittenSince(project, turnStarted ?? 0)
      // Git lists nothing that the same command has checked out or committed, and nothing that it ignores.
      const isHidden = /\bgit\b/.test(line) || `${cwd} ${line}`.includes(project.vaultFolder)
      doubt = editsRules || listed.mayHoldRules || isHidden ? 'real' : 'slight'
      const written = listed.work.filter((path) => !seen.has(path))
      seen.add(written)
      // Where a file's time proves nothing, only the command's own words do.
      const isTimeProof = turnStarted !== null && !effects.movesWorkTree
      unknown.push(...written.filter((path) => isTimeProof || effects.names(path)))
    }
  }
  edited.push(...(await uncommittedLines(root, unknown)))
  return { ...action, doubt }
}
