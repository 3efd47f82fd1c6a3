// First, so that it runs before any schema is built.
import './app/no-eval'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './styles/tokens.css'
import './styles/base.css'
import AppShell from './app/shell/AppShell.vue'
import { keepGesturesSingle } from './ui/one-gesture'

keepGesturesSingle()
createApp(AppShell).use(createPinia()).mount('#app')
