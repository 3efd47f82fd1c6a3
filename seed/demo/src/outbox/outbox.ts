import type { Connection } from '../db/database'

export interface Job {
  id: number
  kind: 'ticket-email' | 'refund'
  subject: string
}

export async function enqueue(tx: Connection, kind: Job['kind'], subject: string): Promise<void> {
  await tx.query('INSERT INTO outbox (kind, subject) VALUES ($1, $2)', [kind, subject])
}

export async function runNextJob(db: Connection, run: (job: Job) => Promise<void>): Promise<boolean> {
  const [job] = await db.query<Job>(`
    UPDATE outbox SET due_at = now() + interval '2 minutes'
    WHERE id = (SELECT id FROM outbox WHERE due_at <= now() ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED)
    RETURNING id, kind, subject`)
  if (!job) return false
  await run(job)
  await db.query('DELETE FROM outbox WHERE id = $1', [job.id])
  return true
}
