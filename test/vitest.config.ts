import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/scratch-cache.ts', 'test/support/no-client.ts'],
    exclude: ['test/fixtures/**'],
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
    // Tests start real processes, on machines that may be busy. These limits only catch a hang.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
})
