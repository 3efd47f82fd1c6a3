// Twenty checks of the kind that a TypeScript project adopts.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { VAULT } from './make-project.js'

const PATTERNS = [
  'console.log($$$A)',
  '$A as any',
  'new Date()',
  'process.env.$X',
  'JSON.parse($A)',
  '$A == $B',
  'throw new Error($$$)',
  'eval($A)',
  'process.exit($$$A)',
  'Math.random()',
  'setTimeout($$$A)',
  'it.only($$$A)',
  'fs.readFileSync($$$A)',
  'Object.assign($$$A)',
  'new Buffer($$$A)',
]
const REGEXES = ['@ts-ignore', 'TODO|FIXME', '(?i)drop\\s+table', 'http://[a-z]+\\.com', '^<{7} ']

/** `more` are added to the twenty. */
export function writeChecks(root, more = []) {
  const checks = [
    ...PATTERNS.map((pattern) => ({ pattern, language: 'typescript' })),
    ...REGEXES.map((regex) => ({ regex })),
  ]
  writeRule(root, [...checks, ...more])
}

export function writeRule(root, checks) {
  mkdirSync(join(root, VAULT, 'rules'), { recursive: true })
  const head = `id: rule-checks\ntype: rule\ntitle: House style\nchecks: ${JSON.stringify(checks)}`
  writeFileSync(join(root, VAULT, 'rules/rule-checks.md'), `---\n${head}\n---\n`)
}
