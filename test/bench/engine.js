// The command line, the prompt hook and the MCP server at 10,000 notes, beside the floor and qmd.
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { say } from '../../build/launcher/programs.js'
import { interleave } from './measure.js'
import { makeRepository, pkIn } from './pk.js'
import { qmdBeside } from './qmd.js'
import { amount, ratio, timeRatio } from './report.js'

const NOTES = 10_000

export async function run({ scratch }) {
  const root = makeRepository(join(scratch, 'project'), NOTES)
  const [pk, qmd] = [pkIn(root), qmdBeside(root, scratch)]
  const rows = []
  for (const step of [firstIndex, retrieval, afterAnEdit, servers, upkeep]) {
    say(`Measuring ${step.name}`)
    rows.push(...(await step(pk, qmd)))
  }
  return rows
}

async function firstIndex(pk, qmd) {
  const { ours, peer } = await interleave({ ours: pk.firstIndex, peer: qmd.firstIndex }, { rounds: 3 })
  return [
    timeRatio('First index', ours, 'qmd', peer, 0.2),
    amount('First index, memory', { value: ours.mb, under: 250, unit: 'MB', beside: { name: 'qmd', value: peer.mb } }),
  ]
}

async function retrieval(pk, qmd) {
  pk.startSession('warm')
  const { floor, hit, miss, hook, peer } = await interleave(
    {
      floor: pk.floor,
      hit: pk.preflight,
      miss: pk.preflightMiss,
      hook: (round) => pk.prompt('warm', round),
      peer: qmd.search,
    },
    { rounds: 11, warmUps: 1 },
  )
  return [
    timeRatio('`pk preflight`', hit, 'floor', floor, 2),
    timeRatio('`pk preflight`', hit, '`qmd search`', peer, 1),
    timeRatio('`pk preflight`, no match', miss, 'floor', floor, 2),
    timeRatio('Prompt hook', hook, 'floor', floor, 2),
    timeRatio('Prompt hook', hook, '`qmd search`', peer, 1),
  ]
}

async function afterAnEdit(pk) {
  const edited = (run) => (round) => {
    pk.editNote(round)
    return run(round)
  }
  pk.startSession('edited')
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
  const [ourServer, peerServer] = await Promise.all([pk.serve(), qmd.serve()])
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
