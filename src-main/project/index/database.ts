import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type Database from 'better-sqlite3'
import { shortHash } from '../../base/text/hash'
import { TERM_COLUMNS } from '../../notes/terms/columns'
import { openSqlite } from '../sqlite'
import { indexBuild } from './build'
import { cacheFolder } from './cache-folder'

/** How long to wait for another process's batch before going on with a private copy. */
const BUSY_MS = 400
const UNUSED_INDEX_MS = 14 * 24 * 3600 * 1000

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS files (
    path TEXT PRIMARY KEY, stamp INTEGER NOT NULL, revision TEXT NOT NULL, problems TEXT
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS documents (
    document INTEGER PRIMARY KEY, path TEXT NOT NULL, kind TEXT NOT NULL, id TEXT NOT NULL, type TEXT NOT NULL,
    data TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS documents_by_path ON documents (path);
  CREATE INDEX IF NOT EXISTS documents_by_id ON documents (id);
  CREATE INDEX IF NOT EXISTS documents_by_type ON documents (kind, type);
  -- Every prompt asks for these, and must not cost a look inside each rule.
  CREATE INDEX IF NOT EXISTS strong_rules ON documents (kind, type, id) WHERE type = 'rule' AND data ->> 'priority' = 'strong';
  CREATE TABLE IF NOT EXISTS mentions (
    document INTEGER NOT NULL, field TEXT NOT NULL, target TEXT NOT NULL, PRIMARY KEY (document, field, target)
  ) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS mentions_by_target ON mentions (field, target);
  -- Holds terms that are already split and stemmed; the tokenizer only has to find the spaces.
  -- It keeps its content: preflight scores from it, and without it a deletion would leave BM25's totals wrong.
  CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5 (${TERM_COLUMNS.join(', ')}, tokenize = "ascii tokenchars '+#'");
  -- Merging less often than the default rewrites each term once during a first index, and not three times.
  INSERT INTO terms (terms, rank) VALUES ('automerge', 16);
  PRAGMA user_version = 1;
`

/** One for each checkout, outside it: WAL does not work on network drives, and reading must not change `git status`. */
export function indexFile(checkout: string): string {
  const key = shortHash(checkout) + shortHash(`/${checkout}`)
  return join(cacheFolder(), 'index', `${key}-${indexBuild}.sqlite`)
}

export function openOnDisk(file: string): Database.Database {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 })
  const database = openSqlite(file, { timeout: BUSY_MS })
  try {
    if (database.pragma('user_version', { simple: true }) === 0) {
      // A default page holds one or two notes, and each page costs several system calls.
      database.pragma('page_size = 8192')
      database.pragma('journal_mode = WAL')
      database.transaction(() => database.exec(SCHEMA)).immediate()
      removeOtherBuilds(file)
    }
    database.pragma('synchronous = NORMAL')
    // In kB. The system caches the file too, so more than this only adds to our memory.
    database.pragma('cache_size = -2000')
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

/** A private index, which starts from what `source` holds if that can still be read. */
export function openInMemory(source?: Database.Database): Database.Database {
  try {
    const image = source?.serialize()
    // Bytes 18 and 19 say WAL, which a database in memory cannot use.
    if (image) return openSqlite(image.fill(1, 18, 20))
  } catch {
    // An empty index gives the same answers, later.
  }
  return openSqlite(':memory:').exec(SCHEMA)
}

export function removeIndex(file: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true })
}

function removeOtherBuilds(file: string): void {
  const [key = ''] = basename(file).split('-')
  for (const name of readdirSync(dirname(file))) {
    const other = join(dirname(file), name)
    if (!name.startsWith(key) || !name.endsWith('.sqlite')) continue
    if (Date.now() - statSync(other).mtimeMs > UNUSED_INDEX_MS) removeIndex(other)
  }
}
