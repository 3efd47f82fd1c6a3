// Instruction files of any length, and the triggers that an agent would write for them.
import { writeFile } from './make-project.js'
import { identifier, proseWriter } from './prose.js'

const IN_SOURCE = 50
/** After the title and a blank line. */
const FIRST_LINE = 3

const sourceOf = (n) => `.claude/rules/part-${Math.floor(n / IN_SOURCE)}.md`
const range = (length) => Array.from({ length }, (_, n) => n)

export function writePassages(root, count) {
  const prose = proseWriter(count)
  for (const [source, numbers] of Map.groupBy(range(count), sourceOf)) {
    const items = numbers.map((n) => `- Call \`${identifier(n)}\` with care: ${prose.text('en', 20)}.\n`)
    writeFile(root, source, `# Rules\n\n${items.join('')}`)
  }
}

/** The input of `pk curate`. By default: code for three in five, a command for one, and paths for one. */
export function curationOf(count, triggersOf = everydayTriggers) {
  const entry = (n) => ({ source: sourceOf(n), line: FIRST_LINE + (n % IN_SOURCE), ...triggersOf(n) })
  return JSON.stringify({ entries: range(count).map(entry) })
}

function everydayTriggers(n) {
  if (n % 5 === 3) return { commands: [`${identifier(n)} run`] }
  return n % 5 === 4 ? { paths: [`src/**/${identifier(n)}.test.ts`] } : { code: [`${identifier(n)}.call(`] }
}
