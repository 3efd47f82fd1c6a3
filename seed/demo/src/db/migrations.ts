import { inTransaction, type Database } from './database'

const MIGRATIONS = [
  'ALTER TABLE sailings ADD CONSTRAINT within_capacity CHECK (taken <= capacity)',
  'CREATE TABLE payment_events (id text PRIMARY KEY)',
  'ALTER TABLE passengers ADD COLUMN full_name text, ADD COLUMN document_name text',
]

export async function migrate(db: Database, applied: number): Promise<void> {
  for (const statement of MIGRATIONS.slice(applied)) {
    await inTransaction(db, async (tx) => {
      await tx.query("SET LOCAL lock_timeout = '2s'")
      await tx.query(statement)
      await tx.query('UPDATE schema_version SET applied = applied + 1')
    })
  }
}
