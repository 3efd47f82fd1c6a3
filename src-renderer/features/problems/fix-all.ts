import { previewWrite } from '../../app/writes/write'
import { t } from './messages'

export async function fixAll(): Promise<void> {
  await previewWrite('lintFix', {}, { title: t('fixAll'), done: t('fixed'), nothing: t('noFixes') })
}
