import { createRequire } from 'node:module'
import type Database from 'better-sqlite3'

/** Loads the library on the first call, since most hooks open no database. `import` would also scan its source. */
export function openSqlite(source: string | Buffer, options?: Database.Options): Database.Database {
  const Sqlite = createRequire(import.meta.url)('better-sqlite3') as typeof Database
  return new Sqlite(source, options)
}
