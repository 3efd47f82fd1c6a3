import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type UserConfig } from 'electron-vite'
import { startupChunks, startupScripts, withoutUnusedYaml } from './build/startup-plugin.js'
import { viewerBuild } from './build/viewer-plugin.js'
import { workerNotices } from './build/worker-notices-plugin.js'

const fromRoot = (path: string): string => resolve(import.meta.dirname, path)

// gray-matter holds an `eval` for JavaScript front matter, which we turn off. ESLint forbids one of our own.
const checks = { eval: false }

/**
 * Names the index, the cached passages and the hooks' digest, so that a change to the code that fills them never meets an older cache.
 * The order of imports keeps that code within these folders.
 */
function indexBuild(): string {
  const hash = createHash('sha256').update(readFileSync(fromRoot('package.json')))
  for (const folder of [
    'src-main/base',
    'src-main/notes',
    'src-main/clients',
    'src-main/project',
    'src-main/subjects/instructions',
    'src-main/subjects/rules',
    'src-main/subjects/checks',
    'src-main/subjects/hooks',
  ]) {
    const names = readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' }).sort()
    for (const name of names.filter((file) => file.endsWith('.ts')))
      hash.update(readFileSync(fromRoot(`${folder}/${name}`)))
  }
  return hash.digest('hex').slice(0, 10)
}

const INDEX_BUILD = indexBuild()

// The bundles hold other people's code, whose licences ask that their notices travel with it.
const license = { fileName: 'THIRD-PARTY-LICENSES.md' }

const main: UserConfig['main'] = {
  plugins: [withoutUnusedYaml, startupScripts],
  define: { INDEX_BUILD: JSON.stringify(INDEX_BUILD) },
  build: {
    // `pk` runs this bundle on plain Node, which may be older than Electron's.
    target: 'node22.12',
    license,
    rolldownOptions: {
      input: {
        desktop: fromRoot('src-main/faces/desktop/main.ts'),
        'engine-worker': fromRoot('src-main/studio/engine-worker.ts'),
        [`index-worker-${INDEX_BUILD}`]: fromRoot('src-main/project/index/index-worker.ts'),
        'startup-code': fromRoot('src-main/base/startup-code.ts'),
        cli: fromRoot('src-main/faces/cli/main.ts'),
      },
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: { groups: startupChunks() } },
      checks,
    },
  },
}

const preload: UserConfig['preload'] = {
  build: {
    // A sandboxed preload can be neither a module nor more than one file.
    externalizeDeps: false,
    rolldownOptions: {
      input: { index: fromRoot('src-preload/index.ts') },
      output: { format: 'cjs', entryFileNames: '[name].cjs' },
    },
  },
}

const vueFeatures = { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false }

const renderer: UserConfig['renderer'] = {
  root: fromRoot('src-renderer'),
  plugins: [withoutUnusedYaml, vue(), viewerBuild(fromRoot('src-renderer'), vueFeatures)],
  worker: { format: 'es', plugins: () => [workerNotices()] },
  define: vueFeatures,
  build: {
    minify: true,
    license,
    // The content security policy allows no data: URLs for fonts or scripts.
    assetsInlineLimit: 0,
    // The bundle is read from disk, so its size costs no download.
    chunkSizeWarningLimit: 4096,
    rolldownOptions: { input: fromRoot('src-renderer/index.html'), checks },
  },
}

export default defineConfig(({ mode }) => (mode === 'main-only' ? { main } : { main, preload, renderer }))
