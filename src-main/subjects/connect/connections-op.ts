import { connectionsOf, type Connection } from '../../../engine/install/connections'
import type { Context } from '../../define'

export async function connections({ project }: Context): Promise<{ connections: Connection[] }> {
  return { connections: await connectionsOf(project) }
}
