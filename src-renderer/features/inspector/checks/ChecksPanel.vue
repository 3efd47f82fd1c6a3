<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { useOperation } from '../../../app/use-operation'
import FailedState from '../../../ui/FailedState.vue'
import UiButton from '../../../ui/UiButton.vue'
import FormFrame from '../form/FormFrame.vue'
import { useForm } from '../form/use-form'
import CheckRecord from './CheckRecord.vue'
import { t } from './messages'

const PAUSE_MS = 250
const { data: form } = useForm()
const checks = computed(() => form.value?.values.checks ?? [])
// As text, so that typing elsewhere in the note does not search again.
const written = computed(() => JSON.stringify(checks.value))
const asked = refDebounced(written, PAUSE_MS)
const { data, error, refresh } = useOperation('checkMatches', () =>
  asked.value === written.value && checks.value.length ? { checks: checks.value } : undefined,
)

/** The last answer stays while the next is fetched, unless it was about another note or other checks' places. */
const shown = ref(data.value)
watch(data, (answer) => (shown.value = answer ?? shown.value))
/** A new check is in the form before it is in the text: nothing is written until a field has a value. */
const adding = ref(false)
const opened = ref<number>()
watch([() => form.value?.path, () => checks.value.length], ([path], [formerPath]) => {
  if (!adding.value || path !== formerPath) opened.value = undefined
  shown.value = asked.value === written.value ? data.value : undefined
  adding.value = false
})
const records = computed(() => (adding.value ? [...checks.value, {}] : checks.value))

function add(): void {
  adding.value = true
  opened.value = checks.value.length
}
</script>

<template>
  <FormFrame v-if="form" :key="form.path" v-slot="{ edit }" :form>
    <CheckRecord
      v-for="(check, index) in records"
      :key="index"
      :check
      :index
      :count="checks.length"
      :found="shown?.checks[index]"
      :editing="opened === index"
      :edit
      @toggle="opened = opened === index ? undefined : index"
      @remove="index < checks.length ? edit({ action: 'remove-check', index, count: checks.length }) : (adding = false)"
    />
    <FailedState v-if="error" :error @retry="refresh" />
    <p v-if="shown?.complete === false" class="meta">{{ t('unfinished') }}</p>
    <p v-if="checks.length && form.values.maturity === 'incubating'" class="meta">{{ t('notEnforced') }}</p>
    <UiButton v-if="!adding && !form.unreadable" class="add" :icon="Plus" @click="add">{{ t('add') }}</UiButton>
  </FormFrame>
</template>

<style scoped>
.add {
  align-self: flex-start;
}
</style>
