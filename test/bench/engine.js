// The command line, the prompt hook and the MCP server at 10,000 notes, beside the floor and qmd.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { interleave, onDemand, rowsOf } from './measure.js'
import { makeRepository, pkIn } from './pk.js'
import { qmdBeside } from './qmd.js'
import { amount, ratio, timeRatio } from './report.js'

const NOTES = 10_000

export const STEPS = { index: firstIndex, preflight, search: besideQmd, edited: afterAnEdit, mcp: servers, upkeep }

export function run({ scratch, steps }) {
  const root = makeRepository(join(scratch, 'project'), NOTES)
  const qmd = onDemand(() => qmdBeside(root, scratch))
  return rowsOf(steps, pkIn(root), qmd)
}

async function firstIndex(pk, qmd) {
  const { ours, peer } = await interleave({ ours: pk.firstIndex, peer: qmd().firstIndex }, { rounds: 3 })
  return [
    timeRatio('First index', ours, 'qmd', peer, 1 / 6),
    amount('First index, memory', { value: ours.mb, under: 250, unit: 'MB', beside: { name: 'qmd', value: peer.mb } }),
  ]
}

/** A start hook leaves a cold index to the background. */
function warmSession(pk, name) {
  pk.preflight(0)
  pk.startSession(name)
}

async function preflight(pk) {
  warmSession(pk, 'warm')
  const { floor, hit, miss, hook } = await interleave(
    { floor: pk.floor, hit: pk.preflight, miss: pk.preflightMiss, hook: (round) => pk.prompt('warm', round) },
    { rounds: 11, warmUps: 1 },
  )
  return [
    timeRatio('`pk preflight`', hit, 'floor', floor, 1.8),
    timeRatio('`pk preflight`, no match', miss, 'floor', floor, 2),
    timeRatio('Prompt hook', hook, 'floor', floor, 2),
  ]
}

async function besideQmd(pk, qmd) {
  warmSession(pk, 'beside')
  await qmd().firstIndex(0)
  const { hit, hook, peer } = await interleave(
    { hit: pk.preflight, hook: (round) => pk.prompt('beside', round), peer: qmd().search },
    { rounds: 11, warmUps: 1 },
  )
  return [
    timeRatio('`pk preflight`', hit, '`qmd search`', peer, 1),
    timeRatio('Prompt hook', hook, '`qmd search`', peer, 1),
  ]
}

async function afterAnEdit(pk) {
  const edited = (run) => (round) => {
    pk.editNote(round)
    return run(round)
  }
  warmSession(pk, 'edited')
  const { floor, hit, hook } = await interleave(
    { floor: pk.floor, hit: edited(pk.preflight), hook: edited((round) => pk.prompt('edited', round)) },
    { rounds: 11, warmUps: 1 },
  )
  return [
    timeRatio('`pk preflight`, one note changed', hit, 'floor', floor, 2.5),
    timeRatio('Prompt hook, one note changed', hook, 'floor', floor, 2.5),
  ]
}

async function servers(pk, qmd) {
  await qmd().firstIndex(0)
  const [ourServer, peerServer] = await Promise.all([pk.serve(), qmd().serve()])
  try {
    // After its first call, our server sets up the watch that spares later calls a scan.
    await ourServer.preflight(0)
    await sleep(3000)
    const contenders = { ours: ourServer.preflight, peer: peerServer.query }
    const { ours, peer } = await interleave(contenders, { rounds: 51, warmUps: 10 })
    return [ratio('Preflight over MCP', { value: ours.ms, against: 'qmd', base: peer.ms, atMost: 1 })]
  } finally {
    await Promise.all([ourServer.close(), peerServer.close()])
  }
}

async function upkeep(pk) {
  const contenders = { floor: pk.floor, lint: pk.lint, crystallize: pk.crystallize }
  const { floor, lint, crystallize } = await interleave(contenders, { rounds: 5, warmUps: 1 })
  return [
    timeRatio('`pk lint`', lint, 'floor', floor, 8),
    timeRatio('`pk crystallize`', crystallize, 'floor', floor, 8),
  ]
}
