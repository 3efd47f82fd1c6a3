import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { summarise, type SampleResult } from '../../src-main/subjects/retrieval/benchmark'
import { hasShared, scratchProject, SHARED } from '../support/projects'
import { FIELDS } from './other-fields'

async function pooled(runs: { vault: ReturnType<typeof scratchProject>; text: string }[]) {
  const samples: SampleResult[] = []
  for (const { vault, text } of runs) {
    samples.push(...(await vault.call('benchmark', { file: 'samples.json', text, k: 3 })).samples)
  }
  const figures = summarise(samples, { minRecallAtK: 0, minPrecisionAtK: 0, maxFalsePositiveRate: 1 })
  console.info(JSON.stringify(figures))
  return figures
}

// The bar was chosen on these tasks, so this guards against a change for the worse and proves no quality.
test.skipIf(!hasShared)('keeps its figures on Node.js Best Practices in three languages', async () => {
  const figures = await pooled(
    ['en', 'zh', 'ru'].map((language) => {
      const folder = join(SHARED, 'retrieval', language)
      return { vault: scratchProject({}, folder), text: readFileSync(join(folder, 'samples.json'), 'utf8') }
    }),
  )
  expect(figures.hitAtK).toBeGreaterThanOrEqual(0.51)
  expect(figures.offeredRate).toBeGreaterThanOrEqual(0.8)
  expect(figures.falsePositiveRate).toBeLessThanOrEqual(0.12)
  expect(figures.noiseRate).toBeLessThanOrEqual(0.42)
})

test.skipIf(!hasShared)('finds far more of them once the notes have keywords and requests', async () => {
  const runs = []
  for (const language of ['en', 'zh', 'ru']) {
    const vault = scratchProject({}, join(SHARED, 'retrieval', language))
    await vault.call('curate', JSON.parse(vault.read('curation.json')))
    runs.push({ vault, text: vault.read('samples.json') })
  }
  const figures = await pooled(runs)
  expect(figures.hitAtK).toBeGreaterThanOrEqual(0.82)
  expect(figures.falsePositiveRate).toBeLessThanOrEqual(0.1)
  expect(figures.noiseRate).toBeLessThanOrEqual(0.3)
})

test('works in five-note vaults about firmware, laboratory data and games', async () => {
  const figures = await pooled(
    FIELDS.map(({ files, samples }) => ({ vault: scratchProject(files), text: JSON.stringify({ samples }) })),
  )
  expect(figures.hitAtK).toBeGreaterThanOrEqual(0.88)
  expect(figures.offeredRate).toBe(1)
  expect(figures.falsePositiveRate).toBeLessThanOrEqual(0.08)
  expect(figures.noiseRate).toBeLessThanOrEqual(0.05)
})
