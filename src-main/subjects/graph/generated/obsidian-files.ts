import { parseJson, writeJson } from '../../../base/text/json'
import { LOG_FILE, OBSIDIAN_SETTINGS, PAGE_FILES } from '../../../notes/generated-files'
import type { Project } from '../../../project/project'
import { isGeneratedPage, PAGE_NAMES, pageText, type PageName } from './pages'
import { isPresent, readGenerated, type Texts } from './vault-files'
import { hasHeading, WORDING, type PageLanguage } from './wording'

/** Malformed settings state none; lint reports them. */
function statedLanguage(project: Project): PageLanguage | undefined {
  try {
    const { language } = parseJson(project.settingsText ?? '{}', '') as { language: string }
    return Object.hasOwn(WORDING, language) ? (language as PageLanguage) : undefined
  } catch {
    return undefined
  }
}

/** The one in the settings; without that, Chinese if the generated files already are. */
export function pageLanguage(project: Project): PageLanguage {
  const isChinese = (name: PageName | 'log'): boolean =>
    hasHeading(readGenerated(project, name === 'log' ? LOG_FILE : PAGE_FILES[name]) ?? '', WORDING.zh[name])
  return statedLanguage(project) ?? ([...PAGE_NAMES, 'log' as const].some(isChinese) ? 'zh' : 'en')
}

export function isUsersOwn(project: Project, name: PageName): boolean {
  const text = readGenerated(project, PAGE_FILES[name])
  return !!text?.trim() && !isGeneratedPage(name, text)
}

export function pageTexts(project: Project, language: PageLanguage): Texts {
  const names = PAGE_NAMES.filter((name) => !isUsersOwn(project, name))
  return new Map(names.map((name) => [PAGE_FILES[name], pageText(name, project.vault, WORDING[language])]))
}

export function missingSettings(project: Project): Texts {
  const missing = Object.entries(OBSIDIAN_SETTINGS).filter(([path]) => !isPresent(project, path))
  return new Map(missing.map(([path, settings]) => [path, writeJson(settings)]))
}
