import { tryGit } from '../../base/git/run-git'
import type { Annotation } from '../../notes/issue-text'

const COMMANDS = { error: 'error', warning: 'warning', info: 'notice' }
const RANK = { error: 0, warning: 1, info: 2 }

const percent = (sign: string): string => encodeURIComponent(sign)

/** One workflow command. `folder` is the project's place in the repository, from which GitHub resolves paths. */
export function annotationLine(annotation: Annotation, folder = ''): string {
  const { severity, file, line, column: col, endColumn, code: title, message } = annotation
  const lastColumn = col && endColumn ? Math.max(col, endColumn - 1) : undefined
  const properties = Object.entries({ file: folder + file, line, col, endColumn: lastColumn, title })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, percent)}`)
  return `::${COMMANDS[severity]} ${properties.join(',')}::${message.replace(/[%\r\n]/g, percent)}`
}

/** Annotations for GitHub Actions, the gravest first. */
export async function githubAnnotations(projectRoot: string, annotations: readonly Annotation[]): Promise<string> {
  const folder = (await tryGit(projectRoot, ['rev-parse', '--show-prefix']))?.replace(/\r?\n$/, '') ?? ''
  return annotations
    .toSorted((a, b) => RANK[a.severity] - RANK[b.severity])
    .map((annotation) => annotationLine(annotation, folder))
    .join('\n')
}
