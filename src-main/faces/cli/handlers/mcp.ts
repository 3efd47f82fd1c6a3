import { serve } from '../../mcp/serve'
import type { Invocation } from '../command'

export async function mcp({ root, flags }: Invocation): Promise<undefined> {
  await serve(root, !!flags.readOnly)
}
