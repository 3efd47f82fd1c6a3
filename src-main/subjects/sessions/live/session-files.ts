import { readdirSync } from 'node:fs'
import { PkError } from '../../../base/errors'
import { isMissing, resolveInside } from '../../../base/files/paths'
import { readProjectText } from '../../../base/files/read'
import { checkInput, parseJson } from '../../../base/text/json'
import { compareText } from '../../../base/text/order'
import { idProblem } from '../../../notes/ids'
import type { Draft } from '../../../project/changes/draft'
import { MARKER_FOLDER } from '../../../project/local-folder'
import { isSameOwner, SESSION_ID, sessionMarker, type Owner, type SessionMarker } from './session-file'

export { statedRequest, type Owner, type SessionMarker } from './session-file'

export function markerPath(id: string): string {
  if (SESSION_ID.test(id)) return `${MARKER_FOLDER}/${id}.json`
  throw new PkError('invalid-input', `"${id}" cannot be a session id. Use up to 120 letters, digits, ".", "_" and "-".`)
}

/** A new session's id must also do as the name of its note. */
export function requireSessionId(id: string): string {
  markerPath(id)
  const problem = idProblem(id)
  if (problem) throw new PkError('invalid-input', `"${id}" cannot be a session id: ${problem}.`)
  return id
}

function parseMarker(text: string | undefined, id: string): SessionMarker | undefined {
  const path = markerPath(id)
  return text === undefined ? undefined : { ...checkInput(sessionMarker, parseJson(text, path), path), id }
}

/** Throws when the file is damaged, so that nothing replaces the notes in it. */
export function findMarker(root: string, id: string): SessionMarker | undefined {
  return parseMarker(readProjectText(root, markerPath(id)), id)
}

/** Oldest first, with the paths of the files that could not be read. */
export function readMarkers(root: string): { markers: SessionMarker[]; damaged: string[] } {
  const markers: SessionMarker[] = []
  const damaged: string[] = []
  for (const name of markerFiles(root)) {
    try {
      const marker = findMarker(root, name.slice(0, -'.json'.length))
      if (marker) markers.push(marker)
    } catch (error) {
      if (!(error instanceof PkError)) throw error
      damaged.push(`${MARKER_FOLDER}/${name}`)
    }
  }
  return { markers: markers.sort((a, b) => compareText(a.started, b.started) || compareText(a.id, b.id)), damaged }
}

export function markerFiles(root: string): string[] {
  try {
    return readdirSync(resolveInside(root, MARKER_FOLDER)).filter((name) => name.endsWith('.json'))
  } catch (error) {
    if (isMissing(error)) return []
    throw error
  }
}

/** Codex's sandbox hides the client's process from a command, but names its session. */
export function isCallersSession(marker: SessionMarker, owner: Owner | null | undefined): boolean {
  return owner ? isSameOwner(marker.owner, owner) : marker.id === process.env.CODEX_THREAD_ID
}

/**
 * The session with this id; else this owner's; else the only open one that is not known to be another client's.
 * Undefined when there is none, and an error when there are several.
 */
export function currentSession(
  { root }: { root: string },
  { id, owner }: { id?: string; owner?: Owner | null } = {},
): SessionMarker | undefined {
  if (id !== undefined) return findMarker(root, id)
  const open = readMarkers(root).markers.filter(({ closed }) => !closed)
  const own = open.filter((marker) => isCallersSession(marker, owner))
  const candidates = own.length ? own : open.filter((marker) => !owner || !marker.owner)
  if (candidates.length <= 1) return candidates[0]
  const ids = candidates.map((marker) => marker.id).join(', ')
  throw new PkError('usage', `Several sessions are open: ${ids}. Name yours with --id.`)
}

export function plannedMarker(draft: Draft, id: string): SessionMarker | undefined {
  return parseMarker(draft.read(markerPath(id)), id)
}

/**
 * Returns the marker as it is removed. Record that copy: a note may have arrived since an earlier read, while one
 * that arrives after this call makes dispatch plan again.
 */
export function removeMarker(draft: Draft, id: string): SessionMarker | undefined {
  const marker = plannedMarker(draft, id)
  draft.remove(markerPath(id))
  return marker
}
