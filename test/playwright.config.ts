import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'studio',
  testMatch: '*.spec.ts',
  outputDir: '../test-results/studio',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // Windows share one display, with its focus and clipboard.
  workers: 1,
  // Drawing without a GPU is slow. These limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 20_000 },
})
