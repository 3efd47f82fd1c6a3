import { paragraphs, section } from '../../base/text/words'
import type { RenameResult } from './rename'

export function describeRename(json: RenameResult, id: string, newId: string): string {
  return paragraphs(
    `${id} → ${newId} (${json.path})`,
    section('Relations and links updated in', json.updated),
    section('Not UTF-8, so still naming the old id', json.skipped),
  )
}
