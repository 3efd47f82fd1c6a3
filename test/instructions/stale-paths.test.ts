import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkInstructionPaths } from '../../src-main/subjects/instructions/stale-paths'
import { scratchProject, type Files } from '../support/projects'

const source = (name: string) => `export const ${name} = ${JSON.stringify(name.repeat(30))}\n`

function repository(files: Files) {
  const project = scratchProject(files)
  const commit = () => {
    project.git('add', '-A')
    project.git('commit', '-m', 'Change')
  }
  project.git('init')
  commit()
  return { ...project, commit }
}

async function findings(root: string) {
  const { stale } = await checkInstructionPaths({ root })
  return stale.map(({ file, line, path, state, suggestions }) => [`${file}:${line}`, path, state, ...suggestions])
}

test('follows files and folders through git, over several renames and uncommitted ones', async () => {
  const { root, git, commit } = repository({
    'src/client.ts': source('client'),
    'src/jobs/mail.ts': source('mail'),
    'tools/seed.ts': source('seed'),
    'webpack.config.js': source('config'),
    'AGENTS.md': [
      'Call `src/client.ts#get`.',
      '任务放在src/jobs/里。',
      '```sh',
      'node tools/seed.ts --all',
      '```',
      'Aliases are in `webpack.config.js`; `Node.js` runs it.',
    ].join('\r\n'),
  })
  git('mv', 'src/client.ts', 'src/api.ts')
  git('mv', 'src/jobs', 'workers')
  git('rm', 'webpack.config.js')
  commit()
  git('mv', 'src/api.ts', 'src/http.ts')
  commit()
  git('mv', 'tools/seed.ts', 'src/fill.ts')

  expect(await findings(root)).toEqual([
    ['AGENTS.md:1', 'src/client.ts', 'moved', 'src/http.ts'],
    ['AGENTS.md:2', 'src/jobs/', 'moved', 'workers'],
    ['AGENTS.md:4', 'tools/seed.ts', 'moved', 'src/fill.ts'],
    ['AGENTS.md:6', 'webpack.config.js', 'missing'],
  ])
})

test('a project below the top of its repository is read from its own root', async () => {
  const { root, git, commit } = repository({ 'web/src/a.ts': source('a'), 'web/CLAUDE.md': 'See `src/a.ts`.' })
  mkdirSync(join(root, 'web/lib'))
  git('mv', 'web/src/a.ts', 'web/lib/b.ts')
  commit()
  expect(await findings(join(root, 'web'))).toEqual([['CLAUDE.md:1', 'src/a.ts', 'moved', 'lib/b.ts']])
})

test('without git it suggests by name, and checks links, imports and letter case', async () => {
  const { root } = scratchProject({
    'src/net/client.ts': '',
    'src/log.ts': '',
    'guide/set up.md': '',
    'CLAUDE.md': '`src/client.ts`\n`src/log.js`\n[a](guide/set%20up.md#top) [b](style.md)\n@guide/git.md\n`src/Log.ts`',
    '.cursor/rules/api.mdc': '---\nglobs: src/**\n---\nСм. src/db/pool.ts.',
  })
  expect(await findings(root)).toEqual([
    ['.cursor/rules/api.mdc:4', 'src/db/pool.ts', 'missing'],
    ['CLAUDE.md:1', 'src/client.ts', 'missing', 'src/net/client.ts'],
    ['CLAUDE.md:2', 'src/log.js', 'missing', 'src/log.ts'],
    ['CLAUDE.md:3', 'style.md', 'missing'],
    ['CLAUDE.md:4', 'guide/git.md', 'missing'],
    ['CLAUDE.md:5', 'src/Log.ts', 'missing', 'src/log.ts'],
  ])
})

test('what is not a path of this project is no finding', async () => {
  const lines = [
    'Packages: `@shop/ui`, `lodash/fp.js`, `github.com/acme/kit`, `application/json`, and/or `origin/main`.',
    'Globs: `src/**/*.test.ts`, src/*/index.ts, `src/{a,b}.ts`.',
    'Placeholders: `src/<name>/index.ts`, `src/$NAME.ts`, `src/foo.ts`, `src/MyButton.vue`, `docs/YYYY-MM.md`.',
    'Ignored: `src/generated/schema.ts`, `out/`, `dist/main.js`, `.claude/settings.local.json`, `src/cache/a.ts`.',
    'In a package: `src/button.ts`, `widgets/menu.ts`, `src/widgets/menu`.',
    'Elsewhere: `/api/users`, `~/.config/a.json`, `../sibling/a.ts`, <https://example.com/src/a.ts>, [top](#top).',
    'Name it after the feature, e.g. `src/refunds.ts`.',
    '`src/old.ts` was removed.',
    '<!-- src/draft.ts -->\n\n```ts\nimport a from "./src/a.ts"\n```',
  ]
  const { root, git, commit } = repository({
    '.gitignore': 'src/generated\nout/\n',
    'src/old.ts': '',
    'src/main.ts': '',
    'packages/ui/package.json': '{}',
    'packages/ui/.gitignore': 'cache/\n',
    'packages/ui/src/button.ts': '',
    'packages/ui/src/widgets/menu.ts': '',
    'packages/ui/AGENTS.md': 'Start at `./src/button.ts`, [the root](../../src/main.ts) or `src/main.ts:3`.',
    'AGENTS.md': lines.join('\n\n'),
  })
  git('rm', 'src/old.ts')
  commit()
  expect(await findings(root)).toEqual([])
})

test('a file that cannot be read is named, and the others are checked', async () => {
  const { root } = scratchProject({
    'AGENTS.md': 'x'.repeat(3 * 2 ** 20),
    'GEMINI.md': Buffer.from('\uFEFFSee `src/a.ts`.', 'utf16le'),
  })
  expect(await checkInstructionPaths({ root })).toMatchObject({
    stale: [{ file: 'GEMINI.md', path: 'src/a.ts' }],
    unread: [{ file: 'AGENTS.md', message: expect.stringContaining('larger than the limit') }],
  })
})
