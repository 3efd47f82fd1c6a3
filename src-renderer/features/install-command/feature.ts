import { Terminal } from '@lucide/vue'
import { ref } from 'vue'
import { bridge } from '../../app/bridge'
import { useCommands, type Command } from '../../app/commands'
import { defineFeature } from '../../app/feature'
import { showToast, succeeded } from '../../app/toasts'
import { t } from './messages'

const PROFILE_LINE = 'export PATH="$HOME/.local/bin:$PATH"'

const offered = ref(false)
const busy = ref(false)

async function install(): Promise<void> {
  busy.value = true
  const result = await bridge.installCommand?.()
  busy.value = false
  if (!result || !succeeded(result)) return
  const { folder, onPath } = result.value
  if (onPath) return void showToast(t('installed', { folder }), { tone: 'success' })
  showToast(t('notOnPath', { folder, line: PROFILE_LINE }), {
    tone: 'error',
    action: { label: t('copy'), run: () => bridge.copyText(PROFILE_LINE).then(succeeded) },
  })
}

const command: Command = {
  id: 'command.install',
  title: () => t('install'),
  icon: Terminal,
  menu: 'file',
  enabled: () => !busy.value,
  run: install,
}

function setup(): void {
  void bridge.hasOwnCommand?.().then((answer) => (offered.value = answer.ok && answer.value))
  useCommands(() => (offered.value ? [command] : []))
}

export default defineFeature({ setup })
