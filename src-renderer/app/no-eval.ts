import { config } from 'zod'

// zod tries `new Function` when it builds its first schema, and the page's policy reports that as a violation.
config({ jitless: true })
