import { compareIds, compareText, unique } from '../../base/text/order'
import { isNode, stemOf, teamTypeOfFolder } from '../layout'
import { statesTypeOfFolder, type Note } from '../note'
import { ID_FIELDS, type ReferenceField } from '../references'
import { teamRelations, type Relation, type TeamSchema } from '../team/team-schema'
import { addSessions, type Usage } from './usage'
import { sourceWith } from './with-note'

/** Where a vault gets its notes. Single look-ups stay cheap however many notes there are. */
export interface NoteSource {
  /** In path order. */
  all(): Note[]
  withId(id: string): Note[]
  withType(type: Note['type']): Note[]
  referring(field: ReferenceField, target: string): Note[]
  /** The counts in `usage-index.json`. */
  storedUsage(id: string): Usage | undefined
}

/** The notes of one project at one moment. Ask the project for a new one after any change. */
export class Vault {
  private readonly usageById = new Map<string, Usage>()
  private nodeList: Note[] | undefined
  private profileNote: { note: Note | undefined } | undefined

  private schemaList: TeamSchema[] | undefined

  constructor(
    private readonly source: NoteSource,
    private readonly readSchemas: () => TeamSchema[] = () => [],
  ) {}

  /** The files of `schemas/`, by name. */
  get schemas(): TeamSchema[] {
    return (this.schemaList ??= this.readSchemas())
  }

  schemaOf(type: Note['type']): TeamSchema | undefined {
    return this.schemas.find((schema) => schema.type === type)
  }

  /** Whether a page that the scan lists is a note. In a team's folder that has no schema, it must state that type. */
  admits(page: Note): boolean {
    const type = teamTypeOfFolder(page.source_path.replace(/\/.*/s, ''))
    return !type || !!this.schemaOf(type) || statesTypeOfFolder(page)
  }

  /** The ids that a note names in the fields that its team has made relations. */
  teamRelations(note: Note): Relation[] {
    return teamRelations(note, this.schemaOf(note.type))
  }

  /** The whole notes that name this id in such a field. */
  relatingTo(id: string): Note[] {
    if (this.schemas.length === 0) return []
    return this.referring('own', id).filter((note) => this.teamRelations(note).some((named) => named.id === id))
  }

  /** This vault as it would be with the note saved at its path. */
  with(note: Note): Vault {
    return new Vault(sourceWith(this.source, note), () => this.schemas)
  }

  /** Every file, sessions and broken notes included. Reads the whole index: prefer a look-up. */
  notes(): Note[] {
    return this.source.all()
  }

  /** One node for each id, sorted by id. Reads the whole index. */
  nodes(): Note[] {
    this.nodeList ??= this.notes()
      .filter((note) => this.node(note.id) === note)
      .sort((a, b) => compareIds(a.id, b.id))
    return this.nodeList
  }

  /** Newest first. */
  sessions(): Note[] {
    const when = (note: Note): string => `${note.date ?? ''} ${note.recorded_at ?? ''} ${note.id}`
    return this.ofType('session').sort((a, b) => compareText(when(b), when(a)))
  }

  ofType(type: Note['type']): Note[] {
    return this.source.withType(type).filter((note) => this.note(note.id) === note && !note.broken)
  }

  /** Every file that claims the id. Lint reports more than one. */
  claimants(id: string): Note[] {
    return this.source.withId(id)
  }

  /** A node, session or broken note. Of two with one id, a whole one wins, then a stable one, then the first path. */
  note(id: string): Note | undefined {
    const rank = (note: Note): number =>
      Number(note.broken) * 4 + Number(note.type === 'session') * 2 + Number(note.maturity === 'incubating')
    const claimants = this.claimants(id)
    return claimants.length > 1 ? claimants.toSorted((a, b) => rank(a) - rank(b))[0] : claimants[0]
  }

  node(id: string): Note | undefined {
    const note = this.note(id)
    return note && isNode(note) ? note : undefined
  }

  /** Also finds a node by an id that it had before a rename, as old sessions and other branches name it. */
  nodeOnceNamed(id: string): Note | undefined {
    return this.node(id) ?? this.referring('former_ids', id).find(isNode)
  }

  get profile(): Note | undefined {
    if (!this.profileNote) {
      const profiles = this.ofType('project_profile')
      this.profileNote = { note: profiles.find((note) => !note.source_path.includes('/')) ?? profiles[0] }
    }
    return this.profileNote.note
  }

  /** The whole notes whose `field` names `target`. */
  referring(field: ReferenceField, target: string): Note[] {
    return this.source.referring(field, target).filter((note) => !note.broken && this.note(note.id) === note)
  }

  /** The notes that name this one in a field or a link, sorted by id. */
  backlinks(note: Note): Note[] {
    const names = unique([note.id, stemOf(note.path)])
    const byField = [note.id, ...note.former_ids].flatMap((id) => [
      ...ID_FIELDS.flatMap((field) => this.referring(field, id)),
      ...this.relatingTo(id),
    ])
    const byLink = names.flatMap((name) => this.source.referring('link', name))
    return unique([...byField, ...byLink])
      .filter((other) => other.path !== note.path)
      .sort((a, b) => compareIds(a.id, b.id))
  }

  /** The stored counts plus the sessions that pk recorded, under the node's present and former ids. */
  usage(node: Note): Usage {
    let usage = this.usageById.get(node.id)
    if (!usage) {
      const ids = [node.id, ...node.former_ids.filter((id) => !this.node(id))]
      const stored = ids.flatMap((id) => this.source.storedUsage(id) ?? [])
      usage = addSessions(stored, (field) =>
        ids.length === 1 ? this.referring(field, node.id) : ids.flatMap((id) => this.referring(field, id)),
      )
      this.usageById.set(node.id, usage)
    }
    return usage
  }
}
