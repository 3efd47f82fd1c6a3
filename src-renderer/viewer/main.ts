import '../app/no-eval'
import { createApp } from 'vue'
import type { ViewerData } from '../../src-main/subjects/graph/generated/viewer-data'
import '../styles/tokens.css'
import '../styles/base.css'
import { setLanguage } from '../ui/i18n'
import ViewerPage from './ViewerPage.vue'

const data = JSON.parse(document.getElementById('data')?.textContent ?? '') as ViewerData
document.title = data.title
setLanguage(data.language)
createApp(ViewerPage, { data }).mount('#app')
