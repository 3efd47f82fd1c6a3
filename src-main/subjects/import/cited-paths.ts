import { collapsePath } from '../../base/relative-paths'
import { unique } from '../../base/text/order'
import { percentDecode } from '../../base/text/percent-decode'
import { folderOf, scopeOf } from '../instructions/files'
import { replaceInProse, withoutWikiLinks } from './prose'

const LINK = /(!?)\[([^[\]\n]*)\]\((?!\w+:)<?([^()\s<>#?]*)(?![^()\s<>#?])[^()\n]*\)/
const NOTE_DEFINITION = /^ {0,3}\[[^[\]\n]+\]: *\S+\.md$/m
const PATH = /(?<![\w./:@*<{-])@?\/?((?:\.{1,2}\/)*[\p{L}\d_.-]+(?:\/[\p{L}\d_.[\]-]*)*)(?![\w*/<{])/gu

/** Links from the source's folder would lead nowhere from the vault, so each becomes its text and a path. */
export function withoutLocalLinks(markdown: string, file: string): string {
  const linked = replaceInProse(markdown, LINK, ([, image, text = '', target = '']) => {
    const path = target && collapsePath(`${target.startsWith('/') ? '' : folderOf(file)}/${percentDecode(target)}`)
    if (image) return ''
    if (!path) return text
    const shown = `\`${path}${target.endsWith('/') ? '/' : ''}\``
    return path.endsWith(text.replace(/`|\/$/g, '')) ? shown : `${text} (${shown})`
  })
  return replaceInProse(withoutWikiLinks(linked), NOTE_DEFINITION, () => '').trim()
}

/** The files and folders that a text names and that exist, looked for from its file's scope and then from the root. */
export function citedPaths(markdown: string, file: string, locate: (path: string) => string | undefined): string[] {
  const text = markdown
    .replace(/\w+:\/\/\S+/g, '')
    .replace(/\p{sc=Han}+(?![\p{sc=Han}/.])|(?<![\p{sc=Han}/])\p{sc=Han}+(?=\w)/gu, ' ')
  const written = [...text.matchAll(PATH)].map(([, path = '']) => path.replace(/\.+$/, ''))
  const paths = written.filter((path) => /\/|\.\w+$/.test(path))
  return unique(paths.flatMap((path) => locate(`./${scopeOf(file)}/${path}`.replace('//', '/')) ?? locate(path) ?? []))
}
