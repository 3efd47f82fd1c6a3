import type { Wording } from './wording'

/** By the code of a problem that is met while a file is read. */
export const FILE_PROBLEMS: Record<string, Wording> = {
  'syntax-error': {
    'The front matter cannot be read: {+cause}.': [
      '无法读取文件头：{cause}。',
      'Не удаётся прочитать метаданные: {cause}.',
    ],
    'Front matter marked "{language}" is not supported; use YAML.': [
      '不支持标记为“{language}”的文件头，请使用 YAML。',
      'Метаданные с пометкой «{language}» не поддерживаются; используйте YAML.',
    ],
    'The front matter is not closed by a line of three dashes.': [
      '文件头没有以三个短横线的一行结束。',
      'Метаданные не закрыты строкой из трёх дефисов.',
    ],
    'a git conflict marker is left here': ['这里留有 git 冲突标记', 'здесь остался маркер конфликта git'],
    'this line belongs to no field': ['这一行不属于任何字段', 'эта строка не относится ни к одному полю'],
    'expected "key: value"': ['应为“键: 值”', 'ожидается «ключ: значение»'],
    'expected a space after the colon': ['冒号后应有空格', 'после двоеточия нужен пробел'],
    'a second YAML document begins': ['出现了第二个 YAML 文档', 'начинается второй документ YAML'],
    'an alias has no anchor': ['别名没有对应的锚点', 'у псевдонима нет якоря'],
    'A proposal needs a "target": the id of the note that it edits.': [
      '提议需要“target”：所修改笔记的 id。',
      'Предложению нужен «target»: id заметки, которую оно правит.',
    ],
    'A proposal needs "changes": the new value of each field.': [
      '提议需要“changes”：各字段的新值。',
      'Предложению нужны «changes»: новые значения полей.',
    ],
    'A proposal cannot change a note\'s "{field}".': [
      '提议不能更改笔记的“{field}”。',
      'Предложение не может менять «{field}» заметки.',
    ],
    'A proposal\'s "status" is one of {values}.': [
      '提议的“status”须为 {values} 之一。',
      '«status» предложения — одно из: {values}.',
    ],
    'A proposal has either a "target" or "edits", not both.': [
      '提议只能有“target”或“edits”之一。',
      'В предложении бывает либо «target», либо «edits».',
    ],
    '"{key}" is written more than once; keep one.': [
      '“{key}”写了多次，请只保留一个。',
      '«{key}» записано несколько раз; оставьте одно.',
    ],
    '"edits" takes a list, with an item for each note.': [
      '“edits”须为列表，每篇笔记一项。',
      '«edits» — это список, по элементу на заметку.',
    ],
    '"edits" names "{id}" twice; keep one.': [
      '“edits”两次提到“{id}”，请只保留一个。',
      'В «edits» дважды указана «{id}»; оставьте одну.',
    ],
    'Item {n} of "edits": {+problem}': ['“edits”第 {n} 项：{problem}', 'Элемент {n} в «edits»: {problem}'],
  },
  'missing-front-matter': {
    'The file has no front matter, so it is not a note yet.': [
      '文件没有文件头，还不是笔记。',
      'В файле нет метаданных, поэтому он ещё не заметка.',
    ],
    'The file is empty.': ['文件为空。', 'Файл пуст.'],
  },
  'missing-field': {
    'The front matter needs "{field}".': ['文件头需要“{field}”。', 'В метаданных нужно поле «{field}».'],
    'The front matter needs "{one}" and "{other}".': [
      '文件头需要“{one}”和“{other}”。',
      'В метаданных нужны поля «{one}» и «{other}».',
    ],
  },
  'invalid-field': {
    '"{field}" cannot be "{value}": {+expected}.': [
      '“{field}”不能是“{value}”：{expected}。',
      '«{field}» не может быть «{value}»: {expected}.',
    ],
    'use {values}': ['请使用 {values}', 'допустимы {values}'],
    '"{field}" takes one value, not a {+kind}.': [
      '“{field}”只接受一个值，不能是{kind}。',
      'В «{field}» нужно одно значение, а не {kind}.',
    ],
    '"{field}" must be a number such as 12 or 7.5, not "{value}".': [
      '“{field}”须为 12 或 7.5 这样的数字，不能是“{value}”。',
      'В «{field}» нужно число вроде 12 или 7.5, а не «{value}».',
    ],
    '"{field}" takes a list, not a mapping.': [
      '“{field}”须为列表，不能是映射。',
      'В «{field}» нужен список, а не словарь.',
    ],
    '"{field}" has a bracket that is not closed.': ['“{field}”有未闭合的括号。', 'В «{field}» не закрыта скобка.'],
    'An item of "{field}" is a {+kind}, not text.': [
      '“{field}”中有一项是{kind}，不是文本。',
      'Элемент «{field}» — {kind}, а не текст.',
    ],
    'An item of "{field}" has a part that YAML drops.': [
      '“{field}”中有一项的部分内容会被 YAML 丢弃。',
      'YAML отбрасывает часть элемента «{field}».',
    ],
    'A record under "{field}" has no "path".': ['“{field}”下有记录缺少“path”。', 'У записи в «{field}» нет «path».'],
    '"{field}" takes indented "key: value" lines.': [
      '“{field}”须为缩进的“键: 值”行。',
      'В «{field}» нужны строки «ключ: значение» с отступом.',
    ],
    '"{field}" has no "{key}"; it knows {keys}.': [
      '“{field}”没有“{key}”，可用的有 {keys}。',
      'В «{field}» не бывает «{key}»; допустимы {keys}.',
    ],
  },
  'invalid-date': {
    '"{field}": "{value}" is not a date.': ['“{field}”：“{value}”不是日期。', '«{field}»: «{value}» — не дата.'],
    '"{field}": "{value}" is ambiguous: either number could be the month.': [
      '“{field}”：“{value}”有歧义，两个数字都可能是月份。',
      '«{field}»: «{value}» неоднозначно, месяцем может быть любое из чисел.',
    ],
  },
  'duplicate-key': {
    '"{key}" is written {n} times; keep one.': [
      '“{key}”写了 {n} 次，请只保留一个。',
      'Ключ «{key}» повторяется ({n}); оставьте один.',
    ],
  },
  'conflict-marker': {
    'A merge conflict is left here.': ['这里留有合并冲突。', 'Здесь остался конфликт слияния.'],
    'Keep the right lines and remove the markers.': [
      '请保留正确的行并删除标记。',
      'Оставьте нужные строки и уберите маркеры.',
    ],
  },
  secret: {
    'This looks like a secret ({kind}).': ['这看起来是密钥（{kind}）。', 'Похоже на секрет ({kind}).'],
    'Remove it, and revoke it if it was ever committed.': [
      '请删除它；如果曾经提交过，请将其吊销。',
      'Удалите его, а если он попадал в коммит — отзовите.',
    ],
  },
  'not-utf8': {
    '{file} is not UTF-8 text.': ['{file} 不是 UTF-8 文本。', '{file} — не текст в UTF-8.'],
    'Save it again as UTF-8; it may be in GBK or Windows-1251.': [
      '请重新保存为 UTF-8；它可能是 GBK 或 Windows-1251 编码。',
      'Сохраните его в UTF-8; возможно, он в GBK или Windows-1251.',
    ],
  },
  'limit-exceeded': {
    'The front matter holds thousands of blanks in a row.': [
      '文件头中有数千个连续空白。',
      'В метаданных тысячи пробелов подряд.',
    ],
    'The front matter is nested deeper than the limit of {n} levels.': [
      '文件头的嵌套超过了 {n} 层的上限。',
      'Вложенность метаданных превышает предел ({n}).',
    ],
    'The front matter uses more than the limit of {n} YAML aliases.': [
      '文件头的 YAML 别名超过了 {n} 个的上限。',
      'Псевдонимов YAML в метаданных больше предела ({n}).',
    ],
  },
  'unreadable-file': {
    'Cannot use {path}: {+cause}.': ['无法读取 {path}：{cause}。', 'Не удалось прочитать {path}: {cause}.'],
  },
  'skipped-path': {
    '{path} is skipped: {+cause}.': ['已跳过 {path}：{cause}。', '{path} пропущен: {cause}.'],
    'it is a link, and links are not followed': ['它是链接，而链接不会被跟随', 'это ссылка, а по ссылкам pk не ходит'],
  },
  'missing-profile': {
    '{file} must have "type: project_profile".': [
      '{file} 必须有“type: project_profile”。',
      'В {file} должно быть «type: project_profile».',
    ],
    'The vault has no {file}.': ['知识库中没有 {file}。', 'В базе знаний нет {file}.'],
  },
  'unknown-lint-code': {
    'There is no lint code "{code}".': ['没有“{code}”这个检查代码。', 'Кода проверки «{code}» не существует.'],
  },
  'unknown-policy-key': {
    '{key} is ignored.': ['{key} 被忽略。', '{key} не учитывается.'],
    "The policy's keys are {keys}.": ['策略的键有 {keys}。', 'Ключи политики: {keys}.'],
  },
  'schema-invalid': {
    'The schema is not used: {+cause}.': ['未使用此模式：{cause}。', 'Схема не применяется: {cause}.'],
    'it must be an object': ['它必须是对象', 'она должна быть объектом'],
    '"{key}" must be an object': ['“{key}”必须是对象', '«{key}» должен быть объектом'],
    '"{key}" does not take {value}': ['“{key}”不接受 {value}', 'для «{key}» не годится {value}'],
    '"{address}" is not in this file, and nothing is fetched': [
      '“{address}”不在此文件中，而 pk 不会下载任何内容',
      '«{address}» нет в этом файле, а загружать pk ничего не станет',
    ],
    'its references never end, or unfold too far': [
      '其引用没有尽头，或展开后过大',
      'её ссылки зациклены или разворачиваются слишком далеко',
    ],
    'an "$id" or a "$ref" in it is repeated, or is not an address': [
      '其中的“$id”或“$ref”重复，或不是地址',
      '«$id» или «$ref» в ней повторяется либо не является адресом',
    ],
    'the pattern "{pattern}" is invalid, too long, or looks around or back': [
      '正则表达式“{pattern}”无效、过长，或含有环视或反向引用',
      'шаблон «{pattern}» неверен, слишком длинен либо содержит просмотр или обратную ссылку',
    ],
    'pk has another use for the name "{name}"': ['名称“{name}”在 pk 中另有用途', 'имя «{name}» занято в pk'],
    [`a type's name is up to 30 small letters, digits, "_" and "-", and starts with a letter`]: [
      '类型名称最多 30 个字符，可用小写字母、数字、“_”和“-”，并以字母开头',
      'имя типа — до 30 строчных букв, цифр, «_» и «-», и начинается оно с буквы',
    ],
  },
  'schema-missing': {
    'There is no type "{type}".': ['没有类型“{type}”。', 'Типа «{type}» нет.'],
    'Change it, or add {file}.': ['请修改它，或添加 {file}。', 'Измените его или добавьте {file}.'],
  },
  'schema-violation': {
    'The field "{field}" is required.': ['字段“{field}”为必填。', 'Поле «{field}» обязательно.'],
    'The field "{field}" is not allowed.': ['不允许使用字段“{field}”。', 'Поле «{field}» не разрешено.'],
    'The front matter breaks the rule "{keyword}" of its schema.': [
      '属性不符合模式的“{keyword}”规则。',
      'Свойства нарушают правило схемы «{keyword}».',
    ],
    'its type must be {type}': ['其类型必须是 {type}', 'нужен тип {type}'],
    'its format must be {format}': ['其格式必须是 {format}', 'нужен формат {format}'],
    'it must match "{pattern}"': ['必须匹配“{pattern}”', 'нужно совпадение с «{pattern}»'],
    'that breaks the rule "{keyword}"': ['不符合“{keyword}”规则', 'это нарушает правило «{keyword}»'],
    'The schema is {file}.': ['模式文件为 {file}。', 'Схема: {file}.'],
  },
  'newer-format': {
    'This vault has format {format}, and this pk knows only up to {known}, so it is read-only.': [
      '此知识库的格式为 {format}，而此 pk 只支持到 {known}，因此为只读。',
      'У базы знаний формат {format}, а этот pk знает только до {known}, поэтому она доступна лишь для чтения.',
    ],
    'Update pk.': ['请更新 pk。', 'Обновите pk.'],
  },
  'check-invalid': {
    'Check {n} of this passage: {+problem}': [
      '此段落的第 {n} 项检查：{problem}',
      'Проверка {n} этого фрагмента: {problem}',
    ],
    'A check has no "{key}"; it knows {keys}.': [
      '检查项没有“{key}”，可用的有 {keys}。',
      'У проверки не бывает «{key}»; допустимы {keys}.',
    ],
    '"{key}" cannot hold a {+kind}.': ['“{key}”不能是{kind}。', 'В «{key}» не может быть {kind}.'],
    'Put its text in quotes.': ['请给它的文本加上引号。', 'Заключите текст в кавычки.'],
    'YAML drops a part of this "{key}".': ['YAML 会丢弃此“{key}”的一部分。', 'YAML отбрасывает часть этого «{key}».'],
    'A glob cannot be read: {+cause}.': ['无法读取通配模式：{cause}。', 'Не удаётся прочитать маску: {cause}.'],
    'A check takes a "pattern" or a "regex", and not both.': [
      '检查项只能有“pattern”或“regex”之一。',
      'В проверке бывает либо «pattern», либо «regex».',
    ],
    'A check needs a "pattern", a "regex" or a "command".': [
      '检查项需要“pattern”、“regex”或“command”。',
      'Проверке нужен «pattern», «regex» или «command».',
    ],
    'A check with a "command" takes no "{key}".': [
      '带“command”的检查项不能有“{key}”。',
      'В проверке с «command» не бывает «{key}».',
    ],
    'The command cannot be read: {+cause}.': ['无法读取命令：{cause}。', 'Не удаётся прочитать команду: {cause}.'],
    'The command names no program.': ['命令没有指明程序。', 'В команде не названа программа.'],
    'There is no grammar for "{language}".': ['没有“{language}”的语法。', 'Грамматики для «{language}» нет.'],
    'Use {languages}; for other files, use "regex" and "paths" with no language.': [
      '请使用 {languages}；其他文件请用“regex”和“paths”，不指定语言。',
      'Допустимы {languages}; для других файлов задайте «regex» и «paths» без языка.',
    ],
    '"{pattern}" cannot stand alone.': ['“{pattern}”不能单独使用。', '«{pattern}» не может стоять отдельно.'],
    'Write the code around it.': ['请写出它周围的代码。', 'Допишите код вокруг.'],
    'The pattern is not a whole piece of {language} code.': [
      '该模式不是完整的 {language} 代码。',
      'Шаблон — не законченный код на {language}.',
    ],
    'Check its brackets and quotes.': ['请检查括号和引号。', 'Проверьте скобки и кавычки.'],
    'A pattern is one expression or statement, and this is several.': [
      '模式只能是一个表达式或语句，这里有多个。',
      'Шаблон — одно выражение или оператор, а здесь их несколько.',
    ],
    'The regex cannot be read: {cause}.': [
      '无法读取正则表达式：{cause}。',
      'Не удаётся прочитать регулярное выражение: {cause}.',
    ],
    'The regex is empty.': ['正则表达式为空。', 'Регулярное выражение пусто.'],
  },
  'check-matches-no-file': {
    'No {+files} matches {+globs}, so this check checks nothing.': [
      '没有{files}匹配 {globs}，因此此检查不起作用。',
      'Под {globs} не подходит ни один {files}, и проверка ничего не проверяет.',
    ],
    'No {+files} is in the project, so this check checks nothing.': [
      '项目中没有{files}，因此此检查不起作用。',
      'В проекте не найден {files}, и проверка ничего не проверяет.',
    ],
    '{globs} outside "except"': ['{globs}（“except”除外）', '{globs} вне «except»'],
    'file in a language that patterns can read': ['模式可读取的语言的文件', 'файл на языке, понятном шаблонам'],
    '{language} file': ['{language} 文件', 'файл {language}'],
    file: ['文件', 'файл'],
  },
  'source-unreadable': {
    'Its rules are not read.': ['其中的规则未被读取。', 'Его правила не прочитаны.'],
  },
  'triggers-invalid': {
    'Both sides count until you remove the markers.': [
      '删除标记之前，两边都有效。',
      'Пока маркеры не убраны, действуют обе стороны.',
    ],
    'The source must be a path in double quotes.': [
      '来源必须是带双引号的路径。',
      'Источник — это путь в двойных кавычках.',
    ],
    "A line must hold a passage's id, a key and a JSON value.": [
      '每行须包含段落 id、键和 JSON 值。',
      'В строке должны быть id фрагмента, ключ и значение JSON.',
    ],
    'The line that names the source is missing.': ['缺少指明来源的那一行。', 'Нет строки, называющей источник.'],
    '"{key}" of {id} must be {+kind}, written as JSON.': [
      '{id} 的“{key}”须为{kind}，并写成 JSON。',
      '«{key}» у {id} — это {kind} в записи JSON.',
    ],
    'a list of checks': ['检查项列表', 'список проверок'],
    'a list of texts': ['文本列表', 'список строк'],
    'true or false': ['true 或 false', 'true или false'],
  },
  'triggers-orphaned': {
    '"{opening}" was rewritten or removed in {source}, so it is no longer enforced.': [
      '“{opening}”在 {source} 中已被改写或删除，因此不再强制执行。',
      '«{opening}» в {source} переписано или удалено и больше не проверяется.',
    ],
    'Give its new wording "strong" and "checks" with "pk curate", or delete these lines.': [
      '请用“pk curate”为新表述设置“strong”和“checks”，或删除这些行。',
      'Задайте новой формулировке «strong» и «checks» через «pk curate» или удалите эти строки.',
    ],
  },
  'memory-conflict-marker': {
    'A merge conflict starts here.': ['合并冲突从这里开始。', 'Здесь начинается конфликт слияния.'],
    'Both sides are read until it is resolved.': [
      '解决之前，两边都会被读取。',
      'Пока он не разрешён, читаются обе стороны.',
    ],
  },
  'memory-unclosed-block': {
    'This "{mark}" is never closed, so what follows is read as ordinary text.': [
      '这个“{mark}”没有闭合，其后的内容按普通文本读取。',
      '«{mark}» не закрыто, поэтому дальше всё читается как обычный текст.',
    ],
  },
  'memory-missing-date': {
    'Start the heading "{heading}" with its date, as YYYY-MM-DD.': [
      '标题“{heading}”应以 YYYY-MM-DD 格式的日期开头。',
      'Начните заголовок «{heading}» с даты в виде ГГГГ-ММ-ДД.',
    ],
  },
  'memory-invalid-date': {
    '"{date}" is not a valid date.': ['“{date}”不是有效的日期。', '«{date}» — неверная дата.'],
    'Write it as YYYY-MM-DD.': ['请写成 YYYY-MM-DD。', 'Запишите её как ГГГГ-ММ-ДД.'],
  },
  'memory-ambiguous-date': {
    '"{date}" could be day first or month first.': [
      '“{date}”可能日在前，也可能月在前。',
      'В «{date}» первым может быть и день, и месяц.',
    ],
  },
  'memory-missing-field': {
    '"{title}" has no "Decision".': ['“{title}”缺少“Decision”。', 'В «{title}» нет поля «Decision».'],
    'The entry "{title}" has no {fields}.': ['条目“{title}”缺少 {fields}。', 'В записи «{title}» нет {fields}.'],
  },
  'memory-unknown-status': {
    'The marker needs a "status:" of open or closed.': [
      '标记的“status:”须为 open 或 closed。',
      'Маркеру нужен «status:» — open или closed.',
    ],
    'The task needs a "status:" of idle, in-progress or blocked.': [
      '任务的“status:”须为 idle、in-progress 或 blocked。',
      'Задаче нужен «status:» — idle, in-progress или blocked.',
    ],
  },
  'memory-unknown-decision': {
    '"{name}" does not name one decision.': [
      '“{name}”不能确定唯一的决策。',
      '«{name}» не указывает ровно на одно решение.',
    ],
    'Give its id, or its date and title.': ['请给出它的 id，或日期和标题。', 'Укажите его id или дату и название.'],
  },
  'memory-missing-file': {
    'The memory folder has no {file}.': ['记忆文件夹中没有 {file}。', 'В папке памяти нет {file}.'],
  },
  'memory-stale-marker': {
    'This session has been open since {day}.': ['此会话自 {day} 起一直未结束。', 'Эта сессия открыта с {day}.'],
    'If it is over, run "pk session recover".': [
      '如果它已结束，请运行“pk session recover”。',
      'Если она закончена, выполните «pk session recover».',
    ],
    'This session never ended, and its notes are not recorded.': [
      '此会话没有结束，它的记录尚未保存。',
      'Эта сессия не была завершена, и её записи не сохранены.',
    ],
    'This marker cannot be read.': ['无法读取此标记。', 'Этот маркер не читается.'],
    'Copy any notes out of it, then delete it.': [
      '请复制出其中的记录，然后删除它。',
      'Скопируйте из него записи и удалите его.',
    ],
  },
  'memory-stale-context': {
    'The context last changed on {changed}, and sessions went on until {last}.': [
      '上下文最后更改于 {changed}，而会话持续到 {last}。',
      'Контекст последний раз менялся {changed}, а сессии шли до {last}.',
    ],
    'Check that it still holds.': ['请确认它是否仍然成立。', 'Проверьте, верен ли он.'],
  },
  'memory-long-journal': {
    'The journal has {n} entries.': ['日志有 {n} 条记录。', 'Записей в журнале: {n}.'],
    'Run "pk memory rotate" to keep the last {n}.': [
      '运行“pk memory rotate”以保留最近 {n} 条。',
      'Выполните «pk memory rotate», чтобы оставить последние {n}.',
    ],
  },
  'memory-long-task': {
    'The task has {n} active lines.': ['任务有 {n} 行有效内容。', 'Действующих строк в задаче: {n}.'],
    'Keep it to {n}; history goes in the journal.': [
      '请控制在 {n} 行以内，历史写入日志。',
      'Уложитесь в {n}; истории место в журнале.',
    ],
  },
  'memory-unknown-pending': {
    'This is no entry, decision or known change.': [
      '这不是条目、决策或已知的更改。',
      'Это не запись, не решение и не известное изменение.',
    ],
    'It will be kept in the journal as plain text.': [
      '它会以纯文本保留在日志中。',
      'В журнале оно останется простым текстом.',
    ],
  },
  'memory-broken-link': {
    'The link leads to "{path}", which does not exist.': [
      '链接指向的“{path}”不存在。',
      'Ссылка ведёт на «{path}», а такого файла или заметки нет.',
    ],
  },
}
