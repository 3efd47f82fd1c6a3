import { useLocalStorage, usePreferredDark } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import type { ThemeChoice } from '../../src-main/studio/contract'
import { bridge } from './bridge'
import { LANGUAGES, setLanguage } from '../ui/i18n'
import type { Language } from '../ui/i18n'

function isLanguage(code: string): code is Language {
  return Object.hasOwn(LANGUAGES, code)
}

function systemLanguage(): Language {
  return navigator.languages.map((tag) => tag.split('-')[0] ?? '').find(isLanguage) ?? 'en'
}

export const useAppearanceStore = defineStore('appearance', () => {
  const themeChoice = useLocalStorage<ThemeChoice>('pk.theme', 'system')
  const language = useLocalStorage<Language>('pk.language', systemLanguage(), { writeDefaults: false })
  const systemIsDark = usePreferredDark()
  const theme = computed(() => {
    if (themeChoice.value !== 'system') return themeChoice.value
    return systemIsDark.value ? 'dark' : 'light'
  })

  // Synchronous, so that other watchers of `theme` already read the new tokens.
  watch(theme, (name) => (document.documentElement.dataset.theme = name), { immediate: true, flush: 'sync' })
  watch(themeChoice, (choice) => void bridge.setTheme?.(choice), { immediate: true })
  watch(language, (code) => setLanguage(isLanguage(code) ? code : 'en'), { immediate: true })

  return { themeChoice, theme, language }
})
