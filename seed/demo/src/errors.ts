export type ErrorCode = 'sold-out' | 'hold-expired' | 'bad-signature' | 'upstream-unavailable' | 'upstream-refused'

export class AppError extends Error {
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string) {
    super(message)
    this.code = code
  }
}
