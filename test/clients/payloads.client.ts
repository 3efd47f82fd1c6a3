import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { machineWith } from './chat'
import { claude } from './drivers/claude'
import { codex } from './drivers/codex'
import { copilot } from './drivers/copilot'
import { gemini } from './drivers/gemini'

/** Takes out what belongs to this machine or this run. Ids that were equal stay equal. */
function cleaned(text: string, root: string): string {
  const ids: string[] = []
  const numbered = (id: string) => {
    if (!ids.includes(id)) ids.push(id)
    return `00000000-0000-4000-8000-${String(ids.indexOf(id) + 1).padStart(12, '0')}`
  }
  return text
    .replaceAll(root, '{root}')
    .replace(/(?<="transcript(?:_p|P)ath":")[^"]+/g, '{home}/transcript.jsonl')
    .replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, numbered)
    .replace(/(?<="timestamp":")[^"]+/g, '2026-01-01T00:00:00.000Z')
    .replace(/(?<="duration_ms":|"timestamp":|Wall time: |PGID: )[\d.]+/g, '0')
}

test.for([claude, codex, gemini, copilot])('$id sends the payloads that npm test replays', async (driver) => {
  const machine = await machineWith(driver)
  const { root } = machine.project
  await machine.project.call('install', { target: driver.id })
  symlinkSync(join(import.meta.dirname, 'recorder.js'), join(machine.bin, 'pk'))
  await driver.approve(machine)

  await machine.chat('Retry failed payment calls with backoff', [
    driver.create(root, 'src/retry.js', 'export const tries = 1\n'),
    driver.change(root, 'src/retry.js', 'export const tries = 1', 'export const tries = 3'),
    driver.read(root, 'src/retry.js'),
    driver.shell('touch src/empty.js'),
  ])

  // Copilot runs its start hook and its first prompt hook in either order.
  const recorded = readFileSync(join(machine.home, 'payloads.jsonl'), 'utf8').replace(
    /^(.*\n)(.*"sessionStart".*\n)/,
    '$2$1',
  )
  const payloads = cleaned(recorded, root)
  await expect(payloads).toMatchFileSnapshot(`../fixtures/hook-payloads/${driver.id}.jsonl`)
})
