export interface Connection {
  query<Row>(sql: string, values?: unknown[]): Promise<Row[]>
}

export interface Database extends Connection {
  connect(): Promise<Connection & { release(): void }>
}

export async function inTransaction<T>(db: Database, work: (tx: Connection) => Promise<T>): Promise<T> {
  const tx = await db.connect()
  try {
    await tx.query('BEGIN')
    const result = await work(tx)
    await tx.query('COMMIT')
    return result
  } catch (error) {
    await tx.query('ROLLBACK')
    throw error
  } finally {
    tx.release()
  }
}
