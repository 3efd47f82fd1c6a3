// Writes synthetic projects. The same arguments give the same bytes.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { identifier, proseWriter } from './prose.js'

export const VAULT = '.project-knowledge'
const NOTES_IN_TOPIC = 10
const TOPICS_IN_AREA = 20

/** A topic is a practice, four options, a rule, a context, a constraint and two sessions, about one source file. */
export function topicAt(number) {
  const name = identifier(number)
  return {
    name,
    source: `src/area-${Math.floor(number / TOPICS_IN_AREA)}/${name}.ts`,
    practice: `practice-${name}`,
    options: ['a', 'b', 'c', 'd'].map((letter) => `option-${name}-${letter}`),
  }
}

export function writeFile(root, path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true })
  writeFileSync(join(root, path), text)
}

/** Writes a project whose vault holds `count` notes and a profile, and returns `root`. */
export function makeProject(root, count, seed = 20_011) {
  const prose = proseWriter(seed)
  const topics = Math.floor(count / NOTES_IN_TOPIC)
  for (let number = 0; number < topics; number++) {
    const { name, source } = topicAt(number)
    writeFile(root, source, `export function ${name}(value: number): number {\n  return value + ${number}\n}\n`)
    for (const { folder, fields, sections } of notesOfTopic(number, topics, prose)) {
      writeFile(root, `${VAULT}/${folder}/${fields.id}.md`, noteText(fields, sections))
    }
  }
  const summary = 'A made-up project for the benchmark.'
  const profile = { id: 'project-current', type: 'project_profile', title: 'Benchmark', summary, tech: ['typescript'] }
  writeFile(root, `${VAULT}/project-profile.md`, noteText(profile, { Summary: summary }))
  return root
}

function notesOfTopic(number, topics, prose) {
  const { name, source, practice, options } = topicAt(number)
  const language = prose.language()
  const text = (length) => prose.text(language, length)
  // Nine links in ten stay in the topic's area, which gives the graph clusters.
  const related = () => {
    const inArea = number - (number % TOPICS_IN_AREA) + prose.upTo(TOPICS_IN_AREA)
    return identifier(prose.upTo(10) ? Math.min(inArea, topics - 1) : prose.upTo(topics))
  }
  const knowledge = (type, id, own, maturity = 'stable') => {
    const summary = text(18)
    return {
      folder: maturity === 'stable' ? `${type}s` : `incubating/${type}s`,
      fields: {
        ...{ id, type, title: `${name} ${text(5)}`, summary, ...own },
        ...{ keywords: [name, prose.keyword()], status: 'active', maturity },
        source_evidence: [{ path: source, symbol: name, reason: 'Shows how it is done.' }],
      },
      sections: { Summary: summary, Decision: `${text(70)}\n\n${text(60)} [[practice-${related()}]]` },
    }
  }
  const session = (serial) => {
    const date = new Date(Date.UTC(2025, 0, 1 + prose.upTo(700))).toISOString().slice(0, 10)
    return {
      folder: 'sessions',
      fields: {
        ...{ id: `session-${date}-${name}-${serial}`, type: 'session', title: text(6), date, topic: name },
        ...{ decision_summary: text(16), touched_files: [source], adopted_nodes: [prose.oneOf(options)] },
        status: 'recorded',
      },
      sections: { Goal: text(40), Changes: text(80) },
    }
  }

  return [
    knowledge('practice', practice, {
      option_ids: options,
      rules: [`rule-${name}`],
      contexts: [`context-${name}`, `context-${related()}`],
      constraints: [`constraint-${name}`],
    }),
    ...options.map((id, place) =>
      knowledge('option', id, { practice, base_score: 40 + prose.upTo(55) }, place < 2 ? 'stable' : 'incubating'),
    ),
    knowledge('rule', `rule-${name}`, { applies_to: [practice], priority: number % 100 ? 'default' : 'strong' }),
    knowledge('context', `context-${name}`, {}),
    knowledge('constraint', `constraint-${name}`, {}),
    session(1),
    session(2),
  ]
}

function noteText(fields, sections) {
  const frontMatter = Object.entries(fields).map(([key, value]) => `${key}:${yamlValue(value)}\n`)
  const body = Object.entries(sections).map(([heading, text]) => `\n## ${heading}\n\n${text}\n`)
  return `---\n${frontMatter.join('')}---\n${body.join('')}`
}

function yamlValue(value) {
  if (!Array.isArray(value)) return ` ${value}`
  if (typeof value[0] === 'string') return ` [${value.join(', ')}]`
  const pairs = (record) => Object.entries(record).map((pair) => pair.join(': '))
  return value.map((record) => `\n  - ${pairs(record).join('\n    ')}`).join('')
}
