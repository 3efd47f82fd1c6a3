import type { Wording } from './wording'

/** What setting up, connecting an agent, its check and import report. */
export const SETUP: Wording = {
  "No agent is connected in the project's files.": [
    '项目文件中没有连接任何智能体。',
    'В файлах проекта не подключён ни один агент.',
  ],
  'Run "pk install claude", or name another client.': [
    '请运行“pk install claude”，或指定其他客户端。',
    'Выполните «pk install claude» или укажите другой клиент.',
  ],
  '"pk" cannot run, so no client can use it: {+cause}.': [
    '“pk”无法运行，客户端都用不了它：{cause}。',
    '«pk» не запускается, и клиенты не могут им пользоваться: {cause}.',
  ],
  'it is not on the PATH': ['它不在 PATH 中', 'его нет в PATH'],
  'pk {version} is on the PATH.': ['pk {version} 已在 PATH 中。', 'pk {version} есть в PATH.'],
  'The "pk" on the PATH says "{found}", and this one is {version}.': [
    'PATH 中的“pk”报告“{found}”，而当前版本是 {version}。',
    '«pk» из PATH отвечает «{found}», а эта версия — {version}.',
  ],
  'The {+part} is not set up.': ['尚未设置{part}。', 'Не настроен {part}.'],
  'The {+part} is set up.': ['已设置{part}。', 'Настроен {part}.'],
  'pre-commit hook': ['提交前钩子', 'хук pre-commit'],
  'merge driver': ['合并驱动', 'драйвер слияния'],
  'The pre-commit hook checks the staged lines against the strong rules.': [
    '提交前钩子会按强规则检查暂存的行。',
    'Хук pre-commit сверяет подготовленные строки со строгими правилами.',
  ],
  "It is not set up in the project's files.": ['项目文件中尚未设置它。', 'В файлах проекта он не настроен.'],
  'Run "{command}" to add {+parts}.': [
    '运行“{command}”以添加{parts}。',
    'Выполните «{command}», чтобы добавить {parts}.',
  ],
  'the MCP server': ['MCP 服务器', 'сервер MCP'],
  'the hooks': ['钩子', 'хуки'],
  'the instructions': ['说明', 'инструкции'],
  '{client} then asks you to trust the changed hooks.': [
    '随后 {client} 会请你信任更改过的钩子。',
    'Затем {client} попросит доверить изменённые хуки.',
  ],
  'The server and the hooks are in its settings.': [
    '服务器和钩子已在它的设置中。',
    'Сервер и хуки есть в его настройках.',
  ],
  'Your own "pk" server in {file} was not run.': [
    '未运行你在 {file} 中自定义的“pk”服务器。',
    'Ваш собственный сервер «pk» из {file} не запускался.',
  ],
  'pk cannot see what {client} has approved.': [
    'pk 看不到 {client} 批准了什么。',
    'pk не видит, что одобрено в {client}.',
  ],
  'Check its MCP and hook settings.': ['请检查它的 MCP 和钩子设置。', 'Проверьте его настройки MCP и хуков.'],
  'Nothing awaits your approval.': ['没有等待你批准的内容。', 'Ничто не ждёт вашего одобрения.'],
  'The MCP server answers, but offers no tool.': [
    'MCP 服务器有响应，但没有提供工具。',
    'Сервер MCP отвечает, но не даёт инструментов.',
  ],
  'The MCP server answers, with {n} tools.': [
    'MCP 服务器有响应，提供 {n} 个工具。',
    'Сервер MCP отвечает, инструментов: {n}.',
  ],
  '"pk mcp" failed its handshake: {+cause}': ['“pk mcp”握手失败：{cause}', '«pk mcp» не прошёл рукопожатие: {cause}'],
  'The {event} hook failed: {+cause}': ['{event} 钩子失败：{cause}', 'Хук {event} не сработал: {cause}'],
  'it printed something other than one JSON object.': ['它输出的不是单个 JSON 对象。', 'он вывел не один объект JSON.'],
  'it gave no brief.': ['它没有给出简报。', 'он не выдал сводку.'],
  'These hooks ran in {shell}: {events}.': [
    '已在 {shell} 中运行这些钩子：{events}。',
    'В {shell} отработали хуки: {events}.',
  ],
  'These lines do not run in PowerShell, as on Windows: {events}.': [
    '这些行无法在 PowerShell（如 Windows 上）中运行：{events}。',
    'Эти строки не работают в PowerShell, то есть в Windows: {events}.',
  ],
  'Run "{command}" to renew them.': ['运行“{command}”以更新它们。', 'Выполните «{command}», чтобы обновить их.'],
  'Your own lines were not run, only "pk hook" in their place: {events}.': [
    '未运行你自己的行，只运行了“pk hook”：{events}。',
    'Ваши собственные строки не запускались, вместо них — только «pk hook»: {events}.',
  ],
  '{file} keeps its pk entry, which {client} also uses.': [
    '{file} 保留了 pk 条目，{client} 也在使用它。',
    'В {file} оставлена запись pk: ею пользуется и {client}.',
  ],
  '{file} is in git, so it did not get {+parts}.': [
    '{file} 在 git 中，因此没有写入{parts}。',
    '{file} хранится в git, поэтому туда не добавлено: {parts}.',
  ],
  'To add it for yourself, run: {command}': [
    '要只为自己添加，请运行：{command}',
    'Чтобы добавить только для себя, выполните: {command}',
  ],
  '{file} has a "pk" server with your own settings, which was kept.': [
    '{file} 中有你自定义的“pk”服务器，已保留。',
    'В {file} есть сервер «pk» с вашими настройками; он сохранён.',
  ],
  '{file} has a "pk" server with your own settings, which was not removed.': [
    '{file} 中有你自定义的“pk”服务器，未删除。',
    'В {file} есть сервер «pk» с вашими настройками; он не удалён.',
  ],
  '{client} skips these new or changed hooks until you trust them in /hooks: {events}.': [
    '在 /hooks 中信任之前，{client} 会跳过这些新增或更改的钩子：{events}。',
    '{client} пропускает эти новые или изменённые хуки, пока вы не доверите их в /hooks: {events}.',
  ],
  '{client} reads {other} in place of {file}.': [
    '{client} 读取的是 {other}，而不是 {file}。',
    '{client} читает {other} вместо {file}.',
  ],
  '{client} reads only the first {n} KiB of {file}.': [
    '{client} 只读取 {file} 的前 {n} KiB。',
    '{client} читает только первые {n} КиБ файла {file}.',
  ],
  'Move the pk block up, or shorten the file.': [
    '请把 pk 区块上移，或缩短文件。',
    'Поднимите блок pk выше или сократите файл.',
  ],
  'Other repositories may share {file}.': [
    '其他仓库可能共用 {file}。',
    '{file} может быть общим с другими репозиториями.',
  ],
  'See line {line}.': ['见第 {line} 行。', 'См. строку {line}.'],
  '{client} stays connected for you alone.': [
    '{client} 仍只为你自己连接。',
    '{client} остаётся подключённым только для вас.',
  ],
  'To share it, run "{command}".': ['要共享，请运行“{command}”。', 'Чтобы подключить для всех, выполните «{command}».'],
  '{client} was not connected.': ['未能连接 {client}。', '{client} не подключён.'],
  'Not worded as rules, or in a table or code.': [
    '不是规则式的表述，或位于表格、代码中。',
    'Сформулировано не как правила либо стоит в таблице или коде.',
  ],
  'They are still read in place, as passages.': [
    '它们仍会作为段落在原处被读取。',
    'Эти строки по-прежнему читаются на месте, как фрагменты.',
  ],
  'Not listed as decisions, conventions or constraints.': [
    '未列为决策、约定或约束。',
    'Не значится среди решений, соглашений или ограничений.',
  ],
  'The setting "sources" takes it out.': ['设置“sources”排除了它。', 'Исключён настройкой «sources».'],
  'An @path brings it in, but it is not Markdown.': [
    '它由 @path 引入，但不是 Markdown。',
    'Подключён через @path, но это не Markdown.',
  ],
  'An @path brings it in, but git does not list it.': [
    '它由 @path 引入，但 git 没有列出它。',
    'Подключён через @path, но git его не знает.',
  ],
  'It holds what looks like a secret ({kind}).': [
    '其中似乎含有密钥（{kind}）。',
    'Содержит что-то похожее на секрет ({kind}).',
  ],
  'It holds a control character ({code}).': ['其中含有控制字符（{code}）。', 'Содержит управляющий символ ({code}).'],
  'Remove that, and import again.': ['请删除后重新导入。', 'Удалите его и повторите импорт.'],
  'It holds several decisions.': ['其中有多项决策。', 'В файле несколько решений.'],
  'Give each a file of its own.': ['请为每项单独建一个文件。', 'Вынесите каждое в свой файл.'],
  'Only decision records in Markdown are read.': [
    '只读取 Markdown 格式的决策记录。',
    'Читаются только записи решений в Markdown.',
  ],
  'It is a template.': ['这是模板。', 'Это шаблон.'],
  'It has no text under a heading that pk knows as the decision, such as "Decision".': [
    '在“Decision”等 pk 认得的决策标题下没有文字。',
    'Нет текста под заголовком, который pk считает решением, например «Decision».',
  ],
  'It has a decision, but no number or status, and is not in a folder of decision records.': [
    '其中有决策，但没有编号或状态，也不在决策记录文件夹中。',
    'Решение есть, но нет ни номера, ни статуса, и файл лежит не в папке решений.',
  ],
  'It has a decision, but no number, and is not in a folder of decision records.': [
    '其中有决策，但没有编号，也不在决策记录文件夹中。',
    'Решение есть, но нет номера, и файл лежит не в папке решений.',
  ],
  'Its status could not be read.': ['无法读取它的状态。', 'Не удалось прочитать статус.'],
  'Write it as "Status: accepted" under the title.': [
    '请在标题下写成“Status: accepted”。',
    'Напишите под названием «Status: accepted».',
  ],
  'It is unclear which option was chosen, so they stay in the text of the practice.': [
    '不清楚选了哪个方案，因此它们留在实践的正文中。',
    'Неясно, какой вариант выбран, поэтому они остаются в тексте практики.',
  ],
  'The options are not one list or a subsection each, so they stay in the text of the practice.': [
    '方案既不是一个列表，也不是各占一个小节，因此它们留在实践的正文中。',
    'Варианты не оформлены одним списком или подразделами, поэтому остаются в тексте практики.',
  ],
}
