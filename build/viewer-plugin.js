import vue from '@vitejs/plugin-vue'
import { build } from 'vite'

/**
 * Builds the script and style sheet that `pk graph` puts into its page, after the studio's own build.
 *
 * @param {string} root The studio's own: scope ids derive from it, and the Vue plugin caches them across builds.
 * @param {Record<string, unknown>} define
 * @returns {import('vite').Plugin}
 */
export function viewerBuild(root, define) {
  return {
    name: 'pk-viewer',
    apply: 'build',

    async writeBundle() {
      await build({
        configFile: false,
        root,
        logLevel: 'warn',
        plugins: [vue()],
        define: { ...define, 'process.env.NODE_ENV': '"production"' },
        // A page opened from disk can start no module worker.
        worker: { format: 'iife' },
        build: {
          outDir: '../out/viewer',
          emptyOutDir: true,
          reportCompressedSize: false,
          lib: {
            entry: 'viewer/main.ts',
            formats: ['iife'],
            name: 'viewer',
            fileName: () => 'viewer.js',
            cssFileName: 'viewer',
          },
          rolldownOptions: { checks: { eval: false } },
        },
      })
    },
  }
}
