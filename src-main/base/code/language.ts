const EXTENSIONS = {
  typescript: ['ts', 'mts', 'cts'],
  tsx: ['tsx'],
  javascript: ['js', 'mjs', 'cjs', 'jsx'],
  vue: ['vue'],
  python: ['py', 'pyi'],
  go: ['go'],
  rust: ['rs'],
  java: ['java'],
}

export type CodeLanguage = keyof typeof EXTENSIONS
/** Languages whose trees have the same kinds of node, and between which code can move. */
export type LanguageFamily = 'script' | 'python' | 'go' | 'rust' | 'java'

export const CODE_LANGUAGES = Object.keys(EXTENSIONS) as CodeLanguage[]

/** Undefined for a file that no grammar reads. Loads no parser. */
export function languageOf(path: string): CodeLanguage | undefined {
  const extension = /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? ''
  return CODE_LANGUAGES.find((language) => EXTENSIONS[language].includes(extension))
}

export function familyOf(language: CodeLanguage): LanguageFamily {
  const isScript = language === 'typescript' || language === 'tsx' || language === 'javascript' || language === 'vue'
  return isScript ? 'script' : language
}
