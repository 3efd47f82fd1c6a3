import { randomInt } from 'node:crypto'
import { isAbsolute } from 'node:path'
import { isInside, projectPath, realPathSoFar } from '../../base/files/paths'
import { collapsePath, isAbsolutePath } from '../../base/relative-paths'
import { asRecord, normaliseEvidence, type Evidence } from '../../notes/evidence/evidence'
import { isVolatile } from '../../notes/evidence/policy'
import type { Fields } from '../../notes/front-matter/serialize'
import { slugOf } from '../../notes/ids'
import { isFieldName, NOTE_FIELDS } from '../../notes/schema'
import type { Actor } from '../../project/changes/change-set'
import type { Project } from '../../project/project'
import type { Authoring } from '../editing/nodes'

export interface RecordingContext extends Authoring {
  actor: Actor
  now: Date
}

/** One run of recording, shared by its steps. */
export interface Recording extends RecordingContext {
  sessionId: string
  /** With `--as-person`: the person and the client, as a note records them. */
  signer?: string
  /** The notes that this run gave evidence, by path. */
  citing: string[]
  /** What was given and not recorded as given. Each starts with the field. */
  warnings: string[]
}

const ID_CHARACTERS = 'abcdefghijklmnopqrstuvwxyz0123456789'
const RANDOM_LENGTH = 6
const SLUG_LENGTH = 40
/** These say that a person has judged the note. */
const VERDICTS = ['status', 'maturity', 'review_status', 'last_verified_at']
const UNJUDGED: Fields = { status: 'active', maturity: 'incubating', review_status: 'pending' }

/** Ends in random characters, so that two clones never choose one file name. */
export function generateId(prefix: string, subject: string): string {
  const ending = Array.from({ length: RANDOM_LENGTH }, () => ID_CHARACTERS.charAt(randomInt(ID_CHARACTERS.length)))
  return [prefix, slugOf(subject, SLUG_LENGTH), ending.join('')].filter(Boolean).join('-')
}

function inProject({ root }: Project, path: string): string {
  const real = isAbsolute(path) && !path.includes('\0') ? realPathSoFar(path) : undefined
  if (real && isInside(root, real)) return projectPath(root, real)
  return isAbsolutePath(path) ? path : (collapsePath(path) ?? path)
}

/** The entries that the evidence policy allows, relative to the project, and the paths that it does not. */
export function applyPolicy(project: Project, given: Evidence[]): { kept: Evidence[]; dropped: string[] } {
  const policy = project.policy()
  const kept: Evidence[] = []
  const dropped: string[] = []
  for (const entry of normaliseEvidence(given)) {
    const path = inProject(project, asRecord(entry).path)
    if (isVolatile(path, policy)) dropped.push(asRecord(entry).path)
    else kept.push(typeof entry === 'string' ? path : { ...entry, path })
  }
  return { kept: normaliseEvidence(kept), dropped }
}

export function lastingEvidence({ project, warnings }: Recording, given: Evidence[], field: string): Evidence[] {
  const { kept, dropped } = applyPolicy(project, given)
  if (dropped.length) warnings.push(`${field}: the evidence policy leaves out ${dropped.join(', ')}.`)
  return kept
}

/** A note's fields without what this actor may not set, and without evidence that the policy refuses. */
export function permittedFields(recording: Recording, given: Fields, at: string, present: object = UNJUDGED): Fields {
  const isAgent = recording.actor.kind === 'agent'
  const fields: Fields = {}
  for (const [key, value] of Object.entries(given)) {
    if (!isAgent || !isReserved(key)) fields[key] = value
    else if (value && value !== (present as Fields)[key]) {
      recording.warnings.push(`${at}.${key}: only a person can set this, so it was left out.`)
    }
  }
  if (fields.source_evidence) {
    const evidence = lastingEvidence(recording, fields.source_evidence as Evidence[], `${at}.source_evidence`)
    const unverified = (entry: Evidence): Evidence =>
      typeof entry === 'string' ? entry : { ...entry, last_verified_at: undefined }
    fields.source_evidence = isAgent ? normaliseEvidence(evidence.map(unverified)) : evidence
  }
  const isJudged = Object.entries(fields).some(
    ([key, value]) => isReserved(key) && value && value !== (present as Fields)[key],
  )
  return isJudged ? signed(recording, fields) : fields
}

function isReserved(key: string): boolean {
  return VERDICTS.includes(key) || (isFieldName(key) && !!NOTE_FIELDS[key].managed)
}

/** Adds who decided, when an agent writes for a person what only a person may. */
export function signed({ signer, now }: Recording, fields: Fields): Fields {
  return signer ? { ...fields, reviewed_by: signer, reviewed_at: now.toISOString() } : fields
}
