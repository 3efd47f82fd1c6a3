import { createHash } from 'node:crypto'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { parse as parseJson } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'
import { isInside, realPathSoFar } from '../../../base/files/paths'
import { readBytes } from '../../../base/files/read'
import { unlessUnreadable } from '../../../base/files/unreadable'
import type { Repository } from '../../../base/git/repository'
import { decodeText } from '../../../base/text/encoding'
import type { Approvals, Machine } from '../../../clients/client'
import { CLIENTS, hooksOf, type ClientId } from '../../../clients/clients'

/** Reads, and never writes, what the client has recorded. Undefined for a client whose records are not known. */
export function approvalsOf(client: ClientId, root: string, repository: Repository | undefined): Approvals | undefined {
  const mainTop = repository && basename(repository.common) === '.git' ? dirname(repository.common) : undefined
  const machine: Machine = {
    root,
    main: mainTop ? resolve(mainTop, repository?.prefix ?? '') : root,
    mainTop: mainTop ?? root,
    home: homedir(),
    env: process.env,
    isWindows: process.platform === 'win32',
    settings,
    join,
    dirname,
    isInside,
    realPath: (path) => unlessUnreadable(() => realPathSoFar(path)),
    sha256: (text) => createHash('sha256').update(text).digest('hex'),
  }
  return CLIENTS[client].approvals?.(machine, hooksOf(client))
}

function settings(...path: string[]): unknown {
  const parse = path.at(-1)?.endsWith('.toml') ? parseToml : parseJson
  return unlessUnreadable((): unknown => parse(decodeText(readBytes(join(...path), join(...path)) ?? Buffer.of()).text))
}
