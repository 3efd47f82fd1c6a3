export const VAULT_FOLDERS = ['.repowise', '.project-knowledge'] as const
export const MEMORY_FOLDER = '.project-memory'
export const LOCAL_FOLDER = '.pk-local'
/** Marks a folder of any name as a vault. */
export const PROFILE_FILE = 'project-profile.md'
