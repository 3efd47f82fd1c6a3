import { expect, test } from 'vitest'
import { wordsFromWindows } from '../../src-main/subjects/sessions/live/command-lines'
import { clientName } from '../../src-main/subjects/sessions/live/owner'
import { readPsLine } from '../../src-main/subjects/sessions/live/processes'
import { ancestorsIn } from '../../src-main/subjects/sessions/live/windows-processes'

// Written in the documented formats, and not recorded on those systems.

const SUPPORT = '/Users/ann/Library/Application Support'
const CLAUDE = `${SUPPORT}/Claude/claude-code/2.1.358/claude.app/Contents/MacOS/claude`
const NODE = `${SUPPORT}/fnm/node-versions/v24.1.0/installation/bin/node`
const GEMINI = `${SUPPORT}/fnm/aliases/default/bin/gemini`
const ON_DISK = [CLAUDE, NODE, GEMINI, '/bin/zsh']

test.for([
  [`${CLAUDE} --output-format stream-json`, 'claude'],
  [`${NODE} --no-warnings ${GEMINI} -p fix the build`, 'gemini'],
  ['/deleted/since/codex exec', 'codex'],
  [`/bin/zsh -c ${CLAUDE}`, null],
  ['/Applications/Claude.app/Contents/MacOS/Claude', null],
] as const)('on macOS, "%s" is %s', ([command, name]) => {
  const info = readPsLine(`  812 S+   Mon Jan  5 09:14:02 2026     ${command}\n`, (path) => ON_DISK.includes(path))
  expect(info).toMatchObject({ parent: 812, started: 'Mon Jan 5 09:14:02 2026', zombie: false })
  expect(clientName(info.command)).toBe(name)
})

const NPM = String.raw`C:\Users\Ann Lee\AppData\Roaming\npm`

test.for([
  [String.raw`"C:\Users\Ann Lee\.local\bin\claude.exe" --resume`, 'claude'],
  [String.raw`"C:\Program Files\nodejs\node.exe"  "${NPM}\\node_modules\@google\gemini-cli\dist\index.js"`, 'gemini'],
  [String.raw`"node"   "${NPM}/node_modules/@openai/codex/bin/codex.js"`, 'codex'],
  [String.raw`C:\tools\copilot.EXE`, 'copilot'],
  [String.raw`C:\WINDOWS\system32\cmd.exe /d /s /c "claude"`, null],
] as const)('on Windows, %s is %s', ([line, name]) => {
  expect(clientName(wordsFromWindows(line))).toBe(name)
})

test("on Windows, a later process with a dead parent's id is no ancestor", () => {
  const listing = [
    '40 4 134116992000000009 codex.exe',
    '30 40 134116992000000001 claude.exe',
    '20 30 134116992000000002 powershell.exe -Command "pk hook claude SessionStart"',
    '10 20 134116992000000003 node.exe pk.js',
    '5 5 134116992000000000 ',
  ].join('\r\n')
  expect([...ancestorsIn(listing, 10).keys()]).toEqual([20, 30])
  expect([ancestorsIn(listing, 5).size, ancestorsIn('', 10).size]).toEqual([1, 0])
})
