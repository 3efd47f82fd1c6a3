/** Raise it whenever the same code would get another `code` hash. Other versions count as unverified. */
export const FINGERPRINT_VERSION = 1

/** What `target` holds when a symbol is cited and the whole file stands in for it. */
export const WHOLE_FILE = '*'

/** One item of `evidence_fingerprints`: the cited code as it was when the note was last held against it. */
export interface Fingerprint {
  /** `path` or `path#symbol`, as the evidence has it. */
  citation: string
  version: number
  /** Of the code's structure. */
  code: string
  /** Of the file's text. While it holds, nothing needs parsing. */
  file: string
  /** The symbol's full name, where the citation gives less. */
  target?: string
  /** Absent outside git, and before the first commit. */
  commit?: string
}

const LINE =
  /^(?<citation>.+) v(?<version>\d+) code=(?<code>\w+) file=(?<file>[\da-f]+)(?: of=(?<target>\S+))?(?: commit=(?<commit>[\da-f]{7,64}))?$/

/** One line of text each, so that they merge line by line and survive tools that flatten records. */
export function writeFingerprint({ citation, version, code, file, target, commit }: Fingerprint): string {
  const parts = [
    citation,
    `v${version}`,
    `code=${code}`,
    `file=${file}`,
    target && `of=${target}`,
    commit && `commit=${commit}`,
  ]
  return parts.filter(Boolean).join(' ')
}

/** Undefined for a line that is damaged or of another version. */
function readFingerprint(line: string): Fingerprint | undefined {
  const { citation = '', version, code = '', file = '', target, commit } = LINE.exec(line)?.groups ?? {}
  if (Number(version) !== FINGERPRINT_VERSION) return undefined
  return { citation, version: FINGERPRINT_VERSION, code, file, target, commit }
}

/** By citation. */
export function readFingerprints(lines: readonly string[]): Map<string, Fingerprint> {
  return new Map(lines.flatMap((line) => readFingerprint(line) ?? []).map((print) => [print.citation, print]))
}
