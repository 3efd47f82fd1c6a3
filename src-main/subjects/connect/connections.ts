import { PkError } from '../../base/errors'
import { isSameValue } from '../../base/text/same-value'
import { CLIENTS, hooksOf, type ClientId } from '../../clients/clients'
import { Draft } from '../../project/changes/draft'
import type { Context } from '../define'
import { connectedEvents, isKeptOutOfGit, outdatedEvents } from './client'
import { configuredServer, serverEntry } from './client-parts'
import { gitState } from './git'
import { Setup } from './setup'
import { TARGETS, type Target } from './targets'

export interface Connection {
  target: Target
  state: 'none' | 'partial' | 'connected' | 'unreadable'
  /** For a client, `server` and the names of events. For git, `hook` and `driver`. */
  missing: string[]
  /** The events that an older `pk` set up for edits alone. Absent when there are none. */
  outdated?: string[]
  /** It was installed with `--personal`, or for git with `--stage`. */
  hasOption: boolean
  hasCustomServer?: boolean
  /** For git: it was installed with `--check`. */
  checksStagedLines?: boolean
  /** Why its files cannot be read. */
  failure?: string
}

/** What the project's files and this clone say. Runs nothing but git. */
export async function connections({ project: { root, layout } }: Context): Promise<{ connections: Connection[] }> {
  const setup = new Setup(root, new Draft(root))
  const found = await Promise.all(
    TARGETS.map(async (target): Promise<Connection> => {
      try {
        return target === 'git' ? await gitConnection(setup, !!layout.memory) : await clientConnection(setup, target)
      } catch (error) {
        if (!(error instanceof PkError)) throw error
        const failure = error.place.line ? `${error.message} See line ${error.place.line}.` : error.message
        return { target, state: 'unreadable', missing: [], hasOption: false, failure }
      }
    }),
  )
  return { connections: found }
}

async function gitConnection(setup: Setup, hasMemory: boolean): Promise<Connection> {
  const found = await gitState(setup)
  if (found?.check && !hasMemory) {
    return { target: 'git', state: 'connected', missing: [], hasOption: false, checksStagedLines: true }
  }
  const missing = (['hook', 'driver'] as const).filter((half) => !found?.[half])
  const state = missing.length === 0 ? 'connected' : missing.length === 1 || found?.check ? 'partial' : 'none'
  return {
    target: 'git',
    state,
    missing,
    hasOption: found?.stage ?? false,
    ...(found?.check && { checksStagedLines: true }),
  }
}

async function clientConnection(setup: Setup, client: ClientId): Promise<Connection> {
  const events = connectedEvents(setup, client)
  const { mcp } = CLIENTS[client].files
  const server = configuredServer(mcp, setup.projectFile(mcp).read() ?? '', client)
  const absent = hooksOf(client).flatMap(({ event }) => (events.includes(event) ? [] : event))
  const missing = server === undefined ? ['server', ...absent] : absent
  const outdated = outdatedEvents(setup, client)
  return {
    target: client,
    state: events.length === 0 ? 'none' : missing.length > 0 ? 'partial' : 'connected',
    missing,
    ...(outdated.length > 0 && { outdated }),
    hasOption: events.length > 0 && (await isKeptOutOfGit(setup, client)),
    hasCustomServer: server !== undefined && !isSameValue(server, serverEntry(client)),
  }
}
