import type { Tracked } from './citations'
import type { Code, CodeFile } from './code-file'
import { WHOLE_FILE } from './fingerprint'

/** The full name of the symbol that was fingerprinted, or undefined when the whole file was. */
export function targetOf({ symbol, fingerprint: { target } }: Tracked): string | undefined {
  return target === WHOLE_FILE ? undefined : (target ?? symbol ?? undefined)
}

/** The code that a citation means in this file, changed or not. */
export async function citedCode(file: CodeFile | undefined, cited: Tracked): Promise<Code | undefined> {
  const target = targetOf(cited)
  if (!file || !target) return file?.whole()
  const exact = await file.symbolNamed(target)
  if (exact) return exact
  // The class around it may have a new name. With other code too, it is another symbol that shares its name.
  const namesake = await file.symbol(cited.symbol ?? target)
  return namesake?.hash === cited.fingerprint.code ? namesake : undefined
}

/** Parses nothing while the file is as it was. */
export async function holdsIn(file: CodeFile | undefined, cited: Tracked): Promise<boolean> {
  const { fingerprint } = cited
  return file?.hash === fingerprint.file || (await citedCode(file, cited))?.hash === fingerprint.code
}
