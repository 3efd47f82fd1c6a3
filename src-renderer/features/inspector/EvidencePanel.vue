<script setup lang="ts">
import EvidenceRecord from './form/EvidenceRecord.vue'
import FormFrame from './form/FormFrame.vue'
import SuggestInput from './form/SuggestInput.vue'
import { useForm } from './form/use-form'
import { t } from './messages'

const { data: form } = useForm()
/** A record is known by its place and path. One whose path is changed here stays the same record, and keeps the focus. */
const earlierKeys = new Map<string, string>()
const nameOf = (index: number, path = ''): string => `${index} ${path}`
const keyOf = (index: number, path?: string): string => earlierKeys.get(nameOf(index, path)) ?? nameOf(index, path)
</script>

<template>
  <FormFrame v-if="form" :key="form.path" v-slot="{ edit }" :form>
    <EvidenceRecord
      v-for="(record, index) in form.evidence"
      :key="keyOf(index, record.path)"
      :record
      :index
      :edit
      @repoint="earlierKeys.set(nameOf(index, $event), keyOf(index, record.path))"
    />
    <SuggestInput
      source="files"
      :label="t('citeFile')"
      :placeholder="t('citeFile')"
      @pick="(item) => edit({ action: 'add', field: 'source_evidence', item })"
    />
  </FormFrame>
</template>
