const FNV_OFFSET = 0xcbf29ce484222325n
const FNV_PRIME = 0x100000001b3n

/**
 * Ten hex digits that name a text: 64-bit FNV-1a over UTF-8, folded to 40 bits. Not for security.
 * Users' files cite ids made from it, so its results must never change.
 */
export function shortHash(text: string): string {
  let hash = FNV_OFFSET
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * FNV_PRIME)
  const folded = BigInt.asUintN(40, hash ^ (hash >> 40n))
  return folded.toString(16).padStart(10, '0')
}
