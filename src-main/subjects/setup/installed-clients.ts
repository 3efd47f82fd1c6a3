import { findProgram } from '../../base/files/find-program'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../clients/clients'
import type { Context } from '../define'

const ENDINGS = process.platform === 'win32' ? ['.exe', '.cmd'] : ['']

/** Looks for their programs, and runs none. */
export function installedClients({ project }: Pick<Context, 'project'>): { installed: ClientId[] } {
  const isInstalled = (client: ClientId): boolean => {
    const names = CLIENTS[client].identity.programs.flatMap((program) => ENDINGS.map((ending) => program + ending))
    return findProgram(names, project.root, process.env.PATH ?? '') !== undefined
  }
  return { installed: CLIENT_IDS.filter(isInstalled) }
}
