import { expect, test } from 'vitest'
import { newSessionFile } from '../../src-main/subjects/sessions/live/session-file'
import { whoseSession, type Caller } from '../../src-main/subjects/sessions/live/whose-session'

const at = (hour: number) => new Date(Date.UTC(2026, 0, 1, hour))
const me = { pid: 1, started: 'then', host: 'here' }
const file = (id: string, hour: number, more = {}) => ({
  ...newSessionFile(id, at(0).toISOString()),
  heartbeat: at(hour).toISOString(),
  ...more,
})

const mine = file('mine', 11, { owner: me })
const mineBeforeLaunch = file('earlier', 9, { owner: me })
const theirs = file('theirs', 11, { owner: { ...me, pid: 2 } })
const ownerless = file('ownerless', 11, { agent: 'codex' })
const silent = file('silent', 1)
const closed = file('closed', 11, { owner: me, closed: at(11).toISOString() })

const NEW = 'a new session'
const SEVERAL = 'an error that lists the sessions'
const HASHED = expect.stringMatching(/^codex-\w+$/)

type Facts = { statedId?: string; sent?: string; owner?: typeof me; env?: Record<string, string>; lastId?: string }

// The answers are for: pk session start, pk session note or end, a hook, the MCP server.
const CASES: [string, Facts, ReturnType<typeof file>[], unknown[]][] = [
  ['nothing is open', { owner: me }, [], [NEW, NEW, NEW, NEW]],
  ['a stated id outranks all else', { statedId: 's', sent: 't', owner: me }, [mine], ['s', 's', 's', 's']],
  ["the client's id outranks its process", { sent: 't', owner: me }, [mine], ['mine', 'mine', 't', 't']],
  ["the client's id is no file name", { sent: '../t' }, [], [NEW, NEW, HASHED, HASHED]],
  ['the process has a session', { owner: me }, [mine, theirs], ['mine', 'mine', 'mine', 'mine']],
  ["only another process's is open", { owner: me }, [theirs, closed], [NEW, NEW, NEW, NEW]],
  ['a pid was used again', { owner: { ...me, started: 'later' } }, [mine], [NEW, NEW, NEW, NEW]],
  ['the process has two', { owner: me }, [mineBeforeLaunch, mine], ['mine', SEVERAL, 'mine', 'mine']],
  ['one has no owner', { owner: me }, [theirs, ownerless], [NEW, 'ownerless', 'ownerless', 'ownerless']],
  ['the one without an owner is silent', { owner: me }, [silent], [NEW, 'silent', NEW, NEW]],
  ['two have no owner', {}, [ownerless, file('second', 11)], [NEW, SEVERAL, 'ownerless', NEW]],
  ['the caller has no process', {}, [theirs], [NEW, 'theirs', NEW, NEW]],
  ['a sandbox names it', { env: { CODEX_THREAD_ID: 'mine' } }, [mine, theirs], ['mine', 'mine', NEW, NEW]],
  [
    'it was named at launch',
    { owner: me, env: { CLAUDE_CODE_SESSION_ID: 'l' } },
    [mineBeforeLaunch],
    ['earlier', 'earlier', 'earlier', 'l'],
  ],
  [
    'the last call outranks the launch',
    { lastId: 'last', env: { CLAUDE_CODE_SESSION_ID: 'l' } },
    [],
    [NEW, NEW, NEW, 'last'],
  ],
  ['activity outranks the last call', { owner: me, lastId: 'last' }, [mine], ['mine', 'mine', 'mine', 'mine']],
]

test.each(CASES)('whose session it is when %s', (_name, { sent, env = {}, ...facts }, files, expected) => {
  const callers: Caller[] = [
    { via: 'start', env, ...facts },
    { via: 'command', env, ...facts },
    { via: 'hook', client: 'codex', sentId: sent, ...facts },
    { via: 'server', env, meta: { sessionId: sent }, startedAt: at(10), now: at(12), ...facts },
  ]
  const answers = callers.map((caller) => {
    try {
      return whoseSession(caller, () => files) ?? NEW
    } catch (error) {
      return String(error).includes(files.map(({ id }) => id).join(', ')) ? SEVERAL : error
    }
  })
  expect(answers).toEqual(expected)
})
