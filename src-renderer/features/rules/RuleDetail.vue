<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import type { Failure } from '../../../src-main/base/errors'
import { isSameValue } from '../../../src-main/base/text/same-value'
import type { Check } from '../../../src-main/notes/schema'
import type { RuleTerms } from '../../../src-main/subjects/rules/rule-terms'
import { noTriggers } from '../../../src-main/subjects/rules/triggers'
import MarkdownView from '../../app/MarkdownView.vue'
import { useNavigationStore } from '../../app/navigation'
import { useProjectsStore } from '../../app/projects/store'
import { announceWrite, applyWrite } from '../../app/writes/write'
import { engineText } from '../../ui/engine-text/engine-text'
import IconButton from '../../ui/IconButton.vue'
import InlineText from '../../ui/InlineText.vue'
import PathText from '../../ui/PathText.vue'
import UiButton from '../../ui/UiButton.vue'
import { t as checkText } from '../inspector/checks/messages'
import CheckEditor from './CheckEditor.vue'
import { useDraftsStore } from './drafts'
import { t } from './messages'
import type { Row } from './rows'
import RuleFigures from './RuleFigures.vue'
import TriggerEditor from './TriggerEditor.vue'

/** One rule with its editor. Key it by the rule's id. `reload` resolves once `row` is as the files are. */
const { row, reload } = defineProps<{ row: Row; reload: () => Promise<void> }>()
defineEmits<{ close: [] }>()
const navigation = useNavigationStore()
const projects = useProjectsStore()
const drafts = useDraftsStore()
/** One that says what the rule says already is no edit. */
const draft = computed(() => {
  const kept = drafts.draftOf(row.id)
  return kept && !isSameValue(kept.terms, row.terms) ? kept : undefined
})
const terms = computed(() => draft.value?.terms ?? row.terms)
const failure = shallowRef<Failure>()
const root = useTemplateRef('root')
const saving = ref(false)
const isStale = computed(() => !saving.value && !!draft.value && !isSameValue(draft.value.seen, row.terms))

function edit(change: Partial<RuleTerms>, seen = draft.value?.seen ?? row.terms): void {
  failure.value = undefined
  drafts.keep(row.id, { seen, terms: { ...terms.value, ...change } })
}

/** Also before a button goes, which would take the focus with it. */
const focus = (): void => root.value?.focus({ preventScroll: true })
defineExpose({ focus })

function removeCheck(index: number): void {
  focus()
  edit({ checks: terms.value.checks.toSpliced(index, 1) })
}

function discard(): void {
  focus()
  failure.value = undefined
  drafts.discard(row.id)
}

const hasMatcher = ({ pattern, regex, command }: Check): boolean => !!(pattern ?? regex ?? command)

async function save(): Promise<void> {
  const [projectId, sent] = [projects.readyId, draft.value]
  if (!projectId || !sent || saving.value) return
  const { id } = row
  const { skip, checks } = sent.terms
  const wanted = skip
    ? { ...noTriggers(), skip, strong: false, checks: [] }
    : { ...sent.terms, checks: checks.filter(hasMatcher) }
  saving.value = true
  const result = await applyWrite(projectId, 'saveRule', { id, terms: wanted, seen: sent.seen })
  failure.value = result.ok ? undefined : result.error
  if (result.ok) {
    announceWrite(t('saved'), projectId, result.value)
    await reload()
    if (root.value?.querySelector('.saving:focus-within')) focus()
    // What was typed meanwhile is a new edit.
    const typed = projectId === projects.readyId ? drafts.draftOf(id) : undefined
    if (isSameValue(typed, sent)) drafts.discard(id)
    else if (typed) drafts.keep(id, { ...typed, seen: wanted })
  }
  saving.value = false
}
</script>

