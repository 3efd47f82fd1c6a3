import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  root: resolve(import.meta.dirname, '../..'),
  test: {
    include: ['test/clients/*.client.ts'],
    globalSetup: ['test/support/scratch-cache.ts', 'test/support/no-client.ts'],
    // A hook that misses its deadline on a crowded machine stays silent, which would read as a failure.
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 300_000,
    expect: { poll: { timeout: 15_000 } },
  },
})
