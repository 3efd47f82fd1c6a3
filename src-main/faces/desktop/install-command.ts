import { execFile } from 'node:child_process'
import { lstatSync, readlinkSync } from 'node:fs'
import { mkdir, rename, symlink } from 'node:fs/promises'
import { homedir } from 'node:os'
import { delimiter, dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { causeOf, PkError, systemCode } from '../../base/errors'
import { isInside } from '../../base/files/paths'
import { temporaryPath } from '../../base/files/write'
import type { InstalledCommand } from '../../studio/contract'

const run = promisify(execFile)

const SCRIPT_OF_ANY_COPY = /\/resources\/bin\/pk$/i
const MAC_COMMAND_FOLDER = '/usr/local/bin'
const LINK_AS_ADMINISTRATOR = `on run {source, folderPath}
  set folderWord to quoted form of folderPath
  do shell script "mkdir -p " & folderWord & " && ln -sf " & quoted form of source & " " & folderWord with administrator privileges
end run`
// Through the registry, because .NET's own setter would expand every %NAME% in the user's Path for good.
// Removing a variable that does not exist tells running programs that the environment changed.
const ADD_TO_USER_PATH = `$ErrorActionPreference = 'Stop'
$key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
$folders = @($key.GetValue('Path', '', 'DoNotExpandEnvironmentNames') -split ';' -ne '')
if ($folders -notcontains $env:PK_FOLDER) { $key.SetValue('Path', ($folders + $env:PK_FOLDER) -join ';', 'ExpandString') }
[Environment]::SetEnvironmentVariable('PK_FOLDER', $null, 'User')`

/** Never replaces a `pk` that something else installed. */
function requireOursOrFree(link: string): void {
  const found = lstatSync(link, { throwIfNoEntry: false })
  if (!found || (found.isSymbolicLink() && SCRIPT_OF_ANY_COPY.test(readlinkSync(link)))) return
  throw new PkError('refused', `${link} exists and is not this app's. Remove it, then try again.`)
}

async function placeLink(script: string, link: string): Promise<void> {
  const temporary = temporaryPath(link)
  await mkdir(dirname(link), { recursive: true })
  await symlink(script, temporary)
  await rename(temporary, link)
}

/** An AppImage's files exist only while it runs, so its `pk` needs a copy of them. Returns the lasting resources. */
async function outliveAppImage(resources: string): Promise<string> {
  const { APPIMAGE, APPDIR, XDG_DATA_HOME } = process.env
  // A terminal that is itself an AppImage passes both variables on.
  if (!APPIMAGE || !APPDIR || !isInside(APPDIR, resources)) return resources
  const copy = join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'pk-studio/app')
  const partial = `${copy}.partial`
  await mkdir(dirname(copy), { recursive: true })
  // Electron's file functions would take app.asar for a folder.
  await run('rm', ['-rf', partial])
  await run('cp', ['-RP', dirname(resources), partial])
  await symlink(APPIMAGE, join(partial, 'AppImage'))
  await run('rm', ['-rf', copy])
  await rename(partial, copy)
  return join(copy, 'resources')
}

async function installOnLinux(resources: string): Promise<InstalledCommand> {
  const folder = join(homedir(), '.local/bin')
  const link = join(folder, 'pk')
  requireOursOrFree(link)
  await placeLink(join(await outliveAppImage(resources), 'bin/pk'), link)
  return { folder, onPath: (process.env.PATH ?? '').split(delimiter).some((entry) => resolve(entry) === folder) }
}

async function installOnMac(resources: string): Promise<InstalledCommand> {
  if (!resources.includes('/Applications/')) {
    throw new PkError('refused', 'Move PK Studio to the Applications folder and open it there, then try again.')
  }
  const script = join(resources, 'bin/pk')
  const link = join(MAC_COMMAND_FOLDER, 'pk')
  requireOursOrFree(link)
  await placeLink(script, link).catch((error: unknown) => {
    if (systemCode(error) !== 'EACCES') throw error
    return run('osascript', ['-e', LINK_AS_ADMINISTRATOR, script, MAC_COMMAND_FOLDER])
  })
  return { folder: MAC_COMMAND_FOLDER, onPath: true }
}

async function installOnWindows(resources: string): Promise<InstalledCommand> {
  const folder = join(resources, 'bin')
  const options = { env: { ...process.env, PK_FOLDER: folder }, windowsHide: true }
  await run('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', ADD_TO_USER_PATH], options)
  return { folder, onPath: true }
}

/** Puts the `pk` in the packaged app's resources on the user's PATH. */
export async function installCommand(resources: string): Promise<InstalledCommand> {
  try {
    if (process.platform === 'win32') return await installOnWindows(resources)
    return await (process.platform === 'darwin' ? installOnMac : installOnLinux)(resources)
  } catch (error) {
    if (error instanceof PkError) throw error
    const said = (error as { stderr?: string }).stderr?.trim()
    throw new PkError('io', `The pk command could not be installed: ${said || causeOf(error)}`)
  }
}
