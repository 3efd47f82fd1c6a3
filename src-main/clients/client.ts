import type { HookLine } from './hook-lines'

/** What an event means to `pk`, whatever its client calls it. */
export type HookKind =
  | 'start'
  | 'subagent-start'
  | 'prompt'
  | 'before-tool'
  | 'after-tool'
  | 'tool-failed'
  | 'compact'
  | 'turn-end'
  | 'session-end'

/** The client's names for the tools that `pk` has something to say about. */
export interface Tools {
  read: readonly string[]
  edit: readonly string[]
  shell: readonly string[]
  /** Runs a subagent to its end. Only for a client whose hooks do not say which agent calls a tool. */
  delegate: readonly string[]
}

/** What a file of the project gives a client. */
export type Role = 'mcp' | 'hooks' | 'instructions'

/**
 * All that `pk` knows about one agent client. No field is optional, so the compiler lists what a new client lacks:
 * null or an empty list says that the client has no such thing.
 */
export interface Client {
  name: string
  files: ConfigFiles
  hooks: HookSupport
  subagents: Subagents
  mcp: McpSupport
  identity: Identity
  instructions: Instructions
  export: ExportFormat
  /** For `pk curate --run`. Null when `pk` knows no way to run it without tools. */
  headless: Headless | null
  /** For `pk doctor`. Null when `pk` cannot read what the client has recorded. */
  approvals: ((machine: Machine, hooks: InstalledHook[]) => Approvals) | null
}

/** Where `pk install` writes, relative to the project. */
export interface ConfigFiles extends Record<Role, string> {
  /** Files that hold one person's settings, for `--personal`. */
  personal: Record<Role, string | null>
  /** Used in place of `instructions` when only it exists. */
  otherInstructions: string | null
}

export interface HookSupport {
  /**
   * The client's own event names. `compact` is only for a client that sends no start event after a compaction, and
   * `tool-failed` for one that sends no `after-tool` for a command that fails.
   */
  events: Record<HookKind, string | null>
  /** The tool hooks match only these. */
  tools: Tools
  /** Whether it can put a tool call to its user when a hook says so. With nobody there, a question is a refusal. */
  canAsk(run: { env: Record<string, string | undefined>; permissionMode: unknown }): boolean
  /** Whether its model gets the text of a hook that runs before a tool and refuses nothing. */
  readsContextBeforeTool: boolean
  /** The tags around text that it passes to the prompt hook, though no person typed it. */
  noticeTags: readonly string[]
  /** What version 0.1.0 installed. Its one matcher, after a tool, named only edits. */
  firstInstalled: { events: readonly string[]; matcher: string }
  line: HookLine
  /** What runs the line. `user` is the user's own shell, and `git-bash` gives way to PowerShell where Git has none. */
  shell: { posix: 'sh' | 'bash' | 'user'; windows: 'git-bash' | 'powershell' }
  /** Where its hooks or commands do not work, and `pk` can do nothing about it. */
  limit: string | null
  /** Top-level keys that the hooks file must have. */
  fileHeader: Record<string, number | string>
  /** One item of the list under `hooks.<event>`. */
  entry(hook: InstalledHook): object
  /** It also runs the hooks installed for another client. */
  borrows: {
    from: Client
    /** Only this key of the payload tells the two apart. */
    payloadKey: string
    /** For a payload that names its event as the other client does. Null when the usual answers serve. */
    answers: AnswerDialect | null
  } | null
  /** It runs a hook only while the user trusts a hash of its definition, so a changed hook must be trusted again. */
  trustsEachHook: boolean
  answers: AnswerDialect
}

export interface Subagents {
  /** Whether one of this type has the instruction files that the main agent has. */
  loadInstructions(type: string | undefined): boolean
  /** The answer that adds text to the task in a call of its `delegate` tool. Null where that cannot be done. */
  addToTask(input: Record<string, unknown>): ((text: string) => object) | null
}

/** The JSON that a hook prints. */
export interface AnswerDialect {
  /** Gives `text` to the model, and `line` to the user where the client can show it. */
  context(answer: { event: string; text: string; line: string | undefined }): object
  /** Only a line for the user. Null when it shows none. */
  line: ((line: string) => object) | null
  /** Keeps the turn going, with this request. */
  ask(request: string): object
  /** Stops a tool call, and gives the model the reason. */
  refusal(reason: string): object
  /** Puts a tool call to the user. Used only where `canAsk` holds. */
  question(reason: string): object
}

export interface InstalledHook {
  kind: HookKind
  event: string
  matcher?: string
  timeoutSeconds: number
  command: string
  /** For a client that takes a second line for Windows. */
  powerShellCommand: string
}

export interface McpSupport {
  /** The whole names that it gives in a handshake. */
  announcedAs: readonly string[]
  /** The key under which its settings list servers. */
  serversKey: string
  /** What a server's entry needs beside the command and its arguments. */
  entryFields: Record<string, string>
  /** The command with which one person adds the server without changing the project's files. */
  addCommand: string | null
}

