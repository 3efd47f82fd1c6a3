import { readFile, stat } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { resolveInside } from '../../base/files/paths'
import { layoutOf, locateProject } from '../../project/locate'
import { refusal, type Reply } from './http'

/** Everything else is plain text, HTML and SVG included: a vault's files come from git and from agents. */
const CONTENT_TYPES: Record<string, string> = {
  '.json': 'application/json; charset=utf-8',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
}

async function readVaultFile(folder: string, pathname: string): Promise<Buffer | undefined> {
  const location = locateProject(folder)
  const { vault } = layoutOf(location)
  if (!vault) return undefined
  const file = resolveInside(resolveInside(location.root, vault), join('.', decodeURIComponent(pathname)))
  return (await stat(file)).isFile() ? readFile(file) : undefined
}

/** A file of the project's vault, such as `graph/graph-data.json`. What lies outside it is as good as missing. */
export async function vaultFile(folder: string, pathname: string): Promise<Reply> {
  const body = await readVaultFile(folder, pathname).catch(() => undefined)
  if (!body) return refusal(404, 'The vault has no such file.')
  const type = CONTENT_TYPES[extname(pathname).toLowerCase()]
  return { status: 200, headers: type ? { 'content-type': type } : {}, body }
}
