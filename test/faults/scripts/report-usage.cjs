/* global process */
// Prints what the process used as it ends. As a module it would load much that a bare Node does not, and hide that cost.
const { readFileSync, writeSync } = process.getBuiltinModule('node:fs')

process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage()
  // On Linux, maxRSS starts from the size of the process that started this one.
  const peak =
    process.platform === 'linux' ? /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1] : maxRSS
  writeSync(2, `used: ${Math.round(peak / 1024)} MB, ${Math.round((userCPUTime + systemCPUTime) / 1000)} ms\n`)
})
