import { isInstructionFile } from '../instructions/files'
import type { Entry, OnOmission } from './entry'
import { readInstructions } from './instructions'
import { isMemoryBankFile, readMemoryBank } from './memory-bank'
import { mayBeRecord, readRecord } from './records'

export type SourceKind = 'instructions' | 'memory-bank' | 'decision-record'

/** A file that is none of these by its name came in through an `@path` line of an instruction file. */
export function kindOfSource(file: string): SourceKind {
  if (isInstructionFile(file)) return 'instructions'
  return mayBeRecord(file) ? 'decision-record' : isMemoryBankFile(file) ? 'memory-bank' : 'instructions'
}

/** `omit` is told of whatever was seen and not taken. */
export function readSource(file: string, text: string, omit: OnOmission = () => undefined): Entry[] {
  const kind = kindOfSource(file)
  if (kind === 'decision-record') return [readRecord(file, text, omit) ?? []].flat()
  return (kind === 'memory-bank' ? readMemoryBank : readInstructions)(file, text).filter(({ title }) => title !== '')
}
