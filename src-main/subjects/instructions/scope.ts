import { isGlob } from '../../base/globs'
import { unique } from '../../base/text/order'
import { readFrontMatter } from '../../notes/front-matter/read'
import { scopeOf } from './files'

export interface Scope {
  /** Folders and globs, as `path_prefixes` takes them. Empty for the whole project. */
  paths: string[]
  /** Its client loads it in every session. */
  always: boolean
}

/** Where an instruction file applies, by its folder and by `globs`, `applyTo`, `paths` or `alwaysApply`. */
export function readScope(file: string, text: string): Scope {
  const { block } = readFrontMatter(text)
  const header = block ? text.slice(block.start, block.end) : ''
  const folder = scopeOf(file)
  const isForced = /^(?:alwaysApply:[ \t]*["']?true|trigger:[ \t]*always_on)/im.test(header)
  const globs = isForced ? [] : globsIn(header)
  const isEverywhere = isForced || globs.some((glob) => /^(?:\*\*\/)?\*{1,2}$/.test(glob))
  const paths = isEverywhere || globs.length === 0 ? [folder] : globs.map((glob) => within(folder, glob))
  const isOnRequest = /\.mdc$|\.instructions\.md$/.test(file)
  return {
    paths: unique(paths).filter(Boolean),
    always: !folder && (isEverywhere || (globs.length === 0 && !isOnRequest)),
  }
}

/** Read as text, because Cursor writes `globs: *.rs,*.toml`, which is not YAML. */
function globsIn(header: string): string[] {
  const value = /^(?:globs|applyTo|paths):(.*(?:\r?\n[ \t\]-].*)*)/m.exec(header)?.[1] ?? ''
  const items = value
    .replace(/[ \t]#.*/g, '')
    .trim()
    .replace(/^\[([^]*)\]$/, '$1')
  return (items.match(/(?:\{[^{}\n]*\}|[^,\n])+/g) ?? [])
    .map((item) => item.replace(/^\s*(?:- )?\s*["']?(?:\.?\/)?|["']?\s*$/g, ''))
    .filter((glob) => glob !== '' && glob !== 'null' && !glob.startsWith('!'))
}

function within(folder: string, glob: string): string {
  const anchored = isGlob(glob) && !glob.includes('/') ? `**/${glob}` : glob
  return `${folder && `${folder}/`}${anchored}`.replace(/^([^*?{]+?)\/(?:\*\*(?:\/\*)?)?$/, '$1')
}
