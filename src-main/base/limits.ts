const MEBIBYTE = 1024 * 1024

export const MAX_NOTE_BYTES = 2 * MEBIBYTE
export const MAX_JSON_BYTES = 8 * MEBIBYTE
export const MAX_SCHEMA_BYTES = MEBIBYTE / 4
/** In base64 it still fits a request to `pk serve`. */
export const MAX_IMAGE_BYTES = 5 * MEBIBYTE
export const MAX_FRONT_MATTER_DEPTH = 32
export const MAX_JSON_DEPTH = 64
export const MAX_YAML_ALIASES = 100

export function describeSize(bytes: number): string {
  return `${bytes / MEBIBYTE} MiB`
}

/** In bytes. The least leaves room for the brief's head and its account of what was left out. */
export const BRIEF_BYTES = { least: 1000, most: 9000 }
