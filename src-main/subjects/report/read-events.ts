import { z } from 'zod'
import { toFailure } from '../../base/errors'
import { readBytes } from '../../base/files/read'
import { inEveryCheckout } from '../../base/git/checkout'
import { localPath } from '../../project/local-folder'
import { EVENT_FILES, MAX_EVENT_FILE_BYTES, MOMENTS, type RecordedEvent } from './events'

export interface Records {
  /** Oldest first. */
  events: RecordedEvent[]
  /** Lines that are no event. */
  damaged: number
  /** Files that could not be read. */
  warnings: string[]
}

/** A file is rotated only before an append, so it may pass the cap. */
const MAX_READ_BYTES = 8 * MAX_EVENT_FILE_BYTES

const eventSchema = z.object({
  at: z.iso.datetime(),
  session: z.string(),
  outcome: z.enum(['shown', 'refused', 'broken', 'mended', 'left', 'dismissed']),
  rule: z.string().nullable(),
  moment: z.enum(MOMENTS).optional().catch(undefined),
  files: z.array(z.string()).optional(),
  programs: z.array(z.string()).optional(),
  why: z.string().optional(),
  violation: z.string().optional(),
  tokens: z.number().min(0).optional(),
})

function eventOf(line: string): RecordedEvent | undefined {
  try {
    return eventSchema.parse(JSON.parse(line))
  } catch {
    return undefined
  }
}

/** From every checkout of the repository, since each worktree keeps its own. */
export function readEvents(root: string): Records {
  const records: Records = { events: [], damaged: 0, warnings: [] }
  for (const place of new Set([root, ...inEveryCheckout(root)])) {
    for (const name of EVENT_FILES.toReversed()) {
      try {
        const path = localPath(place, name)
        const lines = readBytes(path, path, MAX_READ_BYTES)?.toString().split('\n') ?? []
        for (const event of lines.filter((line) => line.trim()).map(eventOf)) {
          if (event) records.events.push(event)
          else records.damaged++
        }
      } catch (error) {
        records.warnings.push(toFailure(error).message)
      }
    }
  }
  records.events.sort((a, b) => Date.parse(a.at) - Date.parse(b.at))
  return records
}
