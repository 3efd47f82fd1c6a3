<script setup lang="ts">
import EvidenceRecord from './form/EvidenceRecord.vue'
import FormFrame from './form/FormFrame.vue'
import SuggestInput from './form/SuggestInput.vue'
import { useForm } from './form/use-form'
import { t } from './messages'

const { data: form } = useForm()
</script>

<template>
  <FormFrame v-if="form" :key="form.path" v-slot="{ edit }" :form>
    <EvidenceRecord v-for="(record, index) in form.evidence" :key="`${index} ${record.path}`" :record :index :edit />
    <SuggestInput
      source="files"
      :label="t('citeFile')"
      :placeholder="t('citeFile')"
      @pick="(item) => edit({ action: 'add', field: 'source_evidence', item })"
    />
  </FormFrame>
</template>
