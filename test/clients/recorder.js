#!/usr/bin/env node
// Stands in for pk, and keeps each hook's payload. Its fixed answers bring out how a client passes them on.
import { appendFileSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

if (process.argv[2] === 'hook') {
  const payload = JSON.parse(readFileSync(0, 'utf8'))
  // Copilot's payloads do not name their event, and a replay needs it.
  const named = payload.hook_event_name ? {} : { recorded_event: process.argv[4] }
  appendFileSync(join(homedir(), 'payloads.jsonl'), `${JSON.stringify({ ...named, ...payload })}\n`)
  const { hook_event_name: hookEventName, stop_hook_active: wasAsked } = payload
  if (hookEventName === 'SessionStart') {
    console.log(JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext: 'The <brief>.' } }))
  }
  if (wasAsked === false) console.log(JSON.stringify({ decision: 'block', reason: 'The question.' }))
}
