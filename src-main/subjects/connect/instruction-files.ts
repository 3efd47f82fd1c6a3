import { posix } from 'node:path'
import { unlessRefused } from '../../base/errors'
import { CLIENTS, type ClientId } from '../../clients/clients'
import type { ProjectLayout } from '../../notes/layout'
import { sureImportsIn } from '../instructions/at-imports'
import { PK_BLOCK, withoutInstructionsBlock } from '../instructions/pk-block'
import { instructionsBlock, pointerBlock, pointersIn } from './instructions'
import type { Part } from './part'
import type { Setup } from './setup'

/** What `pk` keeps in one instruction file. */
export interface Content {
  hasBlock: boolean
  pointers: string[]
}

/** By each file's path, with links followed. */
export type Placement = Map<string, Content>

interface Known {
  path: string
  /** What it holds beside the blocks of an install. Undefined when that is nothing. */
  own: string | undefined
  /** People wrote some of that, and not `pk export` all of it. */
  isWritten: boolean
  imports: string[]
  content: Content
}

const HEADERS: Record<string, string | undefined> = Object.fromEntries(
  Object.values(CLIENTS).flatMap(({ instructions }) => Object.entries(instructions.headers)),
)

/** The project's instruction files as an install finds them, and what a client would load after a change to them. */
export class InstructionFiles {
  private readonly known = new Map<string, Known | undefined>()

  constructor(
    private readonly setup: Setup,
    private readonly layout: ProjectLayout,
  ) {}

  /** Undefined for a file that cannot be read or understood. */
  get(name: string): Known | undefined {
    if (!this.known.has(name))
      this.known.set(
        name,
        unlessRefused(() => this.read(name)),
      )
    return this.known.get(name)
  }

  /** Throws the reason why a file cannot be used. */
  read(name: string): Known {
    const file = this.setup.projectFile(name)
    const text = file.read() ?? ''
    const rest = this.parts(name, []).reduce<string>((left, part) => part.remove(left) ?? '', text)
    const own = rest.trim() ? rest : undefined
    const content = { hasBlock: text.includes(PK_BLOCK.begin), pointers: pointersIn(name, text) }
    const isWritten = withoutInstructionsBlock(rest).trim() !== ''
    return { path: file.path, own, isWritten, imports: own?.includes('@') ? sureImportsIn(name, own) : [], content }
  }

  /** The files with the block that a client loads, by itself or through imports. `unseen` files count as absent. */
  blocksLoaded(client: ClientId, contentOf: (file: Known) => Content | undefined, unseen: string[] = []): string[] {
    const { instructions } = CLIENTS[client]
    const text = (name: string): string | undefined => {
      const file = unseen.includes(name) ? undefined : this.get(name)
      const content = file && contentOf(file)
      return file?.own ?? (content?.hasBlock || content?.pointers.length ? '' : undefined)
    }
    const rules = (folder: string): string[] => Object.keys(HEADERS).filter((name) => name.startsWith(`${folder}/`))
    const loaded = new Map<string, Content | undefined>()
    let wave = instructions.loads({ text, rules })
    for (let hop = 0; hop <= instructions.importDepth; hop++) {
      wave = wave.flatMap((name) => {
        const file = text(name) === undefined ? undefined : this.get(name)
        if (!file || loaded.has(file.path)) return []
        const content = contentOf(file)
        loaded.set(file.path, content)
        const pointed = (content?.pointers ?? []).filter((line) => line.startsWith('@'))
        return [...file.imports, ...pointed.map((line) => posix.join(posix.dirname(name), line.slice(1)))]
      })
    }
    return [...loaded].flatMap(([path, content]) => (content?.hasBlock ? path : []))
  }

  /** Without a content, takes out all that `pk` keeps there. */
  write(name: string, content?: Content): void {
    const file = this.setup.projectFile(name)
    const [block, pointer] = this.parts(name, content?.pointers ?? [])
    const wanted = content?.hasBlock ? block : content?.pointers.length ? pointer : undefined
    for (const part of [block, pointer]) if (part !== wanted) this.setup.remove(file, part)
    if (wanted) this.setup.add(file, wanted)
  }

  private parts(name: string, pointers: string[]): [block: Part, pointer: Part] {
    return [instructionsBlock(name, this.layout, pointers, HEADERS[name]), pointerBlock(name, pointers)]
  }
}
