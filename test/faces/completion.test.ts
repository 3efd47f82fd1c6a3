import { spawnSync } from 'node:child_process'
import { describe, expect, test } from 'vitest'
import { note, PK_BIN, scratchProject } from '../support/projects'

const NOTES = { ...note('rule', 'rule-缓存'), ...note('rule', 'rule-retry'), ...note('option', 'option-queue') }

describe('completion', () => {
  test.each([
    [['pre'], ['preflight']],
    [['-C', 'status', 'memory', 'r'], ['rotate']],
    [['bundle', '--bu'], ['--budget']],
    [['lint', '--d'], ['--dry-run']],
    [
      ['install', 'co'],
      ['codex', 'copilot'],
    ],
    [
      ['show', 'rule'],
      ['rule-retry', 'rule-缓存'],
    ],
    [['verify', '--reason', 'still so', 'o'], ['option-queue']],
    [['supersede', 'rule-retry', 'o'], ['option-queue']],
    [['bundle', '--pin', 'o'], ['option-queue']],
    [['rename', 'rule-retry', ''], []],
    [['preflight', '--file', ''], []],
  ])('%j gives %j', (words, expected) => {
    const { candidates } = scratchProject(NOTES)
      .pk('--json', 'completion', 'words', '--', ...words)
      .json()
    expect(candidates.map(({ word }) => word).sort()).toEqual(expected)
  })

  test('works in bash, where the typed words stay text', () => {
    const { root, exists } = scratchProject(NOTES)
    const script = `pk() { "$NODE" "$PK" "$@"; }
      eval "$(pk completion bash)"
      COMP_WORDS=(pk bundle '$(touch ran)' --pin rule-r) COMP_CWORD=4
      _pk
      echo "\${COMPREPLY[@]}"`
    const env = { ...process.env, NODE: process.execPath, PK: PK_BIN }
    const { stdout } = spawnSync('bash', ['-c', script], { cwd: root, env, encoding: 'utf8' })
    expect([stdout, exists('ran')]).toEqual(['rule-retry\n', false])
  })

  test('names the shells that it knows', () => {
    expect(scratchProject().pk('completion', 'csh')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('bash, zsh, fish'),
    })
  })
})
