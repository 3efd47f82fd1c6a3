interface Branch {
  next: Map<number, Branch>
  /** The literal that ends here. */
  literal?: string
}

/** Finds which of many literals a text holds. Its cost grows with the text, and hardly with their number. */
export function literalFinder(literals: Iterable<string>): (text: string) => Set<string> {
  const root: Branch = { next: new Map() }
  // Most places in a text begin no literal, which their first two characters tell without a walk down the tree.
  const openings = new Uint8Array(2 ** 16)
  const openingAt = (text: string, at: number): number =>
    ((text.charCodeAt(at) & 255) << 8) | (text.charCodeAt(at + 1) & 255)

  for (const literal of literals) {
    let branch = root
    for (let at = 0; at < literal.length; at++) {
      const next = branch.next.get(literal.charCodeAt(at)) ?? { next: new Map() }
      branch.next.set(literal.charCodeAt(at), next)
      branch = next
    }
    branch.literal = literal
    const opening = openingAt(literal, 0)
    openings.fill(1, opening, opening + (literal.length === 1 ? 256 : 1))
  }

  return (text) => {
    const found = new Set<string>()
    for (let start = 0; start < text.length; start++) {
      if (!openings[openingAt(text, start)]) continue
      let branch: Branch | undefined = root
      for (let at = start; branch && at < text.length; at++) {
        branch = branch.next.get(text.charCodeAt(at))
        if (branch?.literal) found.add(branch.literal)
      }
    }
    return found
  }
}
