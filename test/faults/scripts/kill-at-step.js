// Counts the calls that change the project's files, and dies of SIGKILL just after the one numbered KILL_AT_STEP.
// A kill by the clock alone would nearly always land in start-up.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

let steps = 0
for (const name of ['openSync', 'writeFileSync', 'appendFileSync', 'renameSync', 'rmSync']) {
  const real = fs[name]
  fs[name] = (...args) => {
    const result = real(...args)
    if (name === 'openSync' && !/^[wa]/.test(args[1])) return result
    if (++steps === Number(process.env.KILL_AT_STEP)) process.kill(process.pid, 'SIGKILL')
    return result
  }
}
syncBuiltinESMExports()
process.on('exit', () => fs.writeSync(2, `steps: ${steps}\n`))
