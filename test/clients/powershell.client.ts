import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLIENT_IDS, CLIENTS, type ClientId } from '../../src-main/clients/clients'
import { configuredLines } from '../../src-main/subjects/connect/client-parts'
import { ancestorsIn, LIST_PROCESSES } from '../../src-main/subjects/sessions/live/windows-processes'
import { CHECKOUT, PK_BIN, type Files } from '../support/projects'
import { scratchMachine } from './machine'

const GOAL = 'Вернуть 退款'
const MEMORY: Files = { '.project-memory/TASK.md': `# Task\n\n- Status: in-progress\n- Goal: ${GOAL}\n` }
const SILENT = { status: 0, output: '' }

/** The script that each client makes of a line on Windows. Cursor's is from its users' reports. */
function scriptOf(client: ClientId, line: string, payloadFile: string): string {
  if (client === 'gemini') return `${line}; if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }`
  if (client !== 'cursor') return line
  return `$OutputEncoding = [Text.Encoding]::UTF8; Get-Content -LiteralPath '${payloadFile}' -Raw | & { $input | ${line} }`
}

function machineWithPowerShell() {
  const machine = scratchMachine(MEMORY)
  const program = process.env.PK_TEST_POWERSHELL
  if (!program) throw new Error('Run these through "npm run test:clients", which installs PowerShell.')
  Object.assign(machine.env, { PK_HOOK_DEADLINE_MS: '60000', POWERSHELL_TELEMETRY_OPTOUT: '1' })
  const payloadFile = join(machine.home, 'payload.json')
  let sessions = 0

  function powerShell(script: string, input = '') {
    const args = ['-NoProfile', '-NonInteractive', '-Command', script]
    const { child, finished } = machine.start(program!, args, { stdin: 'pipe' })
    child.stdin!.on('error', () => undefined).end(input)
    return finished
  }

  return {
    ...machine,
    powerShell,
    async install(client: ClientId) {
      await machine.project.call('install', { target: client })
      const file = CLIENTS[client].files.hooks
      return configuredLines(file, machine.project.read(file), client).map(({ windows }) => windows)
    },
    runLine(client: ClientId, line: string) {
      const payload = JSON.stringify({ session_id: `chat-${++sessions}`, cwd: machine.project.root })
      writeFileSync(payloadFile, payload)
      return powerShell(scriptOf(client, line, payloadFile), client === 'cursor' ? '' : payload)
    },
    /** As npm does on Windows, where PowerShell prefers such a script to `pk.cmd`. */
    writePkScript() {
      const start = `& '${process.execPath}' '${PK_BIN}' $args`
      const script = `if ($MyInvocation.ExpectingInput) { $input | ${start} } else { ${start} }\nexit $LASTEXITCODE\n`
      writeFileSync(join(machine.bin, 'pk.ps1'), script)
    },
  }
}

test.for(CLIENT_IDS)("%s's line gives the brief through npm's script, and is silent without pk", async (client) => {
  const machine = machineWithPowerShell()
  const [start = ''] = await machine.install(client)
  const without = await machine.runLine(client, start)
  // Cursor's line is bare. Only exit code 2 would block anything.
  if (client === 'cursor') expect(without.status).not.toBe(2)
  else expect(without).toEqual(SILENT)

  machine.writePkScript()
  const { status, output } = await machine.runLine(client, start)
  expect([status, JSON.stringify(JSON.parse(output))]).toEqual([0, expect.stringContaining(GOAL)])
})

test("Claude Code's line runs a program too, hides its failure, and works when Cursor borrows it", async () => {
  const machine = machineWithPowerShell()
  const [start = ''] = await machine.install('claude')
  writeFileSync(join(machine.bin, 'pk'), '#!/bin/sh\ncat; echo broken >&2; exit 2\n', { mode: 0o755 })
  for (const runner of ['claude', 'gemini', 'cursor'] as const) {
    const { status, output } = await machine.runLine(runner, start)
    expect([status, JSON.parse(output.trim())]).toMatchObject([0, { cwd: machine.project.root }])
  }
})

const pluginHooks = (name: string) => JSON.parse(readFileSync(join(CHECKOUT, 'plugins/pk/hooks', name), 'utf8')).hooks
const missingNotices = ['hooks.json', 'codex.json'].map((name): string => {
  const [{ command, commandWindows }] = pluginHooks(name).SessionStart.at(-1).hooks
  return commandWindows ?? command
})

test('the plugins say that pk is missing, and only then', async () => {
  const machine = machineWithPowerShell()
  const plugin = join(machine.home, "Ann's [plugins]")
  mkdirSync(join(plugin, 'hooks'), { recursive: true })
  writeFileSync(join(plugin, 'hooks/pk-missing.json'), '{}\n')
  machine.env.CLAUDE_PLUGIN_ROOT = plugin
  for (const line of missingNotices) expect(await machine.powerShell(line)).toEqual({ status: 0, output: '{}\n' })
  machine.writePkScript()
  for (const line of missingNotices) expect(await machine.powerShell(line)).toEqual(SILENT)
})

test('no line has an operator that PowerShell 5.1 lacks, as the line of version 0.1.0 did', async () => {
  const machine = machineWithPowerShell()
  const lines = [...missingNotices, 'command -v pk >/dev/null 2>&1 && pk hook claude Stop || true']
  for (const client of CLIENT_IDS) lines.push(...(await machine.install(client)))
  const newer = 'AndAnd OrOr Ampersand QuestionMark QuestionQuestion QuestionQuestionEquals QuestionDot'
  const script = `foreach ($line in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
    $tokens = $errors = $null
    [void][Management.Automation.Language.Parser]::ParseInput($line, [ref]$tokens, [ref]$errors)
    if ($errors -or ($tokens | Where-Object { "$($_.Kind)" -in -split '${newer}' })) { $line }
  }`
  expect(await machine.powerShell(script, JSON.stringify(lines))).toEqual({ status: 0, output: `${lines[2]}\n` })
})

test("the script that lists Windows's processes prints what pk reads", async () => {
  // Only Windows has this command, so it is given the documented properties of Win32_Process.
  const standIn = `function Get-CimInstance {
    [pscustomobject]@{ ProcessId = 0; ParentProcessId = 0; CreationDate = $null; CommandLine = $null }
    [pscustomobject]@{ ProcessId = 8; ParentProcessId = 4; CreationDate = [datetime]'2026-01-01Z'; CommandLine = "claude.exe a\`n9 9 9" }
    [pscustomobject]@{ ProcessId = 9; ParentProcessId = 8; CreationDate = [datetime]'2026-01-02Z'; CommandLine = $null }
  }`
  const { output } = await machineWithPowerShell().powerShell(`${standIn}; ${LIST_PROCESSES}`)
  expect([...ancestorsIn(output, 9)]).toEqual([
    [8, { parent: 4, started: '134116992000000000', zombie: false, command: ['claude.exe', 'a?9', '9', '9'] }],
  ])
})
