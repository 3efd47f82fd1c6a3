/** What a check's `language` is offered as. The engine decides which files each one reads. */
export const LANGUAGE_NAMES = ['typescript', 'tsx', 'javascript', 'vue', 'python', 'go', 'rust', 'java'] as const
