import vue from '@vitejs/plugin-vue'
import { build } from 'vite'

/**
 * Builds the script and style sheet that `pk graph` puts into its page, after the studio's own build.
 *
 * @param {string} root
 * @param {Record<string, unknown>} define
 * @returns {import('vite').Plugin}
 */
export function viewerBuild(root, define) {
  return {
    name: 'pk-viewer',
    apply: 'build',
    // Not alongside: the Vue plugin's cache is shared, and two builds at once mix up their scoped styles.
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
          outDir: 'out/viewer',
          reportCompressedSize: false,
          lib: {
            entry: 'src-renderer/viewer/main.ts',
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
