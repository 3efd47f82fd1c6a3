/** The caller can mend these by asking differently. The CLI exits 2 for them and 1 for the rest. */
const BAD_INPUT_CODES = [
  'usage',
  'invalid-input',
  'not-found',
  'no-project',
  'no-vault',
  'no-memory',
  'outside-project',
  'limit',
  'secret',
  'encoding',
] as const

export type ErrorCode =
  (typeof BAD_INPUT_CODES)[number] | 'conflict' | 'stale' | 'syntax' | 'refused' | 'busy' | 'io' | 'git' | 'internal'

export interface ErrorPlace {
  file?: string
  line?: number
}

/** An error as plain data, which survives IPC and JSON. */
export interface Failure extends ErrorPlace {
  code: ErrorCode
  message: string
}

export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure }

/** A failure whose message is written for the user. */
export class PkError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly place: ErrorPlace = {},
  ) {
    super(message)
  }
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the folder is read-only',
  ENOSPC: 'the disk is full',
  SQLITE_FULL: 'the disk is full',
  SQLITE_READONLY: 'the folder is read-only',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is larger than this system allows',
  ENOENT: 'it does not exist',
  ENOTDIR: 'a part of the path is not a folder',
  EISDIR: 'it is a folder',
  ELOOP: 'its links form a loop',
  ENAMETOOLONG: 'the name is too long',
  EMFILE: 'too many files are open',
}

/** The `code` of an error from Node or SQLite. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined
}

/** Why something failed, as words that can follow "because" or a colon. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[systemCode(error) ?? ''] ?? (error instanceof Error ? error.message : String(error))
}

export function toFailure(error: unknown): Failure {
  if (error instanceof PkError) return { code: error.code, message: error.message, ...error.place }
  if (error instanceof Error && 'path' in error && typeof error.path === 'string') {
    return { code: 'io', message: `Cannot use ${error.path}: ${causeOf(error)}.`, file: error.path }
  }
  return { code: (systemCode(error) ?? '') in SYSTEM_CAUSES ? 'io' : 'internal', message: causeOf(error) }
}

/** Undefined in place of a `PkError`. Any other error is a fault of ours, and is thrown on. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt()
  } catch (error) {
    if (error instanceof PkError) return undefined
    throw error
  }
}

export function isBadInput({ code }: Failure): boolean {
  return BAD_INPUT_CODES.some((candidate) => candidate === code)
}
