import { z } from 'zod'
import { CLIENT_IDS, type ClientId } from '../../clients/clients'

export const clientInput = (): z.ZodOptional<z.ZodType<ClientId, ClientId>> =>
  z.enum(CLIENT_IDS).optional().describe('The agent that asks. Notes imported from files that it loads are left out.')
