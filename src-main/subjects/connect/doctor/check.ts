import type { Target } from '../targets'

export interface Check {
  /** Null for what every client depends on. */
  target: Target | null
  subject: 'command' | 'server' | 'settings' | 'hook' | 'approval' | 'driver'
  /** `waiting` needs the user's approval in the client. Only `error` means that something is broken. */
  status: 'ok' | 'waiting' | 'warning' | 'error'
  message: string
}

export type Finding = Pick<Check, 'status' | 'message'>
