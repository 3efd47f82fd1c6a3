import { defineConfig } from '@playwright/test'
import forgetClient from './support/no-client'

forgetClient()

export default defineConfig({
  testMatch: ['studio/*.spec.ts', 'faults/*.spec.ts'],
  outputDir: '../test-results/studio',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  // Windows on one display share its focus and clipboard. Virtual displays come one to a worker.
  workers: process.env.DISPLAY || process.env.WAYLAND_DISPLAY || process.platform !== 'linux' ? 1 : 2,
  // Drawing without a GPU is slow. These limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 20_000 },
})
