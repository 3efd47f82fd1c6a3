// Versions of notes that may be replaced before git has seen them. Each is a file whose name says all but its text.
import { existsSync, lstatSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readBytes, revisionOf } from '../base/files/read'
import { writeAtomically } from '../base/files/write'
import { ensureLocalFolder, localPath } from './local-folder'

export const KEPT_DAYS = 30
const MOST_OF_A_NOTE = 200
const MOST_VERSIONS = 3000
const MOST_BYTES = 64 * 1024 * 1024
const FOLDER = 'versions'
const NAME = /^(\d{13})-(saved|found|unsaved)-(\w{16})-(\w{16})-(\w{16})\.txt$/

/** Saved in the studio, found on disk, or typed and then given up. */
export type VersionSource = 'saved' | 'found' | 'unsaved'

/** A note keeps its versions when its path or its id changes. `ids` has the oldest first. */
export interface VersionOwner {
  path: string
  ids: string[]
}

export interface KeptVersion {
  name: string
  /** When it was last known to be the note's text. */
  time: number
  source: VersionSource
  pathKey: string
  idKey: string
  textKey: string
}

const keyOf = (text: string): string => revisionOf(Buffer.from(text)).slice(0, 16)
/** The vault and the memory folder both have a README. */
const idKeysOf = ({ path, ids }: VersionOwner): string[] => ids.map((id) => keyOf(`${path.split('/')[0]} ${id}`))
const isExpired = ({ time }: KeptVersion, now: Date): boolean => now.getTime() - time > KEPT_DAYS * 86_400_000

export const holdsText = ({ textKey }: KeptVersion, text: string): boolean => textKey === keyOf(text)

/** Newest first. */
function allVersions(root: string): KeptVersion[] {
  const folder = localPath(root, FOLDER)
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
    .flatMap((entry) => {
      const [name, time, source, pathKey = '', idKey = '', textKey = ''] = NAME.exec(entry.name) ?? []
      if (!name || !entry.isFile()) return []
      return { name, time: Number(time), source: source as VersionSource, pathKey, idKey, textKey }
    })
    .sort((a, b) => b.time - a.time)
}

export function versionsOf(root: string, owner: VersionOwner, now: Date): KeptVersion[] {
  const all = allVersions(root).filter((version) => !isExpired(version, now))
  const pathKey = keyOf(owner.path)
  // A file that is deleted or broken states no id, but its earlier versions do.
  const ids = new Set([...idKeysOf(owner), ...all.filter((one) => one.pathKey === pathKey).map(({ idKey }) => idKey)])
  return all.filter(({ idKey }) => ids.has(idKey))
}

export function textOfVersion(root: string, { name }: KeptVersion): string | undefined {
  return readBytes(localPath(root, FOLDER, name), name)?.toString()
}

/** A text that is kept already keeps its source, and starts its time anew. */
export function keepVersion(root: string, owner: VersionOwner, text: string, source: VersionSource, now: Date): void {
  ensureLocalFolder(root)
  const earlier = versionsOf(root, owner, now)
  const textKey = keyOf(text)
  const same = earlier.find((one) => one.textKey === textKey)
  if (same && same === earlier[0] && now.getTime() - same.time < 60_000) return
  const time = Math.max(now.getTime(), (earlier[0]?.time ?? 0) + 1)
  const pathKey = keyOf(owner.path)
  const name = [time, same?.source ?? source, pathKey, idKeysOf(owner)[0] ?? pathKey, textKey].join('-')
  const file = localPath(root, FOLDER, `${name}.txt`)
  if (same) return renameSync(localPath(root, FOLDER, same.name), file)
  writeAtomically(file, text)
  for (const version of earlier.slice(MOST_OF_A_NOTE - 1)) forgetVersion(root, version)
  forgetOldest(root, now)
}

export function forgetVersion(root: string, { name }: KeptVersion): void {
  rmSync(join(localPath(root, FOLDER), name), { force: true })
}

function forgetOldest(root: string, now: Date): void {
  const folder = localPath(root, FOLDER)
  let bytes = 0
  for (const [n, version] of allVersions(root).entries()) {
    bytes += lstatSync(join(folder, version.name), { throwIfNoEntry: false })?.size ?? 0
    if (n >= MOST_VERSIONS || bytes > MOST_BYTES || isExpired(version, now)) forgetVersion(root, version)
  }
}
