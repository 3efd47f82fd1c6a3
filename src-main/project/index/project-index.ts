import type Database from 'better-sqlite3'
import { systemCode } from '../../base/errors'
import type { Problem } from '../../base/problem'
import { TERM_COLUMNS } from '../../notes/terms/columns'
import { indexFile, openInMemory, openOnDisk, removeIndex } from './database'
import type { DocumentData, DocumentKind, IndexedFile } from './documents'
import { HALF, type Stamp, type StampSum } from './stamp'

const DAMAGED = /^SQLITE_(?:CORRUPT|NOTADB|ERROR|IOERR_SHORT_READ)/
const FILE_STATE = 'SELECT stamp, revision FROM files WHERE path = ?'
const INSERT_TERMS = `INSERT INTO terms (rowid, ${TERM_COLUMNS.join(', ')}) VALUES (?${', ?'.repeat(TERM_COLUMNS.length)})`

export type FileState = Pick<IndexedFile, 'stamp' | 'revision'>

/** The SQLite cache of one project. When its file cannot be used, it is rebuilt or left for a copy in memory. */
export class ProjectIndex {
  private connection: Database.Database | undefined
  private rebuilt = false
  private readonly statements = new Map<string, Database.Statement>()

  constructor(private readonly checkout: string) {}

  /** Rows as arrays. */
  rows<Row extends unknown[]>(sql: string, ...parameters: unknown[]): Row[] {
    return this.statement(sql)
      .raw()
      .all(...parameters) as Row[]
  }

  /** In the order of their files, and within a file as written. */
  documents<Kind extends DocumentKind>(kind: Kind, id?: string): DocumentData[Kind][] {
    const rows =
      id === undefined
        ? this.rows<[string]>('SELECT data FROM documents WHERE kind = ? ORDER BY path, document', kind)
        : this.rows<[string]>('SELECT data FROM documents WHERE id = ? AND +kind = ? ORDER BY path, document', id, kind)
    return rows.map(([data]) => JSON.parse(data) as DocumentData[Kind])
  }

  files(): Map<string, FileState> {
    // One string leaves SQLite much faster than thousands of rows do.
    const sql = 'SELECT group_concat(path || char(0) || stamp || char(0) || revision, char(0)) FROM files'
    const cells = this.rows<[string | null]>(sql)[0]?.[0]?.split('\0') ?? []
    const files = new Map<string, FileState>()
    for (let n = 0; n < cells.length; n += 3) {
      files.set(cells[n] ?? '', { stamp: Number(cells[n + 1]), revision: cells[n + 2] ?? '' })
    }
    return files
  }

  /** Whether it holds exactly the files with this sum, as they are. Far cheaper than asking about each. */
  holds(sum: StampSum | null): boolean {
    const sql = `SELECT count(*) = ? AND total(stamp / ${HALF}) = ? AND total(stamp % ${HALF}) = ? FROM files`
    return !!sum && this.rows<[number]>(sql, ...sum)[0]?.[0] === 1
  }

  countFiles(): number {
    return this.rows<[number]>('SELECT count(*) FROM files')[0]?.[0] ?? 0
  }

  problemsIn(path: string): Problem[] {
    const [[problems] = []] = this.rows<[string | null]>('SELECT problems FROM files WHERE path = ?', path)
    return problems ? (JSON.parse(problems) as Problem[]) : []
  }

  /** What is wrong in the files that are not notes. */
  fileProblems(): (Problem & { file: string })[] {
    return this.rows<[string, string]>('SELECT path, problems FROM files WHERE problems IS NOT NULL').flatMap(
      ([file, problems]) => (JSON.parse(problems) as Problem[]).map((problem) => ({ ...problem, file })),
    )
  }

