import { defineMessages } from '../../ui/i18n'

export const t = defineMessages('copyPractice', {
  en: {
    copyTitle: 'Copy to another project: {title}',
    copyTarget: 'Project',
    copyHint: 'The practice and its options arrive as proposals, and wait in Review.',
    propose: 'Copy as a proposal',
    copied: 'Proposed “{title}” in {name}',
  },
  zh: {
    copyTitle: '复制到其他项目：{title}',
    copyTarget: '项目',
    copyHint: '该实践及其方案将作为提议加入，等待审阅。',
    propose: '复制为提议',
    copied: '已在 {name} 中提议“{title}”',
  },
  ru: {
    copyTitle: 'Скопировать в другой проект: {title}',
    copyTarget: 'Проект',
    copyHint: 'Практика и её варианты появятся как предложения и будут ждать проверки.',
    propose: 'Скопировать как предложение',
    copied: '«{title}» предложена в проекте {name}',
  },
})
