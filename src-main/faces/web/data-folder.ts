import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { productName } from '../../../package.json'

/** Where Electron keeps the desktop studio's data, so that both faces share one copy of the sample project. */
export function dataFolder(): string {
  const { PK_USER_DATA_DIR, APPDATA, XDG_CONFIG_HOME } = process.env
  if (PK_USER_DATA_DIR) return resolve(PK_USER_DATA_DIR)
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', productName)
  return join((process.platform === 'win32' ? APPDATA : XDG_CONFIG_HOME) || join(homedir(), '.config'), productName)
}
