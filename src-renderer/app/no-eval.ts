// From the core, so that the rest of zod loads only with the first view that needs it.
import { config } from 'zod/v4/core'

// zod tries `new Function` when it builds its first schema, and the page's policy reports that as a violation.
config({ jitless: true })
