/** The files that pk derives from the notes, relative to the vault. */
export const GRAPH_FILES = {
  data: 'graph/graph-data.json',
  index: 'graph/graph-index.json',
  html: 'graph/knowledge-graph.html',
} as const

export const PAGE_FILES = {
  index: 'index.md',
  practices: '_views/practices.md',
  incubating: '_views/incubating.md',
  sessions: '_views/sessions.md',
} as const

export const LOG_FILE = 'log.md'

/** New notes go to the vault's top folder, where an empty one is not taken for a broken note. */
export const OBSIDIAN_SETTINGS = {
  '.obsidian/app.json': { alwaysUpdateLinks: true, newFileLocation: 'root' },
  '.obsidian/graph.json': { 'collapse-filter': false, search: '-path:graph' },
}

export const GENERATED_FILES: readonly string[] = [
  ...Object.values(GRAPH_FILES),
  ...Object.values(PAGE_FILES),
  LOG_FILE,
  ...Object.keys(OBSIDIAN_SETTINGS),
]

/** Whether a vault-relative path is a generated file, or lies in a folder of them. */
export function isGenerated(sourcePath: string): boolean {
  const [top] = sourcePath.split('/')
  return GENERATED_FILES.some((file) => file.split('/')[0] === top)
}
