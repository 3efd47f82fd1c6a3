<script setup lang="ts">
import { ref } from 'vue'
import { FILED_TYPES, type FiledType } from '../../../src-main/notes/layout'
import { currentLanguage } from '../../ui/i18n'
import { useNavigationStore } from '../../app/navigation'
import WriteDialog from '../../app/writes/WriteDialog.vue'
import { typeLabel } from '../../ui/node-types'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import SuggestInput from '../inspector/form/SuggestInput.vue'
import { t } from './messages'

const navigation = useNavigationStore()
const types = FILED_TYPES.map((value) => ({ value, label: typeLabel(value) }))
const type = ref<FiledType>('rule')
const title = ref('')
const summary = ref('')
const practice = ref(navigation.subject?.type === 'practice' ? navigation.subject.id : '')
</script>

<template>
  <WriteDialog
    name="createNote"
    :input="title.trim() ? { type, title, summary, practice, lang: currentLanguage() } : undefined"
    :title="t('newNote')"
    :confirm="t('create')"
    :done="t('created', { title })"
    @applied="navigation.openNote($event.path)"
  >
    <div class="form-row">
      <span>{{ t('type') }}</span>
      <div><SegmentedControl v-model="type" :label="t('type')" :options="types" /></div>
    </div>
    <label class="form-row">{{ t('title') }}<input v-model="title" class="field" data-autofocus /></label>
    <label class="form-row">
      {{ t('summary') }}
      <input v-model="summary" class="field" :placeholder="t('summaryHint')" />
    </label>
    <div v-if="type === 'option'" class="form-row">
      <span>{{ typeLabel('practice') }}</span>
      <SuggestInput
        :label="typeLabel('practice')"
        :source="['practice']"
        :value="practice"
        :placeholder="t('pickNote')"
        @pick="practice = $event"
        @clear="practice = ''"
      />
    </div>
  </WriteDialog>
</template>
