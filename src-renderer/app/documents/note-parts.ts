const FRONT_MATTER = /^\s*---(?:ya?ml)?[ \t]*\n(?:[\s\S]*?\n)??---[ \t]*(?:\n|$)/

/** The offset after the front matter's closing line, or 0. */
export function bodyStart(text: string): number {
  return FRONT_MATTER.exec(text)?.[0].length ?? 0
}

export function opensWithTitle(body: string): boolean {
  return /^\s*# /.test(body)
}