/** How `pk` recognises the client's process and its session. */
export interface Identity {
  /** Any of these on the PATH says that it is installed. */
  programs: readonly string[]
  /** Session files store this name, so it must not change. */
  processName: string
  /** For installs whose program is named after its version or its entry file. */
  processPath: RegExp | null
  /** Any of these says that its agent runs the command, even where the process cannot be seen. */
  shellVariables: readonly ShellVariable[]
  /** The variable that names the session in commands that the agent runs, where a sandbox hides the process. */
  shellSessionVariable: string | null
  /** The variable that names the session when the client starts an MCP server. */
  serverSessionVariable: string | null
  /** The key of `_meta` that names the session in each MCP call. */
  metaSessionKey: string | null
  /** The variable in which it tells a hook or a server the folders that it was opened in. */
  projectVariable: string | null
}

export interface ShellVariable {
  name: string
  /** Beside one of these it proves nothing, because an editor also sets it in the user's own terminal. */
  unless?: readonly string[]
}

export interface Instructions {
  /** Matches the last segments of the path of any of its instruction files, at any depth. */
  pattern: RegExp
  /** Instruction files inside this folder speak about the folder above it. */
  folder: string | null
  /** What a listing of source files leaves out: hidden folders, and personal files that git ignores. */
  unlisted: { files: readonly string[]; folders: readonly string[] }
  /** The files that it loads by itself when started at the root. They need not exist. */
  loads(project: InstructionReader): string[]
  /** Main instruction files that it loads beside its own, which therefore need no pointer. */
  alsoReads: readonly string[]
  /** How many levels of `@path` imports it expands. */
  importDepth: number
  /** Imports that only its CLI expands. They spare a delivery there, but no file that `pk` writes may rest on them. */
  cliImports: { depth: number; from: readonly string[] } | null
  /** How much of a file it reads. */
  maxBytes: number | null
  /** A file that, when it has text, is read in place of the one that `pk install` writes. */
  overriddenBy: string | null
  /** By path: the front matter without which that file is not loaded for every request. */
  headers: Record<string, string>
}

/** What decides which text a program has in its context by itself. */
export type Loading = Pick<Instructions, 'loads' | 'importDepth' | 'cliImports' | 'maxBytes'>

/** Where `pk export` writes notes for it. */
export interface ExportFormat {
  to: RuleFiles | SharedFile
  /** Other clients' folders of rule files that it loads too, each file within its scope. */
  alsoLoads: readonly string[]
  /** The names of the files that it loads in any folder where it works. */
  nested: readonly string[]
}

/** A file for each note. */
export interface RuleFiles {
  kind: 'files'
  folder: string
  ending: string
  /** The front matter. The globs hold no comma, quote or space, and none means everywhere. */
  header(globs: readonly string[]): string
  /** How long its makers advise a rule file to be, at most. */
  advisedLines: number | null
}

/** A block in a file that people write too, for a client that cannot scope a rule by glob. */
export interface SharedFile {
  kind: 'block'
  file(project: InstructionReader): string
  /** Files that are read only while that one does not exist. */
  hides(project: InstructionReader): string[]
}

/** Paths are relative to the project. */
export interface InstructionReader {
  /** Undefined for a file that is missing or unreadable. */
  text(file: string): string | undefined
  /** The rule files under `folder` that always apply, or that the files in hand switch on. */
  rules(folder: string, ending: string): string[]
}

/**
 * How to have its model answer one prompt, with no tools, hooks or MCP servers. It runs in an empty folder, reads the
 * prompt from standard input, and prints only the answer on standard output.
 */
export interface Headless extends HeadlessOptions {
  program: string
  env: Record<string, string>
  /** For what it can switch off only by name: commands that print JSON, each with the options that follow from that. */
  inquiries: readonly {
    args: readonly string[]
    options(printed: unknown, absolute: (file: string) => string): HeadlessOptions
  }[]
  /** The command with which a person logs in. */
  login: string
}

export interface HeadlessOptions {
  args: readonly string[]
  /** Settings for which it has no flag, by their path in the folder where it runs. */
  files: Record<string, object>
}

/** What an approval check may read. It is passed in, because this folder also runs without Node. */
export interface Machine {
  root: string
  /** The project's folder in the main worktree, and that worktree's top. Both are `root` outside git. */
  main: string
  mainTop: string
  home: string
  env: Record<string, string | undefined>
  isWindows: boolean
  /** A parsed JSON or TOML file. Undefined when it cannot be read. */
  settings: (...path: string[]) => unknown
  join: (...path: string[]) => string
  dirname: (path: string) => string
  isInside: (folder: string, path: string) => boolean
  /** Undefined when the links cannot be followed. */
  realPath: (path: string) => string | undefined
  sha256: (text: string) => string
}

export interface Approvals {
  /** What the user has yet to do in the client. */
  waiting: string[]
  /** The user's own settings list the server, as they must after some personal installs. */
  hasOwnServer: boolean
}
