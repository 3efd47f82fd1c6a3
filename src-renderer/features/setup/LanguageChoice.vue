<script setup lang="ts">
import { LANGUAGES, type Language } from '../../ui/i18n'
import SegmentedControl from '../../ui/SegmentedControl.vue'
import { t } from './messages'

const lang = defineModel<Language>({ required: true })
const languages = Object.entries(LANGUAGES).map(([value, label]) => ({ value: value as Language, label }))
</script>

<template>
  <div class="language">
    {{ t('language') }}
    <SegmentedControl v-model="lang" :label="t('language')" :options="languages" />
  </div>
</template>

<style scoped>
.language {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}
</style>
