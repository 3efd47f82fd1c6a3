import { lintSource } from '@secretlint/core'
import { secretLintProfiler } from '@secretlint/profiler'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { Secret } from './secret'

const RULE_PREFIX = '@secretlint/secretlint-rule-'

// It keeps every mark that it makes, which a process that runs for days cannot afford.
secretLintProfiler.setEnabled(false)

/** Without the filter rule, so that a `secretlint-disable` comment in a note hides nothing. */
const config = {
  rules: rules
    .filter((rule) => rule.meta.type === 'scanner' && !rule.meta.id.endsWith('filter-comments'))
    .map((rule) => ({
      id: rule.meta.id,
      rule,
      options: { enableIDScanRule: true },
      allowMessageIds: ['AWSAccountID'],
    })),
}

export async function findByRules(content: string): Promise<Secret[]> {
  const { messages } = await lintSource({
    source: { content, filePath: 'note.md', ext: '.md', contentType: 'text' },
    options: { config, noPhysicFilePath: true },
  })
  return messages.map(({ ruleId, messageId, range: [from, to], data }) => {
    // This rule's range has the key's length, but starts at the name before it.
    const key = messageId === 'AWSSecretAccessKey' ? (data as { KEY: string }).KEY : undefined
    const start = key ? content.indexOf(key, from) : from
    return { kind: ruleId.replace(RULE_PREFIX, ''), start, end: start + to - from }
  })
}
