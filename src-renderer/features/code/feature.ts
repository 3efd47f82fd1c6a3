import { showDialog } from '../../app/dialogs'
import { defineFeature } from '../../app/feature'
import { showFilesWith } from '../../app/note-links'

export default defineFeature({
  setup: () => showFilesWith((path) => showDialog(import('./CodeDialog.vue'), { path })),
})
