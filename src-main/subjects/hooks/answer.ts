/** What a hook has to say. Often nothing. */
export interface HookAnswer {
  /** For the model. */
  context?: string
  /** For the user, where the client can show it. */
  line?: string
  /** Keeps the turn going, with this request. */
  ask?: string
  /** Stops the tool call before it runs. The model is given this reason. */
  refusal?: string
  /** Has the client put the tool call to its user, with this reason. Only for a client that can. */
  question?: string
  /** The index needs more time than a hook has. */
  cold?: boolean
}
