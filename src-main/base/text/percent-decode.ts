/** Text that is no valid escape, such as `100%`, stays as written. */
export function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}
