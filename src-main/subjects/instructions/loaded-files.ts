import { join } from 'node:path'
import { projectPath, resolveInside } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { pathFilter } from '../../base/globs'
import { MAX_NOTE_BYTES } from '../../base/limits'
import type { InstructionReader, Loading } from '../../clients/client'
import { loadingOf, type ClientId, type Loader } from '../../clients/clients'
import { sureImportsIn } from './at-imports'
import { filesUnder } from './find-files'
import { readScope } from './scope'

/**
 * The files that a client started at the root puts in its context by itself, with as much of their text as it reads.
 * Links are resolved. `inHand` adds the rule files that those project-relative files switch on.
 */
export function filesLoadedBy(root: string, loader: Loader, inHand: readonly string[] = []): Map<string, string> {
  return loadedFiles(
    root,
    loadingOf(loader),
    readerOf(root, (paths) => inHand.some(pathFilter(paths))),
  )
}

/** The same in every program of the client, for a reader that may show files which are only planned. */
export function filesLoadedThrough(root: string, client: ClientId, reader: InstructionReader): Map<string, string> {
  return loadedFiles(root, { ...loadingOf(client), cliImports: null }, reader)
}

function loadedFiles(root: string, loading: Loading, reader: InstructionReader): Map<string, string> {
  const loaded = new Map<string, string>()
  const { importDepth, cliImports, maxBytes } = loading
  let wave = loading
    .loads(reader)
    .map((file) => ({ file, hops: cliImports?.from.includes(file) ? cliImports.depth : importDepth }))
  while (wave.length > 0) {
    wave = wave.flatMap(({ file, hops }) => {
      const text = reader.text(file)
      if (text === undefined) return []
      const real = projectPath(root, resolveInside(root, file))
      if (loaded.has(real)) return []
      loaded.set(real, maxBytes ? Buffer.from(text).toString('utf8', 0, maxBytes) : text)
      return hops > 0 ? sureImportsIn(file, text).map((imported) => ({ file: imported, hops: hops - 1 })) : []
    })
  }
  return loaded
}

export function readIfPossible(root: string, file: string): string | undefined {
  return unlessUnreadable(() => readProjectText(root, file, MAX_NOTE_BYTES))
}

/** `isSwitchedOn` says whether a rule file with this scope counts. */
export function readerOf(root: string, isSwitchedOn: (paths: string[]) => boolean): InstructionReader {
  const rules = (folder: string, ending: string): string[] =>
    filesUnder(root, join(root, folder))
      .map((file) => projectPath(root, file))
      .filter((file) => {
        if (!file.endsWith(ending)) return false
        const { always, loadedFor } = readScope(file, readIfPossible(root, file) ?? '')
        return always || (loadedFor.length > 0 && isSwitchedOn(loadedFor))
      })
  return { text: (file) => readIfPossible(root, file), rules }
}
