export const PK_BLOCK = { begin: '<!-- pk:begin -->', end: '<!-- pk:end -->' }

/** What an instruction file says besides the block that `pk install` keeps there. Lines keep their numbers. */
export function withoutInstructionsBlock(text: string): string {
  const start = text.indexOf(PK_BLOCK.begin)
  const end = text.indexOf(PK_BLOCK.end, start)
  if (start < 0 || end < 0) return text
  return text.slice(0, start) + text.slice(start, end).replace(/[^\r\n]/g, '') + text.slice(end + PK_BLOCK.end.length)
}
