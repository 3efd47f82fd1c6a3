export interface Measure {
  unit: 'tokens' | 'bytes'
  /** May stop counting, and answer anything larger, once the text is known to be over `limit`. */
  of(text: string, limit?: number): number
}

export const UTF8_BYTES: Measure = { unit: 'bytes', of: (text) => new TextEncoder().encode(text).length }
