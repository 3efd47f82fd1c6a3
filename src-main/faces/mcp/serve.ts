import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { dispatch } from '../../operations/dispatch'
import { hasKnowledge, realFolder } from '../../project/locate'
import { ServerSession } from '../../subjects/sessions/live/server-session'
import type { Connection } from './call-tool'
import { OpenProject } from './open-project'
import { buildServer } from './server'
import { DrainingTransport } from './transport'

/** Long enough for the client's handshake to come first. */
const WARM_UP_AFTER_MS = 300
/** A change that is cut short is finished or rolled back by the next command. */
const EXIT_WITHIN_MS = 1500

/** Serves until the client is gone. Standard output carries only the protocol. */
export async function serve(
  { root, rootGiven }: { root: string; rootGiven: boolean },
  mode: Pick<Connection, 'readOnly' | 'allTools'>,
): Promise<void> {
  const project = new OpenProject(realFolder(root), rootGiven)
  const connection = { project, session: new ServerSession(), ...mode }
  const transport = new DrainingTransport()
  const onerror = ({ message }: Error): void => void process.stderr.write(`pk: ${message}\n`)
  const handle = serveStdio(() => buildServer(connection), { transport, onerror })
  const warming = setTimeout(() => void warmUp(project), WARM_UP_AFTER_MS)

  await transport.clientGone()
  clearTimeout(warming)
  const deadline = setTimeout(() => process.exit(0), EXIT_WITHIN_MS)
  await transport.drained()
  await handle.close()
  await project.close()
  await connection.session.saved()
  process.stdin.destroy()
  deadline.unref()
}

/** Builds the index and loads retrieval while the model is still reading its prompt. The first call reports any fault. */
async function warmUp(open: OpenProject): Promise<void> {
  await open
    .use(async (project) => {
      if (hasKnowledge(project.layout))
        await dispatch(project, 'preflight', { task: '', scanHints: false }, { face: 'mcp' })
    })
    .catch(() => undefined)
}
