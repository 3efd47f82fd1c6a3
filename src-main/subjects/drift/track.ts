import { posix } from 'node:path'
import { partsOfSymbol } from '../../base/code/symbols'
import { headCommit } from '../../base/git/repository'
import { isVolatile, type EvidencePolicy } from '../../notes/evidence/policy'
import type { Note } from '../../notes/note'
import type { Project } from '../../project/project'
import { citationsOf, type Cited } from './citations'
import { WorkingFiles, type CodeFile } from './code-file'
import { FINGERPRINT_VERSION, WHOLE_FILE, writeFingerprint, type Fingerprint } from './fingerprint'

export interface TrackOptions {
  /** Leave whole files alone: only a person who accepts or verifies a note asks for alerts that broad. */
  symbolsOnly?: boolean
  /** Replace the fingerprints of code that has changed, because a person has looked at it. */
  renew?: boolean
}

export interface Tracking {
  /** Empty when the note needs no change. */
  fields: { evidence_fingerprints?: string[] }
  /** The citations that got a fingerprint, or a new one. */
  taken: Cited[]
  /** The citations whose file or symbol is not there. Any fingerprint that they had is kept. */
  notFound: Cited[]
}

/** Takes fingerprints of the code as it is at one moment. */
export class Tracker {
  readonly files: WorkingFiles
  private head: Promise<string | undefined> | undefined
  private policy: EvidencePolicy | undefined

  constructor(private readonly project: Project) {
    this.files = new WorkingFiles(project)
  }

  /** False for a folder, and for what the evidence policy rules out. */
  canTrack({ path }: Cited): boolean {
    if (isVolatile(path, (this.policy ??= this.project.policy()))) return false
    const found = this.files.locate(path)
    return found === undefined ? !path.endsWith('/') : this.files.isFile(found)
  }

  /** The citations that have no fingerprint although their code is there. Parses nothing. */
  untracked(note: Note): Cited[] {
    return citationsOf(note).filter((cited) => {
      if (cited.fingerprint || !this.canTrack(cited) || this.files.locate(cited.path) === undefined) return false
      const file = cited.symbol ? this.files.get(cited.path) : undefined
      return !cited.symbol || (!!file && standsIn(file, cited))
    })
  }

  async track(note: Note, { symbolsOnly, renew }: TrackOptions = {}): Promise<Tracking> {
    const tracking: Tracking = { fields: {}, taken: [], notFound: [] }
    const lines: string[] = []
    for (const cited of citationsOf(note)) {
      let { fingerprint } = cited
      const isWanted = (!fingerprint || renew) && (cited.symbol || !symbolsOnly) && this.canTrack(cited)
      const file = isWanted ? this.files.get(cited.path) : undefined
      if (isWanted && (!fingerprint || file?.hash !== fingerprint.file)) {
        const fresh = file && (await this.fingerprintOf(file, cited, symbolsOnly))
        if (fresh) tracking.taken.push(cited)
        else if (!file || !symbolsOnly || !standsIn(file, cited)) tracking.notFound.push(cited)
        fingerprint = fresh ?? fingerprint
      }
      if (fingerprint) lines.push(writeFingerprint(fingerprint))
      else lines.push(...note.evidence_fingerprints.filter((line) => line.startsWith(`${cited.citation} v`)))
    }
    if (lines.join('\n') !== note.evidence_fingerprints.join('\n')) {
      tracking.fields = { evidence_fingerprints: lines.length ? lines : undefined }
    }
    return tracking
  }

  private async fingerprintOf(file: CodeFile, cited: Cited, symbolsOnly = false): Promise<Fingerprint | undefined> {
    const { symbol, citation, fingerprint: old } = cited
    let code = symbol ? await file.symbol(symbol) : await file.whole()
    // A symbol that is gone stays missing, although an import or a comment may still name it.
    const wasDeclared = old !== undefined && old.target !== WHOLE_FILE
    if (!code && !symbolsOnly && !wasDeclared && standsIn(file, cited)) code = await file.whole()
    if (!code) return undefined
    const target = symbol && code.name !== symbol ? (code.name ?? WHOLE_FILE) : undefined
    const commit = await (this.head ??= headCommit(this.project.root))
    return { citation, version: FINGERPRINT_VERSION, code: code.hash, file: file.hash, target, commit }
  }
}

/** The file has the symbol in a form that no grammar finds: as a use, in another language, or as its own name. */
function standsIn(file: CodeFile, { symbol }: Cited): boolean {
  const name = partsOfSymbol(symbol ?? '').at(-1) ?? ''
  return file.mentions(name) || posix.parse(file.path).name === name
}
