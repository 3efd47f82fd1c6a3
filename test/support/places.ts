import { join, resolve } from 'node:path'

export const CHECKOUT = resolve(import.meta.dirname, '../..')
export const DEMO = join(CHECKOUT, 'seed/demo')
export const SHARED = resolve(CHECKOUT, '../shared')
