<script setup lang="ts">
import { useOperation } from '../../app/use-operation'
import { formatNumber } from '../../ui/i18n'
import { t } from './messages'

/** How much of today's project a note's `paths` and `code` match. */
const props = defineProps<{ projectId: string; paths: string[]; except: string[]; code: string[]; scope?: string[] }>()
const { data } = useOperation(
  'triggerReach',
  ({ paths, except, code, scope } = props) =>
    paths.length + code.length > 0 ? { paths, except, code, scope } : undefined,
  () => props.projectId,
)
</script>

<template>
  <p v-if="data" class="meta">
    {{ t('filesCovered', { files: formatNumber(data.files) }) }}
    <template v-if="data.places !== null">· {{ t('placesFound', { places: formatNumber(data.places) }) }}</template>
  </p>
</template>