<template>
  <section
    ref="root"
    class="rule-detail"
    tabindex="-1"
    :aria-label="t('selected')"
    @keydown.ctrl.enter.prevent="save"
    @keydown.meta.enter.prevent="save"
  >
    <div class="toolbar">
      <button
        type="button"
        class="glyph-link"
        :title="t('openSource')"
        @click="navigation.openNote(row.path, { line: row.line ?? undefined })"
      >
        <PathText :path="row.place" />
      </button>
      <IconButton :icon="X" :label="t('close')" @click="$emit('close')" />
    </div>
    <div class="scroller">
      <div>
        <h2 v-if="row.type">{{ row.title }}</h2>
        <InlineText v-if="row.above.length" class="meta" :text="row.above.join(' › ').replaceAll('**', '')" />
        <MarkdownView class="text" :text="row.text" :path="row.path" />
      </div>
      <RuleFigures v-if="row.figures" :figures="row.figures" :suggestion="row.suggestion" />
      <div class="flags">
        <template v-if="!terms.skip">
          <label :title="t('alwaysHint')">
            <input type="checkbox" :checked="terms.always" @change="edit({ always: !terms.always })" />
            {{ t('always') }}
          </label>
          <label v-if="(row.type ?? 'rule') === 'rule'" :title="t('strongHint')">
            <input type="checkbox" :checked="terms.strong" @change="edit({ strong: !terms.strong })" />
            {{ t('strong') }}
          </label>
        </template>
        <label v-if="!row.type" :title="t('skipHint')">
          <input type="checkbox" :checked="terms.skip" @change="edit({ skip: !terms.skip })" />
          {{ t('skip') }}
        </label>
      </div>
      <p v-if="terms.skip" class="meta">{{ t('skipHint') }}</p>
      <template v-else>
        <TriggerEditor :row :terms @edit="edit" />
        <section v-if="(row.type ?? 'rule') === 'rule'" class="checks" :aria-label="t('checks')">
          <h3>{{ t('checks') }}</h3>
          <p v-if="terms.checks.length" class="meta">
            {{ t(!row.approved ? 'checksUnapproved' : terms.strong ? 'checksRefuse' : 'checksAdvise') }}
          </p>
          <CheckEditor
            v-for="(check, index) in terms.checks"
            :key="index"
            :row
            :check
            :number="index + 1"
            @edit="edit({ checks: terms.checks.with(index, $event) })"
            @remove="removeCheck(index)"
          />
          <UiButton class="add" :icon="Plus" @click="edit({ checks: [...terms.checks, {}] })">
            {{ checkText('add') }}
          </UiButton>
        </section>
      </template>
    </div>
    <div v-if="draft" class="saving">
      <p v-if="isStale" class="problem" role="alert">{{ t('changedElsewhere') }}</p>
      <p v-else-if="failure" class="problem" role="alert">{{ engineText(failure) }}</p>
      <UiButton @click="discard">{{ t('discard') }}</UiButton>
      <UiButton v-if="isStale" variant="primary" @click="edit({}, row.terms)">{{ t('keepMine') }}</UiButton>
      <UiButton v-else variant="primary" :aria-busy="saving" @click="save">{{ t('save') }}</UiButton>
    </div>
  </section>
</template>

<style scoped>
.rule-detail {
  display: flex;
  flex-direction: column;
  min-width: 0;
  min-height: 0;
  outline: 0;
}

.toolbar {
  justify-content: space-between;
}

.scroller,
.checks {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-2);
}

.scroller {
  flex: 1;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4) var(--space-4);
  overflow: hidden auto;
}

.text :deep(.markdown) {
  font-size: var(--font-ui);
}

.text :deep(.markdown > *) {
  margin-block: var(--space-1) 0;
}

.flags,
.flags label,
.saving {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1) var(--space-3);
}

.flags label {
  gap: 2px;
}

.add {
  justify-self: start;
}

.saving {
  justify-content: flex-end;
  gap: var(--space-2);
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--border);
}

.problem {
  width: 100%;
  color: var(--danger);
  overflow-wrap: anywhere;
}
</style>
