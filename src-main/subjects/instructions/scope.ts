import { withoutExclusions, isGlob } from '../../base/globs'
import { unique } from '../../base/text/order'
import { readFrontMatter } from '../../notes/front-matter/read'
import { isGuidanceFile, scopeOf } from './files'

export interface Scope {
  /** Folders and globs, as `path_prefixes` takes them. Those after a `!` are excluded. Empty for the whole project. */
  paths: string[]
  /** Its client loads it in every session. */
  always: boolean
  /** Otherwise, the files for which its client is sure to load it. */
  loadedFor: string[]
}

/** Where an instruction file applies, by its folder and by `globs`, `applyTo`, `paths`, `fileMatchPattern` or `alwaysApply`. */
export function readScope(file: string, text: string): Scope {
  const { block } = readFrontMatter(text)
  const header = block ? text.slice(block.start, block.end) : ''
  // A file that the settings add, such as `docs/style.md`, is kept in its folder and is not about it.
  const folder = isGuidanceFile(file) ? scopeOf(file) : ''
  const isForced = /^(?:alwaysApply:[ \t]*["']?true|trigger:[ \t]*always_on|inclusion:[ \t]*always)/im.test(header)
  const written = isForced ? [] : globsIn(header, 'globs|applyTo|paths|fileMatchPattern')
  const paths = patternsOf(folder, written)

  // Claude Code reads only `paths`, so it always loads a rule that was copied from another tool with its header.
  const isClaudes = /(?:^|\/)\.claude\/rules\//.test(file)
  const heeded = isClaudes ? globsIn(header, 'paths') : written
  const isOnRequest = !isClaudes && !isForced && /\.mdc$|\.instructions\.md$/.test(file)
  // By their manuals, Cursor and Copilot match `*.ts` only at the top.
  const read = isOnRequest ? heeded.map((glob) => (/^!|\/|^\*\*$/.test(glob) ? glob : `./${glob}`)) : heeded
  const globs = withoutExclusions(read)
  const always = !folder && (globs.some(isEverything) || (globs.length === 0 && !isOnRequest))
  return { paths, always, loadedFor: always ? [] : patternsOf(folder, read) }
}

function isEverything(glob: string): boolean {
  return /^(?:\*\*\/)?\*{1,2}$/.test(glob)
}

function patternsOf(folder: string, written: string[]): string[] {
  const globs = withoutExclusions(written)
  const excluded = written.filter((glob) => glob.startsWith('!')).map((glob) => `!${within(folder, glob.slice(1))}`)
  const paths = globs.length === 0 || globs.some(isEverything) ? [folder] : globs.map((glob) => within(folder, glob))
  return unique([...paths, ...excluded]).filter(Boolean)
}

/** Read as text, because Cursor writes `globs: *.rs,*.toml`, which is not YAML. */
function globsIn(header: string, keys: string): string[] {
  const value = new RegExp(String.raw`^(?:${keys}):(.*(?:\r?\n[ \t\]-].*)*)`, 'm').exec(header)?.[1] ?? ''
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
