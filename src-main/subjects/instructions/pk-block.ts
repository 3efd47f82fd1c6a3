export const PK_BLOCK = { begin: '<!-- pk:begin -->', end: '<!-- pk:end -->' }
/** Its first line goes on to name the clients. */
export const EXPORT_BLOCK = { begin: '<!-- pk:export for ', end: '<!-- pk:export end -->' }

/** What an instruction file says besides the blocks of `pk install` and `pk export`. Lines keep their numbers. */
export function withoutInstructionsBlock(text: string): string {
  return [PK_BLOCK, EXPORT_BLOCK].reduce(withoutBlock, text)
}

function withoutBlock(text: string, block: typeof PK_BLOCK): string {
  const start = text.indexOf(block.begin)
  const end = text.indexOf(block.end, start)
  if (start < 0 || end < 0) return text
  return text.slice(0, start) + text.slice(start, end).replace(/[^\r\n]/g, '') + text.slice(end + block.end.length)
}
