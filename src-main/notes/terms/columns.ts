/** The text of notes and decisions that may be recommended. */
export const ADVICE_COLUMNS = ['title', 'keywords', 'requests', 'summary', 'body'] as const
/** `asked` is the task of a session that adopted notes. The `record` columns hold what only search finds. */
export const TERM_COLUMNS = [...ADVICE_COLUMNS, 'asked', 'record_title', 'record_body'] as const

/** Analysed terms, joined by spaces. */
export type TermColumns = Partial<Record<(typeof TERM_COLUMNS)[number], string>>
