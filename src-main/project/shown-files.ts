import { resolveInside } from '../base/files/paths'
import { readBytes, revisionOf } from '../base/files/read'
import { unlessUnreadable } from '../base/files/unreadable'

/**
 * The versions that editors hold. They come from the disk, so one may be a version that no scan meets: after a checkout
 * and back, two scans agree, and the editor would keep the other branch's text.
 */
export class ShownFiles {
  /** Several for a file, because each pane and window reads it at its own moment. */
  private readonly revisions = new Map<string, Set<string | undefined>>()

  constructor(private readonly root: string) {}

  /** Without a revision, the file was found missing. */
  add(path: string, revision: string | undefined): void {
    this.revisions.set(path, (this.revisions.get(path) ?? new Set()).add(revision))
  }

  /** The files that are no longer as shown, each once. One that agrees with `scanned` is left to later scans. */
  takeOutdated(scanned: Map<string, string>): string[] {
    const outdated: string[] = []
    for (const [path, shown] of this.revisions) {
      const isOnly = (revision: string | undefined): boolean => shown.size === 1 && shown.has(revision)
      if (!isOnly(scanned.get(path))) {
        if (isOnly(this.revisionOnDisk(path))) continue
        outdated.push(path)
      }
      this.revisions.delete(path)
    }
    return outdated
  }

  private revisionOnDisk(path: string): string | undefined {
    const bytes = unlessUnreadable(() => readBytes(resolveInside(this.root, path), path))
    return bytes && revisionOf(bytes)
  }
}