  /**
   * One transaction. `known` is what the index held before these files were looked at. A file that another process
   * has stored since is left alone, as its version may be the newer one, and the answer is then false.
   */
  update(files: IndexedFile[], removed: string[], known: Map<string, FileState>): boolean {
    const change = (path: string, file?: IndexedFile): boolean => {
      const [[stamp, revision] = []] = this.rows<[Stamp, string]>(FILE_STATE, path)
      const before = known.get(path)
      if (revision === file?.revision) {
        // Another process may have stored the same bytes, and a third may be reading its rows.
        if (file) this.run('UPDATE files SET stamp = ? WHERE path = ?', file.stamp, path)
        return true
      }
      if (stamp !== before?.stamp || revision !== before?.revision) return false
      if (revision !== undefined) this.forget(path)
      if (file) this.store(file)
      return true
    }
    const write = (): boolean =>
      [...removed.map((path) => change(path)), ...files.map((file) => change(file.path, file))].every(Boolean)
    try {
      return this.database.transaction(write).immediate()
    } catch (error) {
      if (!/^SQLITE_(?:BUSY|LOCKED|READONLY|FULL|CANTOPEN|IOERR)/.test(systemCode(error) ?? '')) throw error
      this.use(openInMemory(this.connection))
      return this.database.transaction(write).immediate()
    }
  }

  /** Until `work` returns or first awaits, it sees the index as it is now, whatever other processes store meanwhile. */
  unchanging<T>(work: () => T): T {
    this.run('BEGIN')
    try {
      return work()
    } finally {
      // SQLite ends the transaction itself after some errors.
      if (this.connection?.inTransaction) this.run('ROLLBACK')
    }
  }

  /** Swaps in an empty index if the error came from this one. The caller refreshes and tries again. */
  replaceAfter(error: unknown): boolean {
    if (!systemCode(error)?.startsWith('SQLITE_')) return false
    this.close()
    this.use(this.recreate(error))
    return true
  }

  freeMemory(): void {
    this.connection?.pragma('shrink_memory')
  }

  close(): void {
    this.use(undefined)
  }

  private get database(): Database.Database {
    if (this.connection) return this.connection
    try {
      return (this.connection = openOnDisk(indexFile(this.checkout)))
    } catch (error) {
      return (this.connection = this.recreate(error))
    }
  }

  private recreate(cause: unknown): Database.Database {
    if (this.rebuilt || !DAMAGED.test(systemCode(cause) ?? '')) return openInMemory()
    this.rebuilt = true
    try {
      removeIndex(indexFile(this.checkout))
      return openOnDisk(indexFile(this.checkout))
    } catch {
      return openInMemory()
    }
  }

  private use(connection: Database.Database | undefined): void {
    this.statements.clear()
    this.connection?.close()
    this.connection = connection
  }

  private statement(sql: string): Database.Statement {
    let statement = this.statements.get(sql)
    if (!statement) this.statements.set(sql, (statement = this.database.prepare(sql)))
    return statement
  }

  private run(sql: string, ...parameters: unknown[]): Database.RunResult {
    return this.statement(sql).run(...parameters)
  }

  private forget(path: string): void {
    for (const [document] of this.rows<[number]>('SELECT document FROM documents WHERE path = ?', path)) {
      this.run('DELETE FROM terms WHERE rowid = ?', document)
      this.run('DELETE FROM mentions WHERE document = ?', document)
      this.run('DELETE FROM documents WHERE document = ?', document)
    }
    this.run('DELETE FROM files WHERE path = ?', path)
  }

  private store({ path, stamp, revision, content }: IndexedFile): void {
    if (!content) return
    const problems = content.problems.length ? JSON.stringify(content.problems) : null
    this.run('INSERT INTO files VALUES (?, ?, ?, ?)', path, stamp, revision, problems)
    for (const { kind, id, type, data, mentions = [], terms } of content.documents) {
      const insert = 'INSERT INTO documents (path, kind, id, type, data) VALUES (?, ?, ?, ?, ?)'
      const document = this.run(insert, path, kind, id, type, JSON.stringify(data)).lastInsertRowid
      for (const [field, target] of mentions) {
        this.run('INSERT OR IGNORE INTO mentions VALUES (?, ?, ?)', document, field, target)
      }
      if (terms) this.run(INSERT_TERMS, document, ...TERM_COLUMNS.map((column) => terms[column] ?? ''))
    }
  }
}
