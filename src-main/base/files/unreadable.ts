/** For a file that counts as absent when it cannot be reached, whatever the reason. */
export function unlessUnreadable<T>(look: () => T): T | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}
