import { isGlob } from '../../base/globs'
import { unique } from '../../base/text/order'
import { readFrontMatter } from '../../notes/front-matter/read'
import { isGuidanceFile, scopeOf } from './files'

export interface Scope {
  /** Folders and globs, as `path_prefixes` takes them. Those after a `!` are excluded. Empty for the whole project. */
  paths: string[]
  /** Its client loads it in every session. */
  always: boolean
}

/** Where an instruction file applies, by its folder and by `globs`, `applyTo`, `paths`, `fileMatchPattern` or `alwaysApply`. */
export function readScope(file: string, text: string): Scope {
  const { block } = readFrontMatter(text)
  const header = block ? text.slice(block.start, block.end) : ''
  // A file that the settings add, such as `docs/style.md`, is kept in its folder and is not about it.
  const folder = isGuidanceFile(file) ? scopeOf(file) : ''
  const isForced = /^(?:alwaysApply:[ \t]*["']?true|trigger:[ \t]*always_on|inclusion:[ \t]*always)/im.test(header)
  const written = isForced ? [] : globsIn(header)
  const globs = written.filter((glob) => !glob.startsWith('!'))
  const excluded = written.filter((glob) => glob.startsWith('!')).map((glob) => `!${within(folder, glob.slice(1))}`)
  const isEverywhere = isForced || globs.some((glob) => /^(?:\*\*\/)?\*{1,2}$/.test(glob))
  const paths = isEverywhere || globs.length === 0 ? [folder] : globs.map((glob) => within(folder, glob))
  const isOnRequest = /\.mdc$|\.instructions\.md$/.test(file)
  return {
    paths: unique([...paths, ...excluded]).filter(Boolean),
    always: !folder && (isEverywhere || (globs.length === 0 && !isOnRequest)),
  }
}

/** Read as text, because Cursor writes `globs: *.rs,*.toml`, which is not YAML. */
function globsIn(header: string): string[] {
  const value = /^(?:globs|applyTo|paths|fileMatchPattern):(.*(?:\r?\n[ \t\]-].*)*)/m.exec(header)?.[1] ?? ''
  const items = value
    .replace(/[ \t]#.*/g, '')
    .trim()
    .replace(/^\[([^]*)\]$/, '$1')
  return (items.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? [])
    .map((item) => item.replace(/^\s*(?:- )?\s*["']?(?:\.?\/)?|["']?\s*$/g, ''))
    .filter((glob) => glob !== '' && glob !== 'null')
}

function within(folder: string, glob: string): string {
  const anchored = isGlob(glob) && !glob.includes('/') ? `**/${glob}` : glob
  return `${folder && `${folder}/`}${anchored}`.replace(/^([^*?{]+?)\/(?:\*\*(?:\/\*)?)?$/, '$1')
}
