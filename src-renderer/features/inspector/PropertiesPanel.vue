<script setup lang="ts">
import FailedState from '../../ui/FailedState.vue'
import FormFrame from './form/FormFrame.vue'
import PropertyRows from './form/PropertyRows.vue'
import { useForm } from './form/use-form'

const { data: form, error, refresh } = useForm()
</script>

<template>
  <FailedState v-if="error" :error @retry="refresh" />
  <FormFrame v-else-if="form" :key="form.path" v-slot="{ edit }" :form warn-unreadable
    ><PropertyRows :form :edit
  /></FormFrame>
</template>
