import { realpathSync } from 'node:fs'
import { join, posix } from 'node:path'
import { projectPath } from '../../base/files/paths'
import { readProjectText } from '../../base/files/read'
import { unlessUnreadable } from '../../base/files/unreadable'
import { coversPath } from '../../base/globs'
import { MAX_NOTE_BYTES } from '../../base/limits'
import { unique } from '../../base/text/order'
import type { ClientId } from '../../clients/clients'
import { proseOf } from '../../notes/markdown'
import { folderOf } from './files'
import { filesUnder } from './find-files'
import { readScope } from './scope'

const CODEX_BYTES = 32 * 1024
const IMPORT_HOPS: Partial<Record<ClientId, number>> = { claude: 4, gemini: 5 }

/**
 * The files that a client started at the root puts in its context by itself, with as much of their text as it reads.
 * Links are resolved. `inHand` adds the rule files that those project-relative files switch on.
 */
export function filesLoadedBy(root: string, client: ClientId, inHand: readonly string[] = []): Map<string, string> {
  const loaded = new Map<string, string>()
  let wave = entryFiles(root, client, inHand)
  for (let hop = 0; hop <= (IMPORT_HOPS[client] ?? 0); hop++) {
    wave = wave.flatMap((file) => {
      const text = readIfPossible(root, file)
      if (text === undefined) return []
      const real = projectPath(root, realpathSync(join(root, file)))
      if (loaded.has(real)) return []
      loaded.set(real, client === 'codex' ? Buffer.from(text).toString('utf8', 0, CODEX_BYTES) : text)
      return importsIn(file, text)
    })
  }
  return loaded
}

export function readIfPossible(root: string, file: string): string | undefined {
  return unlessUnreadable(() => readProjectText(root, file, MAX_NOTE_BYTES))
}

function importsIn(file: string, text: string): string[] {
  const written = proseOf(text).match(/(?<=(?:^|\s)@)[^\s~/][^\s，。]*/g) ?? []
  return written.map((path) => posix.join(folderOf(file), path.replace(/[.,;:)]+$/, '')))
}

function entryFiles(root: string, client: ClientId, inHand: readonly string[]): string[] {
  const present = (...files: string[]): string[] => files.filter((file) => readIfPossible(root, file) !== undefined)
  const rules = (folder: string, ending: string): string[] =>
    filesUnder(root, join(root, folder))
      .map((file) => projectPath(root, file))
      .filter((file) => {
        if (!file.endsWith(ending)) return false
        const { always, paths } = readScope(file, readIfPossible(root, file) ?? '')
        return always || paths.some((pattern) => inHand.some((path) => coversPath(pattern, path)))
      })

  switch (client) {
    case 'claude': {
      const own = present('CLAUDE.md', '.claude/CLAUDE.md')
      return [...(own.length ? own : ['AGENTS.md']), 'CLAUDE.local.md', ...rules('.claude/rules', '.md')]
    }
    case 'codex':
      return present('AGENTS.override.md', 'AGENTS.md').slice(0, 1)
    case 'gemini':
      return geminiFileNames(root)
    case 'cursor':
      return ['AGENTS.md', '.cursorrules', ...rules('.cursor/rules', '.mdc')]
    case 'copilot':
      return [
        ...['.github/copilot-instructions.md', 'AGENTS.md', 'CLAUDE.md'],
        ...rules('.github/instructions', '.instructions.md'),
        ...rules('.claude/rules', '.md'),
      ]
  }
}

/** By pattern, so that comments in the settings need no parser. */
function geminiFileNames(root: string): string[] {
  const settings = (readIfPossible(root, '.gemini/settings.json') ?? '').replace(/^\s*\/\/.*/gm, '')
  const value = /"(?:fileName|contextFileName)"\s*:\s*(\[[^\]]*\]|"[^"]*")/.exec(settings)?.[1] ?? '"GEMINI.md"'
  return unique(value.match(/"[^"]*"/g) ?? []).map((name) => name.slice(1, -1))
}
