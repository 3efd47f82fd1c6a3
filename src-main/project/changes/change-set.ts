/** Dispatch knows who acts: MCP, hooks and a command that an agent's client runs are an agent. */
export interface Actor {
  kind: 'person' | 'agent'
  name?: string
  /** The client whose agent a person told to act for them, with `--as-person`. */
  through?: string
}

/** `null` is a file that does not exist. */
export interface FileChange {
  path: string
  before: Buffer | null
  after: Buffer | null
  mode?: number
}

/** A write, planned as data. It is applied whole or not at all, and only to files that still hold `before`. */
export interface ChangeSet {
  /** What it does, for previews and undo: "Promote option-retry". */
  title: string
  files: FileChange[]
  /** Successive changes with one key, such as the autosaves of a note, are undone together. */
  coalesce?: string
  /** The change that this one reverts. */
  undoes?: string
  /** The line that the vault's `log.md` gets once the change is applied. */
  log?: LogEntry
}

export interface LogEntry {
  /** Such as `pk:crystallize` or `pk:govern:reject`. */
  action: string
  summary: string
  details?: Record<string, string | number | string[] | null>
}

/** What callers are told about a change. */
export interface ChangeSummary {
  /** For `pk undo`. Null in a dry run, and when only local files changed. */
  id: string | null
  title: string
  files: { path: string; action: 'create' | 'modify' | 'remove' }[]
  /** A unified diff, in a dry run. */
  diff?: string
  /** In place of `diff` for the studio, which draws its own. */
  versions?: FileVersions[]
  /** How many more files change than `versions` shows. */
  unshown?: number
}

/** A file's text on both sides of a change. `from` is null for a new file, and `to` for a removed one. */
export interface FileVersions {
  from: string | null
  to: string | null
  before: string
  after: string
}

export function summarise({ title, files }: ChangeSet, id: string | null): ChangeSummary {
  return {
    id,
    title,
    files: files.map(({ path, before, after }) => ({ path, action: !before ? 'create' : after ? 'modify' : 'remove' })),
  }
}

export function sameBytes(a: Buffer | null, b: Buffer | null): boolean {
  return a && b ? a.equals(b) : a === b
}
