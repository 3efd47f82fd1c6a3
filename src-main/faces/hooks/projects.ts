import { isInside, realPathSoFar } from '../../base/files/places'
import { unlessUnreadable } from '../../base/files/unreadable'
import { checkoutOf, inEveryCheckout } from '../../base/git/checkout'
import type { ProjectLocation } from '../../project/locate'
import { nearbyProjects, openedFolders, projectAt, type NearbyProjects } from '../../project/nearby-projects'
import type { HookEvent } from './payload'

export interface EventProjects extends NearbyProjects {
  /** The root of the checkout that the tool edits, if that is one of the first opened project's. */
  editedIn?: string
}

/** Undefined for an event outside every project, which is known before the engine loads. */
export function projectsOf({ client, cwd, roots, tool }: HookEvent): EventProjects | undefined {
  // The folder that the client was opened in is for an agent that has left its project, as for a nested repository.
  const folders = projectAt(cwd) ? roots : [...roots, ...openedFolders(process.env, [client])]
  const nearby = nearbyProjects(cwd, folders)
  const edited = tool?.edits[0]?.path
  const path = edited ?? tool?.reads[0] ?? tool?.shell?.cwd
  const touched = path === undefined ? undefined : projectAt(path)
  if (touched) {
    const [first] = nearby.opened
    const isOpened = nearby.opened.some(({ root }) => root === touched.root)
    if (first && (!isOpened || first.root === touched.root) && inEveryCheckout(first.root).includes(touched.root))
      return { opened: [first], below: [], ...(edited && { editedIn: touched.root }) }
    if (isOpened || isOwnProject(touched, first, [cwd, ...folders]))
      return { opened: [touched], below: [], ...(edited && { editedIn: touched.root }) }
  }
  return nearby.opened.length + nearby.below.length > 0 ? nearby : undefined
}

/** It lies in the client's folders, and is not a mere part of the checkout that the client works in. */
function isOwnProject({ root }: ProjectLocation, first: ProjectLocation | undefined, folders: string[]): boolean {
  if (first && isInside(first.root, root) && checkoutOf(first.root)?.top === checkoutOf(root)?.top) return false
  return folders.some((folder) => isInside(unlessUnreadable(() => realPathSoFar(folder)) ?? folder, root))
}
