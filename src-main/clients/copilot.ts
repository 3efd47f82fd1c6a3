import { entriesOf, valueAt } from '../base/text/value-at'
import { claude } from './claude'
import type { AnswerDialect, Client } from './client'
import { CLAUDE_ANSWERS } from './common'
import { posixLine } from './hook-lines'
import { VS_CODE } from './vs-code'

const INSTRUCTIONS = '.github/copilot-instructions.md'
const PERSONAL_RULE = '.github/instructions/pk.instructions.md'
const ALSO_READS = ['AGENTS.md', 'CLAUDE.md']

const ANSWERS: AnswerDialect = {
  ...CLAUDE_ANSWERS,
  context: ({ text }) => ({ additionalContext: text }),
  refusal: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
  question: (reason) => ({ permissionDecision: 'ask', permissionDecisionReason: reason }),
}

/** The CLI, running Claude Code's hooks, and VS Code send the same payloads. Each ignores the other's half. */
const ANSWERS_FOR_BOTH: AnswerDialect = {
  context: (answer) => ({ ...ANSWERS.context(answer), ...VS_CODE.answers.context(answer) }),
  line: VS_CODE.answers.line,
  ask: (request) => ({ ...ANSWERS.ask(request), ...VS_CODE.answers.ask(request) }),
  refusal: (reason) => ({ ...ANSWERS.refusal(reason), ...VS_CODE.answers.refusal(reason) }),
  question: (reason) => ({ ...ANSWERS.question(reason), ...VS_CODE.answers.question(reason) }),
}

export const copilot: Client = {
  name: 'GitHub Copilot',
  files: {
    mcp: '.mcp.json',
    hooks: '.github/hooks/pk.json',
    instructions: INSTRUCTIONS,
    otherInstructions: null,
    personal: { mcp: null, hooks: null, instructions: PERSONAL_RULE },
  },
  hooks: {
    events: {
      start: 'sessionStart',
      'subagent-start': 'subagentStart',
      prompt: 'userPromptSubmitted',
      'before-tool': 'preToolUse',
      'after-tool': 'postToolUse',
      'tool-failed': null,
      compact: 'preCompact',
      'turn-end': 'agentStop',
      'session-end': 'sessionEnd',
    },
    tools: {
      read: ['view'],
      edit: ['create', 'edit', 'apply_patch', 'str_replace_editor'],
      shell: ['bash', 'powershell'],
      delegate: [],
    },
    // It has such an answer, but nothing tells a hook whether anyone is there to hear it.
    canAsk: () => false,
    readsContextBeforeTool: true,
    noticeTags: ['system_notification'],
    firstInstalled: {
      events: ['sessionStart', 'postToolUse', 'agentStop', 'sessionEnd'],
      matcher: 'create|edit|apply_patch|str_replace_editor',
    },
    line: posixLine,
    shell: { posix: 'bash', windows: 'powershell' },
    limit: 'Its cloud agent has no pk, unless .github/workflows/copilot-setup-steps.yml installs it.',
    fileHeader: { version: 1 },
    entry: ({ matcher, command, powerShellCommand, timeoutSeconds }) => ({
      ...(matcher && { matcher }),
      type: 'command',
      bash: command,
      powershell: powerShellCommand,
      timeoutSec: timeoutSeconds,
    }),
    borrows: { from: claude, payloadKey: 'timestamp', answers: ANSWERS_FOR_BOTH },
    trustsEachHook: false,
    answers: ANSWERS,
  },
  subagents: { loadInstructions: (type) => type === 'general-purpose', addToTask: () => null },
  mcp: {
    announcedAs: ['github-copilot-developer', 'copilot-cli'],
    serversKey: 'mcpServers',
    entryFields: { type: 'stdio' },
    addCommand: null,
  },
  identity: {
    programs: ['copilot'],
    processName: 'copilot',
    processPath: null,
    shellVariables: [{ name: 'COPILOT_CLI' }, { name: 'COPILOT_AGENT' }, { name: 'COPILOT_AGENT_SESSION_ID' }],
    shellSessionVariable: null,
    serverSessionVariable: null,
    metaSessionKey: null,
    projectVariable: 'COPILOT_PROJECT_DIR',
  },
  instructions: {
    pattern: /\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md/,
    folder: '.github',
    unlisted: { files: [], folders: [] },
    // Its manual also lists .claude/CLAUDE.md, which 1.0.102 does not load.
    loads: (project) => [
      INSTRUCTIONS,
      ...ALSO_READS,
      'GEMINI.md',
      ...project.rules('.github/instructions', '.instructions.md'),
      ...project.rules('.claude/rules', '.md'),
    ],
    alsoReads: ALSO_READS,
    importDepth: 0,
    cliImports: { depth: 8, from: [INSTRUCTIONS, ...ALSO_READS] },
    maxBytes: null,
    overriddenBy: null,
    headers: { [PERSONAL_RULE]: "---\napplyTo: '**'\n---\n" },
  },
  export: {
    to: {
      kind: 'files',
      folder: '.github/instructions',
      ending: '.instructions.md',
      header: (globs) => `---\napplyTo: "${globs.join(',') || '**'}"\n---\n`,
      advisedLines: null,
    },
    alsoLoads: ['.claude/rules'],
    nested: ['AGENTS.md'],
  },
  headless: {
    program: 'copilot',
    // It has no tool called "none". It reads a folder's settings only if it trusts the folder.
    args: [
      '--silent',
      '--available-tools=none',
      '--disable-builtin-mcps',
      '--no-custom-instructions',
      '--trust-folder',
    ],
    env: {},
    files: { '.github/copilot/settings.json': { disableAllHooks: true } },
    inquiries: [
      {
        args: ['mcp', 'list', '--json'],
        options: (listed) => ({
          args: entriesOf(valueAt(listed, ['mcpServers'])).map(([name]) => `--disable-mcp-server=${name}`),
          files: {},
        }),
      },
    ],
    login: 'copilot login',
  },
  approvals: null,
}
