import type { Context } from '../define'
import { connectionsOf, type Connection } from './connections'

export async function connections({ project }: Context): Promise<{ connections: Connection[] }> {
  return { connections: await connectionsOf(project) }
}
