import type { Command } from '../command'
import { CLIENT_FLAG } from './flags'

export const retrieval: Command[] = [
  {
    name: 'benchmark',
    summary: 'Measure preflight on tasks whose right answers are known',
    example: 'pk benchmark samples.json --k 3',
    required: ['samples'],
    flags: [{ syntax: '--k <count>', help: "results that count for each task (default: the file's, or 3)" }],
    load: async () => (await import('../handlers/benchmark')).benchmark,
  },
  {
    name: 'search',
    summary: 'Search every note, journal entry and decision',
    example: 'pk search retry backoff',
    optional: { name: 'query', words: true, needed: true },
    flags: [{ syntax: '--limit <count>', help: 'most results to list (default 20)' }],
    load: async () => (await import('../handlers/search')).search,
  },
  {
    name: 'show',
    summary: 'Print one note whole, with what refers to it',
    example: 'pk show practice-http-client',
    required: ['id'],
    load: async () => (await import('../handlers/show')).show,
  },
  {
    name: 'why',
    summary: 'List the rules, practices, decisions and sessions that concern a file',
    example: 'pk why src/http/client.ts',
    required: ['path'],
    flags: [
      { syntax: '--limit <count>', help: 'most notes, decisions and sessions to list, each (default 10)' },
      CLIENT_FLAG,
    ],
    load: async () => (await import('../handlers/why')).why,
  },
  {
    name: 'bundle',
    summary: 'Pack the notes for a task into a token budget, ready for an agent',
    example: 'pk bundle "retry failed payments" --budget 1200',
    optional: { name: 'task', words: true },
    flags: [
      { syntax: '--budget <tokens>', help: 'the most that the text may take (default 2000)' },
      { syntax: '--format <format>', help: 'md, xml or json (default md)' },
      { syntax: '--file <path>', help: 'a file that the task concerns', repeatable: true },
      { syntax: '--pin <id>', help: 'a note that must be in', repeatable: true },
      { syntax: '--drop <id>', help: 'a note to leave out', repeatable: true },
      { syntax: '--with-code', help: 'add the current source of the cited symbols, as far as it fits' },
      CLIENT_FLAG,
      { syntax: '--out <file>', help: 'save the text, and print why each note is in or out' },
    ],
    load: async () => (await import('../handlers/bundle')).bundle,
  },
]
