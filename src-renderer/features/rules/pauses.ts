/** Before what was typed is tried on the history, which is in memory. */
export const TYPING_PAUSE_MS = 120
/** Before it is searched for in today's files, which reads them all. */
export const SEARCH_PAUSE_MS = 700
