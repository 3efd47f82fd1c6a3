import { join } from 'node:path'

export async function findElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  return override ? join(override, 'electron') : (await import('electron')).default
}
