import { posix } from 'node:path'
import { familyOf, languageOf } from '../../base/code/language'
import { partsOfSymbol } from '../../base/code/symbols'
import { Renames, UNCOMMITTED } from '../../base/git/renames'
import { splitNul, tryGit } from '../../base/git/run-git'
import { listSourceFiles } from '../../project/evidence/source-files'
import type { Tracked } from './citations'
import { storedFile, type CodeFile, type WorkingFiles } from './code-file'
import { citedCode, targetOf } from './compare'

export interface Move {
  to: string
  changed: boolean
  symbol?: string
}

const MAX_RENAMES = 20
const DIFF = ['diff', '-z', '--no-ext-diff', '--relative']

/** Finds where cited code went. One for each run, as it remembers what git said. */
export class MoveFinder {
  private readonly answers = new Map<string, Promise<string | undefined>>()
  private readonly renames: Renames
  private everything: Promise<string[]> | undefined

  constructor(private readonly files: WorkingFiles) {
    this.renames = new Renames(files.root)
  }

  async find(cited: Tracked): Promise<Move | undefined> {
    const renamed = this.files.get(cited.path) ? undefined : await this.renamed(cited.path)
    const followed = renamed && (await inRenamedFile(renamed, cited))
    return followed ?? (await this.search(cited)) ?? this.searchRespelled(cited)
  }

  /** The cited name has left its class or group for the top of the file, as when `methods.save` becomes a function. */
  async isRedeclared(file: CodeFile, { path, symbol, fingerprint: { commit } }: Tracked): Promise<boolean> {
    const name = symbol && (await file.symbol(symbol))?.name
    if (!name || name.includes('.') || !commit) return false
    const former = await storedFile(this.files.root, path, `${commit}:./${path}`)
    return !!former && !(await former.symbolNamed(name))
  }

  /** A helper that moves next to its only caller is often made private on the way, and the other way round. */
  private async searchRespelled(cited: Tracked): Promise<Move | undefined> {
    const target = targetOf(cited)
    if (!target) return undefined
    const symbol = withOtherVisibility(target, cited.path)
    const move = await this.search({ ...cited, symbol, fingerprint: { ...cited.fingerprint, target: undefined } })
    return move && { symbol, ...move }
  }

  /** Commit by commit, because a file that was renamed and later rewritten is no rename from end to end. */
  private async renamed(from: string): Promise<CodeFile | undefined> {
    let path: string | undefined = from
    for (let step = 0; path && step < MAX_RENAMES; step++) {
      path = (await this.renames.in(UNCOMMITTED)).get(path) ?? (await this.committedRename(path))
      const file = path && this.files.get(path)
      if (file) return file
    }
    return undefined
  }

  private async committedRename(path: string): Promise<string | undefined> {
    const log = ['log', '-1', '--no-renames', '--no-show-signature', '--diff-filter=D', '--format=%H']
    const commit = (await this.git(...log, '--', `:(literal)${path}`))?.trim()
    return commit ? (await this.renames.in(commit)).get(path) : undefined
  }

  /** The same code wins. Failing that, the one file that has gained a symbol of that name. */
  private async search(cited: Tracked): Promise<Move | undefined> {
    const namesakes: string[] = []
    const target = targetOf(cited)
    const word = partsOfSymbol(target ?? '').at(-1)
    for (const path of await this.candidates(cited)) {
      const file = this.files.read(path)
      if (!file) continue
      if (file.hash === cited.fingerprint.file) return { to: path, changed: false }
      const isLikely = word ? file.mentions(word) : posix.basename(path) === posix.basename(cited.path)
      const code = isLikely ? await citedCode(file, cited) : undefined
      if (code?.hash === cited.fingerprint.code) return { to: path, changed: false }
      if (code && target && !(await this.hadAlready(path, cited))) namesakes.push(path)
      const member = isLikely && word ? await file.symbol(word) : undefined
      // A method that went to another class.
      if (member?.hash === cited.fingerprint.code && !(await this.hadAlready(path, { ...cited, symbol: word ?? null })))
        return { to: path, changed: false, symbol: member.name }
    }
    const [only, ...others] = namesakes
    return only && others.length === 0 ? { to: only, changed: true } : undefined
  }

  private async hadAlready(path: string, cited: Tracked): Promise<boolean> {
    const { commit } = cited.fingerprint
    return !!commit && !!(await citedCode(await storedFile(this.files.root, path, `${commit}:./${path}`), cited))
  }

  /** Code can only have moved into a file that changed since, which spares reading the whole project. */
  private async candidates({ path: from, fingerprint: { commit } }: Tracked): Promise<string[]> {
    const changed = commit && (await this.git(...DIFF, '--name-only', '--no-renames', '--diff-filter=d', commit, '--'))
    const paths =
      changed === undefined
        ? await (this.everything ??= listSourceFiles(this.files))
        : splitNul(changed + ((await this.git('ls-files', '-z', '--others', '--exclude-standard')) ?? ''))
    const isOwn = (path: string): boolean => path !== from && !/(?:^|\/)(?:node_modules|\.pk-local)\//.test(path)
    const sameName = (path: string): number => Number(posix.basename(path) === posix.basename(from))
    return paths
      .filter((path) => isOwn(path) && kindOfFile(path) === kindOfFile(from))
      .sort((a, b) => sameName(b) - sameName(a))
  }

  private git(...args: string[]): Promise<string | undefined> {
    const key = args.join('\0')
    const answer = this.answers.get(key) ?? tryGit(this.files.root, args)
    this.answers.set(key, answer)
    return answer
  }
}

/** A Java class or a Vue component is renamed together with its file. */
async function inRenamedFile(file: CodeFile, cited: Tracked): Promise<Move | undefined> {
  const [from, to] = [posix.parse(cited.path).name, posix.parse(file.path).name]
  const renamed = (name: string): string => name.replace(/[\p{L}\p{N}_$]+/gu, (word) => (word === from ? to : word))
  const target = targetOf(cited)
  const code = (await citedCode(file, cited)) ?? (target ? await file.symbolNamed(renamed(target)) : undefined)
  if (!code) return undefined
  const move = { to: file.path, changed: file.hash !== cited.fingerprint.file && code.hash !== cited.fingerprint.code }
  const { symbol } = cited
  const isOutdated = symbol && renamed(symbol) !== symbol && (target ? code.name !== target : !file.mentions(from))
  return isOutdated ? { ...move, symbol: code.name ?? renamed(symbol) } : move
}

/** Go marks a private name by its first letter, and the other languages by an underscore. */
function withOtherVisibility(fullName: string, path: string): string {
  return fullName.replace(/[^.]+$/, (name) => {
    if (languageOf(path) !== 'go') return name.startsWith('_') ? name.slice(1) : `_${name}`
    return name.replace(/^./u, (first) => (first === first.toLowerCase() ? first.toUpperCase() : first.toLowerCase()))
  })
}

function kindOfFile(path: string): string {
  const language = languageOf(path)
  return language ? familyOf(language) : posix.extname(path)
}
