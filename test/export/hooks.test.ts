import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { call } from '../../src-main/operations/dispatch'
import type { ToolCall } from '../../src-main/subjects/hooks/tool-call'
import { note, profile, scratchProject } from '../support/projects'

const cents = (title: string) => note('rule', 'rule-cents', { title, applies_when: { path_prefixes: ['src/money'] } })

test.each(['claude', 'codex', 'cursor', 'copilot'] as const)(
  'a hook gives %s an exported rule only as a reminder, or when the export is stale',
  async (client) => {
    vi.stubEnv('PK_OWNER_PID', String(process.ppid))
    onTestFinished(() => void vi.unstubAllEnvs())
    const shop = scratchProject({
      ...profile(),
      ...cents('Keep whole cents'),
      ...note('rule', 'rule-pnpm', { title: 'Use pnpm', applies_when: { commands: ['npm install'] } }),
      'src/money/add.ts': '',
    })
    await shop.call('export', { clients: [client] })
    const told = async (tool: Partial<ToolCall>) => {
      shop.project.markStale()
      const input = { client, id: 'chat', tool: { reads: [], edits: [], shell: null, ...tool } }
      return (await call(shop.project, 'hookAfterTool', input, { face: 'hook' })).context ?? ''
    }
    const reads = [join(shop.root, 'src/money/add.ts')]

    expect(await told({ reads })).toBe('')
    expect(await told({ shell: { command: 'npm install x', cwd: shop.root } })).toMatch(/^(?=[^]*reminder)[^]*Use pnpm/)
    shop.write(cents('Keep whole pennies'))
    expect(await told({ reads })).toContain('Keep whole pennies')
  },
)
