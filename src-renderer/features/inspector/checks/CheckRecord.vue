<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { LANGUAGE_NAMES } from '../../../../src-main/base/code/languages'
import type { FormEdit } from '../../../../src-main/notes/form'
import { splitGlobs } from '../../../../src-main/notes/read-checks'
import type { Check } from '../../../../src-main/notes/schema'
import type { Output } from '../../../../src-main/operations/table'
import { engineText } from '../../../ui/engine-text/engine-text'
import IconButton from '../../../ui/IconButton.vue'
import DraftInput from '../form/DraftInput.vue'
import FormRow from '../form/FormRow.vue'
import RemoveButton from '../form/RemoveButton.vue'
import type { EditForm } from '../form/use-form'
import MatchList from './MatchList.vue'
import { t } from './messages'

const { check, index, count, editing, edit } = defineProps<{
  check: Check
  index: number
  count: number
  found: Output<'checkMatches'>['checks'][number] | undefined
  editing: boolean
  edit: EditForm
}>()
const emit = defineEmits<{ toggle: []; remove: [] }>()
/** With what is written, such as `ts`, so that the control shows it. */
const languages = computed(() => new Set([...LANGUAGE_NAMES, ...(check.language ? [check.language] : [])]))
const root = useTemplateRef('root')
onMounted(() => {
  if (editing) root.value?.querySelector('textarea')?.focus()
})

function setting(key: keyof Check, value: string | string[]): FormEdit {
  return { action: 'set-check', index, count, key, value: value.length ? value : null }
}

async function chooseLanguage({ target }: Event): Promise<void> {
  if (!(target instanceof HTMLSelectElement)) return
  if (await edit(setting('language', target.value))) target.value = check.language ?? ''
}
</script>

<template>
  <div ref="root" role="group" :aria-label="t('check', { number: index + 1 })">
    <div class="heading">
      <span class="truncate mono source" :class="{ muted: !check.pattern && !check.regex && !check.command }">{{
        check.pattern ?? check.regex ?? check.command ?? t('empty')
      }}</span>
      <IconButton :icon="Pencil" :label="t('edit', { number: index + 1 })" :pressed="editing" @click="emit('toggle')" />
      <RemoveButton :item="t('check', { number: index + 1 })" @click="emit('remove')" />
    </div>
    <div v-if="editing" class="fields">
      <FormRow v-for="key in ['pattern', 'regex', 'command'] as const" :key :label="t(key)" :hint="key">
        <DraftInput class="mono" :label="t(key)" :value="check[key] ?? ''" :to-edit="(text) => setting(key, text)" />
      </FormRow>
      <FormRow :label="t('language')" hint="language">
        <select class="field" :aria-label="t('language')" :value="check.language ?? ''" @change="chooseLanguage">
          <option value="">{{ t('anyLanguage') }}</option>
          <option v-for="name in languages" :key="name">{{ name }}</option>
        </select>
      </FormRow>
      <FormRow v-for="key in ['paths', 'except'] as const" :key :label="t(key)" :hint="key">
        <DraftInput
          class="mono"
          :label="t(key)"
          :value="check[key]?.join(', ') ?? ''"
          :to-edit="(text) => setting(key, splitGlobs(text))"
        />
      </FormRow>
      <FormRow :label="t('message')" hint="message">
        <DraftInput :label="t('message')" :value="check.message ?? ''" :to-edit="(text) => setting('message', text)" />
      </FormRow>
    </div>
    <p v-if="found?.problem" class="meta problem" :class="found.problem.severity" role="status">
      {{ engineText(found.problem) }}
    </p>
    <p v-else-if="check.command" class="meta" role="status">{{ t('onCommands') }}</p>
    <p v-else-if="found" class="meta" role="status">{{ t('count', { total: found.total, files: found.files }) }}</p>
    <MatchList v-if="found?.total" :matches="found.matches" />
    <p v-if="found && found.total > found.matches.length" class="meta">
      {{ t('first', { shown: found.matches.length }) }}
    </p>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: center;
}

.source {
  flex: 1;
}

.fields {
  margin-bottom: var(--space-1);
  padding-left: var(--space-2);
  border-left: 1px solid var(--border);
}

.problem {
  color: var(--warning);
  overflow-wrap: anywhere;
}

.problem.error {
  color: var(--danger);
}
</style>
