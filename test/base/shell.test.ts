import { expect, test } from 'vitest'
import { matchesCommand } from '../../src-main/base/shell/match-command'
import { readShellLine } from '../../src-main/base/shell/simple-commands'

const matches = (pattern: string, line: string) =>
  readShellLine(line).commands.some((command) => matchesCommand(readShellLine(pattern).commands[0]!, command))

test.each([
  'git push --force',
  'git push origin main --force',
  'cd app && git push --force; ls',
  'A=1 env -u B C=2 sudo -u deploy timeout 5 /usr/bin/git push --force',
  'bash -lc "cd x && git push --force"',
  `sh -c 'eval "git push --force"'`,
  'bash <<END\ngit push --force\nEND',
  'yes | git -C app -c a=b --no-pager push "--force"',
  'echo "$(git push --force)"',
  'echo `git push --force`',
  'for r in a b; do (git push $r --force) 2>&1; done',
  'ls | xargs -n 1 git push --force',
  'find . -name .git -execdir git push --force \\;',
  'git push \\\r\n  --force',
  'git.exe push --force',
])('git push --force matches: %s', (line) => {
  expect(matches('git push --force', line)).toBe(true)
})

test.each([
  'echo "git push --force"',
  'echo git push --force',
  "git commit -m 'git push --force'",
  'git commit -m push --force',
  'git push --force-with-lease',
  'git push -- --force',
  'git push && rm --force x',
  'cat <<END\ngit push --force\nEND',
  '# git push --force',
  'command -v git push --force',
  'legit push --force',
])('git push --force does not match: %s', (line) => {
  expect(matches('git push --force', line)).toBe(false)
})

test.each([
  ['rm -rf', 'rm -f -r x', true],
  ['rm -rf', 'rm -Rv x', false],
  ['git push -f', 'git push -uf origin', true],
  ['find -delete', 'find . -depth -ls', false],
  ['gh pr create --base master', 'gh pr create --title x --base=master', true],
  ['gh pr create --base master', 'gh pr create --base develop', false],
  ['pytest --record-mode', 'pytest a.py --record-mode=rewrite', true],
  ['git push --force*', 'git push --force-with-lease', true],
  ['pnpm test', 'pnpm -F app test', true],
  ['pnpm test', 'pnpm test:e2e', false],
  ['pnpm test*', 'pnpm test:e2e', true],
  ['cd packages/', 'cd ./packages/app', true],
  ['rm -rf /', 'rm -rf /tmp/x', false],
  ['pytest', 'uv run pytest', false],
  ['sudo', 'sudo ls', true],
])('%s in %s: %s', (pattern, line, expected) => {
  expect(matches(pattern, line)).toBe(expected)
})

test('a line that is no valid shell says why, and gives the commands that can be made out', () => {
  expect(readShellLine('npm i; echo "open')).toMatchObject({
    error: expect.stringMatching(/quote/),
    commands: [['npm', 'i'], expect.anything()],
  })
  expect(readShellLine('$('.repeat(20_000)).error).toBeDefined()
})
