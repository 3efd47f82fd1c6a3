import type { Wording } from './wording'

/** The titles of lint's fixes. */
export const FIXES: Wording = {
  'Change to {name}': ['改为 {name}', 'Заменить на {name}'],
  'Link to {name}': ['链接到 {name}', 'Сослаться на {name}'],
  'Cite {+paths}': ['引用 {paths}', 'Указать {paths}'],
  'Move to {folder}': ['移到 {folder}', 'Перенести в {folder}'],
  'Set "{field}" to {value}': ['将“{field}”设为 {value}', 'Задать «{field}»: {value}'],
  'Remove the repeated key': ['删除重复的键', 'Убрать повтор ключа'],
  'Remove "{items}"': ['删除 "{items}"', 'Убрать "{items}"'],
  'Remove "{items}" and {n} more': ['删除 "{items}" 及另外 {n} 项', 'Убрать "{items}" и ещё {n}'],
  'Remove the link': ['取消链接', 'Убрать ссылку'],
  'Add front matter': ['添加文件头', 'Добавить метаданные'],
  'Add {+fields}': ['添加 {fields}', 'Добавить {fields}'],
  'id and {+fields}': ['id、{fields}', 'id, {fields}'],
  'type and title': ['type、title', 'type, title'],
  'Add a Summary section': ['添加 Summary 小节', 'Добавить раздел Summary'],
  'Use the first heading as the title': ['用第一个标题作为笔记标题', 'Взять название из первого заголовка'],
  'Copy the Summary section to "summary"': ['把 Summary 小节复制到“summary”', 'Скопировать раздел Summary в «summary»'],
}
