import { toFailure } from '../../base/errors'
import type { Problem } from '../../base/problem'
import { warningAtKey } from '../../base/text/json'
import type { LintIssue } from '../../notes/issue'
import { SETTINGS_FILE } from '../../notes/layout'
import type { Project } from '../../project/project'
import { newerFormatIn } from '../../project/vault-format'
import { readVaultSettings, type VaultSettings } from '../../project/vault-settings'
import { LINT_CODES } from './rule-list'

export interface LintSettings {
  /** What is wrong with the settings themselves. */
  problems: Problem[]
  isOn(code: string): boolean
  /** The issue with the project's severity, or nothing when its code is silenced. */
  apply(issue: LintIssue): LintIssue[]
}

/** Malformed settings are a finding, and the defaults apply. */
export function lintSettings(project: Project, text: string | undefined = project.settingsText): LintSettings {
  let levels = new Map<string, VaultSettings['lint'][string]>()
  let problems: Problem[]
  try {
    const settings = readVaultSettings(text, project.inVault(SETTINGS_FILE))
    levels = new Map(Object.entries(settings.lint))
    problems = problemsIn(settings, text ?? '')
  } catch (error) {
    const { message, line = 1 } = toFailure(error)
    problems = [{ code: 'syntax-error', severity: 'error', message, line }]
  }
  return {
    problems,
    isOn: (code) => levels.get(code) !== 'off',
    apply: (issue) => {
      const severity = levels.get(issue.code)
      return severity === 'off' ? [] : [severity ? { ...issue, severity } : issue]
    },
  }
}

function problemsIn({ lint }: VaultSettings, text: string): Problem[] {
  const unknown = Object.keys(lint)
    .filter((code) => !LINT_CODES.includes(code))
    .map((code) => warningAtKey(text, ['lint', code], 'unknown-lint-code', `There is no lint code "${code}".`))
  const tooNew = newerFormatIn(text)
  return tooNew ? [warningAtKey(text, ['format'], 'newer-format', tooNew), ...unknown] : unknown
}
