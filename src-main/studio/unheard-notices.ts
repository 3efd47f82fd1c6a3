import type { StudioEvent } from './contract'

const MAX_KEPT = 10

/** A page that starts listening asks for the state again, but could not learn of a notice that it missed. */
export class UnheardNotices {
  private notices: StudioEvent[] = []

  keep(event: StudioEvent): void {
    if (event.kind === 'notice') this.notices = [...this.notices, event].slice(-MAX_KEPT)
  }

  take(): StudioEvent[] {
    return this.notices.splice(0)
  }
}
