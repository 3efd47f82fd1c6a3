import { isInside, projectPath, realPathSoFar } from '../../base/files/paths'
import { unique } from '../../base/text/order'
import type { Project } from '../../project/project'
import type { TouchedFile } from '../rules/fire'
import { linesOfEdit, uncommittedLines } from './edited-lines'
import { SeenWrites } from './seen-writes'
import type { ToolCall } from './tool-call'
import { filesWrittenSince, workFiles } from './touched-files'

/** What a tool call did to the project's own work. Paths are from its root. */
export interface AgentAction {
  read: string[]
  edited: TouchedFile[]
  /** Those that went through the client's file tools, for which it may load rule files by itself. */
  opened: string[]
  command?: { line: string; folder: string }
}

export async function actionOf(project: Project, tool: ToolCall, turnStarted: number | null): Promise<AgentAction> {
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
  const action: AgentAction = { read, edited, opened: unique([...read, ...byTools]) }

  if (tool.shell) {
    const { command: line, cwd } = tool.shell
    const effects = (await import('./shell-effects')).effectsOf(line, cwd)
    const real = realPathSoFar(cwd)
    action.command = { line, folder: real && isInside(root, real) ? projectPath(root, real) : '' }
    action.read = unique([...read, ...workFiles(project, effects.reads)])
    if (effects.mayWrite) {
      const written = (await filesWrittenSince(project, turnStarted ?? 0)).filter((path) => !seen.has(path))
      seen.add(written)
      // Where a file's time proves nothing, only the command's own words do.
      const isTimeProof = turnStarted !== null && !effects.movesWorkTree
      unknown.push(...written.filter((path) => isTimeProof || effects.names(path)))
    }
  }
  edited.push(...(await uncommittedLines(root, unknown)))
  return action
}
