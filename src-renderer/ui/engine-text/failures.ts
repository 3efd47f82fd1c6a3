import type { ErrorCode } from '../../../src-main/base/errors'
import type { Wording } from './wording'

/** What each code means, for a failure whose own words have no translation. */
export const FAILURE_KINDS: Record<ErrorCode, Wording[string]> = {
  usage: ['无法这样使用。', 'Так сделать нельзя.'],
  'invalid-input': ['输入无效。', 'Неверные данные.'],
  'not-found': ['未找到。', 'Не найдено.'],
  'no-project': ['没有这个项目。', 'Такого проекта нет.'],
  'no-vault': ['没有知识库。', 'Нет базы знаний.'],
  'no-memory': ['没有记忆文件夹。', 'Нет папки памяти.'],
  'outside-project': ['该路径不在项目内。', 'Путь ведёт за пределы проекта.'],
  limit: ['超出限制。', 'Превышен предел.'],
  secret: ['其中似乎含有密钥。', 'Похоже, здесь есть секрет.'],
  encoding: ['文本编码有误。', 'Неверная кодировка текста.'],
  conflict: ['与另一处更改冲突。', 'Конфликт с другим изменением.'],
  stale: ['显示之后已有变化。', 'Показанное с тех пор изменилось.'],
  syntax: ['文件格式有误。', 'Ошибка в записи файла.'],
  refused: ['操作被拒绝。', 'Действие отклонено.'],
  busy: ['正忙，请稍后再试。', 'Занято, повторите позже.'],
  io: ['读写失败。', 'Ошибка чтения или записи.'],
  git: ['git 出错。', 'Ошибка git.'],
  internal: ['内部错误。', 'Внутренняя ошибка.'],
}

export const FAILURES: Partial<Record<ErrorCode, Wording>> = {
  usage: {
    "{path} is among the project's notes, where a bundle could replace one.": [
      '{path} 位于项目的笔记之中，上下文包可能覆盖笔记。',
      '{path} лежит среди заметок проекта, и пакет мог бы заменить одну из них.',
    ],
    'Save it elsewhere.': ['请保存到别处。', 'Сохраните в другом месте.'],
  },
  'invalid-input': {
    'The type "{type}" has no field "{field}".': [
      '类型“{type}”没有字段“{field}”。',
      'У типа «{type}» нет поля «{field}».',
    ],
    '"{title}" cannot name a view: {+problem}.': [
      '“{title}”不能用作视图名称：{problem}。',
      '«{title}» не годится как название вида: {problem}.',
    ],
    'A part of "{key}" cannot be read, and would be lost.': [
      '“{key}”有一部分无法读取，保存会使其丢失。',
      'Часть «{key}» не читается и была бы потеряна.',
    ],
    'Mend the note first.': ['请先修正这篇笔记。', 'Сначала исправьте заметку.'],
    'A part of its checks cannot be read, and would be lost.': [
      '其检查有一部分无法读取，保存会使之丢失。',
      'Часть её проверок не читается и была бы потеряна.',
    ],
    'The diff is malformed.': ['diff 格式有误。', 'В diff есть ошибки.'],
    'The command cannot be parsed: {reason}.': [
      '无法解析该命令：{reason}。',
      'Не удалось разобрать команду: {reason}.',
    ],
    'Line {n}: this is no unified diff, as it has no "diff --git" or "---" and "+++" lines.': [
      '第 {n} 行：这不是统一格式的 diff，缺少“diff --git”或“---”与“+++”行。',
      'Строка {n}: это не unified diff, в нём нет строк «diff --git» или «---» и «+++».',
    ],
    '{path} is not a file, but a pipe or a device.': [
      '{path} 不是文件，而是管道或设备。',
      '{path} — не файл, а канал или устройство.',
    ],
    'Remove it.': ['请将其删除。', 'Удалите его.'],
    '{file} is not a file.': ['{file} 不是文件。', '{file} — не файл.'],
    'Move it away, or name a file.': ['请将其移走，或指定一个文件。', 'Уберите его или укажите файл.'],
    '{file} has the key "{key}" twice.': ['{file} 中的键“{key}”出现了两次。', 'В {file} ключ «{key}» записан дважды.'],
    'Join them.': ['请将它们合并。', 'Объедините их.'],
    '{file} is not valid JSON: {+reason}.': ['{file} 不是有效的 JSON：{reason}。', 'В {file} неверный JSON: {reason}.'],
    [`A field's name starts with a letter, and has only letters, digits, "_" and "-".`]: [
      '字段名称须以字母开头，且只能包含字母、数字、“_”和“-”。',
      'Имя поля начинается с буквы и состоит из букв, цифр, «_» и «-».',
    ],
    'pk has its own field "{field}".': ['pk 已有内置字段“{field}”。', 'В pk уже есть своё поле «{field}».'],
    'Choose another name.': ['请换一个名称。', 'Выберите другое имя.'],
    'This type already has the field "{field}".': [
      '此类型已有字段“{field}”。',
      'У этого типа уже есть поле «{field}».',
    ],
    'A choice needs at least one value.': ['选项至少需要一个值。', 'Для выбора нужно хотя бы одно значение.'],
    '"{type}" cannot be a type: {+problem}.': [
      '“{type}”不能用作类型：{problem}。',
      '«{type}» не годится как тип: {problem}.',
    ],
    'The type "{type}" already exists.': ['类型“{type}”已存在。', 'Тип «{type}» уже есть.'],
    'Mend {file} first.': ['请先修复 {file}。', 'Сначала исправьте {file}.'],
    '"{field}" is not a field of a note.': ['“{field}”不是笔记的字段。', 'У заметки нет поля «{field}».'],
    '"{id}" is broken.': ['“{id}”已损坏。', 'Заметка «{id}» повреждена.'],
    '"{id}" is both pinned and dropped.': ['“{id}”既被固定又被排除。', '«{id}» одновременно закреплена и исключена.'],
    '{file} is not an image.': ['{file} 不是图片。', '{file} — не изображение.'],
    '{file} is not a PNG, JPEG, GIF, WebP, AVIF or SVG image.': [
      '{file} 不是 PNG、JPEG、GIF、WebP、AVIF 或 SVG 图片。',
      '{file} — не изображение PNG, JPEG, GIF, WebP, AVIF или SVG.',
    ],
    '{path} is not a text file.': ['{path} 不是文本文件。', '{path} — не текстовый файл.'],
    '{+field}: "{id}" cannot be an id: {+problem}.': [
      '{field}：“{id}”不能用作 id：{problem}。',
      '{field}: «{id}» не годится как id: {problem}.',
    ],
    'new id': ['新 id', 'Новый id'],
    'An edit cannot change the "{field}" of "{id}".': [
      '修改不能更改“{id}”的“{field}”。',
      'Правка не может менять «{field}» у «{id}».',
    ],
    '"{id}" already has that id.': ['“{id}”已经是这个 id。', 'У «{id}» уже этот id.'],
    '"{id}" is taken by {path}.': ['“{id}”已被 {path} 占用。', '«{id}» уже занят файлом {path}.'],
    '"{id}" is a proposed edit, which can only be accepted or rejected.': [
      '“{id}”是一项修改提议，只能接受或拒绝。',
      '«{id}» — предложенная правка: её можно только принять или отклонить.',
    ],
    '"{id}" is already {state}.': ['“{id}”已经是 {state} 状态。', '«{id}» уже в состоянии {state}.'],
    'To apply a proposed edit, accept it by its own id: {ids}.': [
      '要应用修改提议，请按它自己的 id 接受：{ids}。',
      'Чтобы применить правку, примите её по её собственному id: {ids}.',
    ],
    'The edit would damage "{id}".': ['此修改会损坏“{id}”。', 'Правка повредила бы «{id}».'],
    '"{id}" is the project\'s profile, which can only be edited or verified.': [
      '“{id}”是项目概况，只能编辑或验证。',
      '«{id}» — профиль проекта: его можно только править или проверять.',
    ],
    '"{id}" is superseded by "{other}".': ['“{id}”已被“{other}”取代。', '«{id}» заменена на «{other}».'],
    '"{id}" is rejected.': ['“{id}”已被拒绝。', '«{id}» отклонена.'],
    '"{id}" is archived.': ['“{id}”已归档。', '«{id}» в архиве.'],
    'Restore it first.': ['请先恢复它。', 'Сначала восстановите её.'],
    '"{id}" cannot be a duplicate of itself.': [
      '“{id}”不能是自己的重复项。',
      '«{id}» не может быть дубликатом самой себя.',
    ],
    '"{id}" is itself a duplicate of "{other}".': [
      '“{id}”本身是“{other}”的重复项。',
      '«{id}» сама дублирует «{other}».',
    ],
    'Name the note that stays.': ['请指定要保留的笔记。', 'Укажите заметку, которая остаётся.'],
    '"{id}" cannot supersede itself.': ['“{id}”不能取代自己。', '«{id}» не может заменить саму себя.'],
    '"{id}" is rejected, archived or superseded, so it cannot take another note\'s place.': [
      '“{id}”已被拒绝、归档或取代，不能替代其他笔记。',
      '«{id}» отклонена, в архиве или заменена и не может занять место другой заметки.',
    ],
    '"{id}" is not rejected, archived or superseded, so there is nothing to restore.': [
      '“{id}”未被拒绝、归档或取代，无需恢复。',
      '«{id}» не отклонена, не в архиве и не заменена: восстанавливать нечего.',
    ],
    'verifiedAt: "{date}" is not a clear date.': ['“{date}”不是明确的日期。', '«{date}» — неясная дата.'],
    'verifiedAt: {date} is in the future.': ['{date} 是将来的日期。', '{date} ещё не наступило.'],
    'Give the day on which the note was checked.': ['请填写核对笔记的日期。', 'Укажите день, когда заметку проверили.'],
    'The new wording of "{id}" is the note "{other}" already.': [
      '“{id}”的新表述已经是笔记“{other}”。',
      'Новая формулировка «{id}» уже стала заметкой «{other}».',
    ],
    '{file} has no new wording for "{id}".': [
      '{file} 中没有“{id}”的新表述。',
      'В {file} нет новой формулировки для «{id}».',
    ],
    'Keep the note with "pk verify", or drop it with "pk archive".': [
      '用“pk verify”保留该笔记，或用“pk archive”归档。',
      'Оставьте заметку через «pk verify» или уберите через «pk archive».',
    ],
  },
  'not-found': {
    'There is no commit "{name}".': ['没有提交“{name}”。', 'Коммита «{name}» нет.'],
    '{path} does not exist.': ['{path} 不存在。', '{path} не существует.'],
    'That version of {path} is no longer kept.': [
      '{path} 的该版本已不再保留。',
      'Эта версия {path} больше не хранится.',
    ],
    '{path} does not exist in this project.': ['此项目中没有 {path}。', 'В этом проекте нет {path}.'],
    'The commit {commit} did not change {path}.': [
      '提交 {commit} 没有更改 {path}。',
      'Коммит {commit} не менял {path}.',
    ],
    'The commit {commit} is not in the history of {path}.': [
      '提交 {commit} 不在 {path} 的历史中。',
      'Коммита {commit} нет в истории {path}.',
    ],
    'There is no change "{id}" to undo.': [
      '没有可撤销的更改“{id}”。',
      'Изменения «{id}», которое можно отменить, нет.',
    ],
    'There is nothing to undo.': ['没有可撤销的内容。', 'Отменять нечего.'],
    'No note has the id "{id}".': ['没有 id 为“{id}”的笔记。', 'Заметки с id «{id}» нет.'],
    'No practice has the id "{id}".': ['没有 id 为“{id}”的实践。', 'Практики с id «{id}» нет.'],
    'No open session has the id "{id}".': ['没有 id 为“{id}”的进行中会话。', 'Открытой сессии с id «{id}» нет.'],
    '"{id}" is a session, not a node.': ['“{id}”是会话，不是知识节点。', '«{id}» — сессия, а не узел знаний.'],
    'There is no "{code}" issue with a fix here any more.': [
      '这里已没有可修复的“{code}”问题。',
      'Исправимой проблемы «{code}» здесь больше нет.',
    ],
    'Cannot open the folder {path}: {+cause}.': [
      '无法打开文件夹 {path}：{cause}。',
      'Не удалось открыть папку {path}: {cause}.',
    ],
  },
  'no-project': {
    'No project is open.': ['没有打开的项目。', 'Ни один проект не открыт.'],
    'That project is no longer open.': ['该项目已关闭。', 'Этот проект уже закрыт.'],
    '{folder} is not open.': ['{folder} 未打开。', 'Папка {folder} не открыта.'],
    '{root} has no knowledge vault or memory folder.': [
      '{root} 没有知识库或记忆文件夹。',
      'В {root} нет ни базы знаний, ни папки памяти.',
    ],
    'Run "pk setup" or "pk init" there, or name another folder.': [
      '请在那里运行“pk setup”或“pk init”，或指定其他文件夹。',
      'Выполните там «pk setup» или «pk init» либо укажите другую папку.',
    ],
  },
  'no-vault': {
    '{root} has no knowledge vault.': ['{root} 没有知识库。', 'В {root} нет базы знаний.'],
    '{root} has no rules to check.': ['{root} 没有可检查的规则。', 'В {root} нет правил для проверки.'],
    'Run "pk init" there, or name another folder.': [
      '请在那里运行“pk init”，或指定其他文件夹。',
      'Выполните там «pk init» или укажите другую папку.',
    ],
  },
  'no-memory': {
    '{root} has no memory folder.': ['{root} 没有记忆文件夹。', 'В {root} нет папки памяти.'],
  },
  'outside-project': {
    '{path} is not inside the project.': ['{path} 不在项目内。', '{path} находится вне проекта.'],
    '{path} is not inside the project: a link leads {+where}.': [
      '{path} 不在项目内：有链接{where}。',
      '{path} находится вне проекта: ссылка ведёт {where}.',
    ],
    'out of it': ['指向项目之外', 'за его пределы'],
    nowhere: ['没有目标', 'в никуда'],
    'Remove the link, or put a real file or folder in its place.': [
      '请删除该链接，或换成真正的文件或文件夹。',
      'Удалите ссылку или замените её настоящим файлом или папкой.',
    ],
    "{path} is one of git's own files, which pk leaves alone.": [
      '{path} 是 git 自己的文件，pk 不会动它。',
      '{path} — служебный файл git, pk его не трогает.',
    ],
    'Name a file of the project.': ['请指定项目中的文件。', 'Укажите файл проекта.'],
    '{path} leads through a link to {target}, where it does not belong.': [
      '{path} 经链接指向 {target}，它不应在那里。',
      '{path} ведёт по ссылке в {target}, где ему не место.',
    ],
    '{path} is not a note of this project.': ['{path} 不是此项目的笔记。', '{path} — не заметка этого проекта.'],
  },
  limit: {
    'There are over {n} new files.': ['新文件超过 {n} 个。', 'Новых файлов больше {n}.'],
    'Commit them, or have git ignore them.': [
      '请提交它们，或让 git 忽略它们。',
      'Закоммитьте их или добавьте в исключения git.',
    ],
    '{file} is larger than the limit of {size}.': ['{file} 超过了 {size} 的上限。', '{file} больше предела в {size}.'],
    '{file} is nested deeper than the limit of {n} levels.': [
      '{file} 的嵌套超过了 {n} 层的上限。',
      'Вложенность в {file} превышает предел ({n}).',
    ],
    'A request may hold {size} at most.': ['请求最大为 {size}。', 'Запрос не может быть больше {size}.'],
    'The pinned notes need a budget of at least {needed} {+unit}, and it is {budget}.': [
      '固定的笔记至少需要 {needed} {unit}的预算，当前为 {budget}。',
      'Закреплённым заметкам нужен бюджет от {needed} {unit}, а задано {budget}.',
    ],
    'An empty bundle needs a budget of at least {needed} {+unit}, and it is {budget}.': [
      '空的上下文包至少需要 {needed} {unit}的预算，当前为 {budget}。',
      'Пустому пакету нужен бюджет от {needed} {unit}, а задано {budget}.',
    ],
    tokens: ['个词元', 'токенов'],
    characters: ['个字符', 'символов'],
  },
  secret: {
    'Line {line} of {path} would hold what looks like a secret ({kind}), so nothing was written.': [
      '{path} 第 {line} 行似乎含有密钥（{kind}），因此未写入任何内容。',
      'В строке {line} файла {path} оказалось бы что-то похожее на секрет ({kind}), поэтому ничего не записано.',
    ],
    'Say where the secret is kept, and leave its value out.': [
      '请写明密钥存放在哪里，不要写出它的值。',
      'Напишите, где хранится секрет, а его значение опустите.',
    ],
  },
  encoding: {
    'The text for {path} holds a character that cannot be stored.': [
      '{path} 的文本含有无法保存的字符。',
      'В тексте для {path} есть символ, который нельзя сохранить.',
    ],
  },
  conflict: {
    '{path} was changed by another program meanwhile.': [
      '{path} 在此期间被其他程序更改。',
      'Файл {path} тем временем изменила другая программа.',
    ],
    '{path} already exists, and is left as it is.': [
      '{path} 已存在，保持不变。',
      '{path} уже существует и оставлен как есть.',
    ],
    '{path} exists again, and is left as it is.': [
      '{path} 已重新出现，保持不变。',
      '{path} снова существует и оставлен как есть.',
    ],
    '{path} changed on disk since it was opened, so it was not saved.': [
      '{path} 打开后在磁盘上被更改，因此未保存。',
      '{path} изменился на диске после открытия и поэтому не сохранён.',
    ],
    '{path} was moved or deleted on disk since it was opened, so it was not saved.': [
      '{path} 打开后被移动或删除，因此未保存。',
      '{path} перемещён или удалён после открытия и поэтому не сохранён.',
    ],
    '"{title}" cannot be undone: {path} has changed since.': [
      '无法撤销“{title}”：{path} 之后又有更改。',
      'Нельзя отменить «{title}»: {path} с тех пор изменился.',
    ],
    '"{id}" holds a merge conflict.': ['“{id}”含有合并冲突。', 'В «{id}» конфликт слияния.'],
    'Keep the right lines and remove the markers first.': [
      '请先保留正确的行并删除标记。',
      'Сначала оставьте нужные строки и уберите маркеры.',
    ],
    'It was copied before, as {path}.': ['它已被复制过，即 {path}。', 'Её уже копировали: {path}.'],
    'Archive that note to copy it again.': [
      '归档那篇笔记后才能再次复制。',
      'Чтобы скопировать снова, отправьте ту заметку в архив.',
    ],
    'No edit of "{id}" can be applied.': ['“{id}”中没有可应用的修改。', 'Ни одну правку из «{id}» применить нельзя.'],
    'Since this edit was proposed, "{id}" changed in: {fields}.': [
      '提出此修改之后，“{id}”的以下内容已更改：{fields}。',
      'После того как правку предложили, в «{id}» изменилось: {fields}.',
    ],
    'Compare them in "pk review", then reject the edit or accept it with --force.': [
      '请在“pk review”中比较，然后拒绝此修改，或用 --force 接受。',
      'Сравните их в «pk review», затем отклоните правку или примите её с --force.',
    ],
    '{file} must be mended first.': ['请先修正 {file}。', 'Сначала исправьте {file}.'],
  },
  syntax: {
    'Cannot set "{field}".': ['无法设置“{field}”。', 'Не удалось задать «{field}».'],
    'It is written in a shape that the form would overwrite; edit the text instead.': [
      '表单会覆盖它现在的写法，请直接编辑文本。',
      'Форма затёрла бы то, как оно записано; правьте текст.',
    ],
    'That record has changed in the text.': ['该记录在文本中已更改。', 'Эта запись изменилась в тексте.'],
    'A record needs a path.': ['记录需要一个路径。', 'Записи нужен путь.'],
    'The checks have changed in the text.': ['检查项在文本中已更改。', 'Проверки изменились в тексте.'],
    'It is written more than once, with different entries; join them first.': [
      '它写了多次且内容不同，请先合并。',
      'Оно записано несколько раз по-разному; сначала объедините записи.',
    ],
    'It cannot be changed without disturbing other fields; edit the text instead.': [
      '更改它会影响其他字段，请直接编辑文本。',
      'Его не изменить, не задев другие поля; правьте текст.',
    ],
    '{file} was left alone, because {+cause}.': ['未改动 {file}，因为{cause}。', 'Файл {file} не тронут: {cause}.'],
    'it is not valid JSON ({fault})': ['它不是有效的 JSON（{fault}）', 'в нём неверный JSON ({fault})'],
    'it is not valid TOML ({fault})': ['它不是有效的 TOML（{fault}）', 'в нём неверный TOML ({fault})'],
    '"{key}" is not a list': ['“{key}”不是列表', '«{key}» — не список'],
    '{key} is not an object': ['{key} 不是对象', '{key} — не объект'],
    '"{key}" is written in a form that cannot be extended': [
      '“{key}”的写法无法扩展',
      'запись «{key}» нельзя дополнить',
    ],
    '{file} must have one "{begin}" and then one "{end}".': [
      '{file} 必须先有一个“{begin}”，再有一个“{end}”。',
      'В {file} должна быть одна метка «{begin}», а за ней одна «{end}».',
    ],
    'It was left alone.': ['未作改动。', 'Файл не тронут.'],
  },
  refused: {
    '"{field}" cannot be edited in a table.': [
      '“{field}”无法在表格中编辑。',
      'Поле «{field}» нельзя изменить в таблице.',
    ],
    'The parser for {language} cannot be loaded on this machine: {+cause}': [
      '本机无法加载 {language} 的解析器：{cause}',
      'На этом компьютере не загружается анализатор {language}: {cause}',
    ],
    '{path} is tracked by git, so it is not trusted as local state.': [
      '{path} 被 git 跟踪，因此不能作为本地状态。',
      '{path} отслеживается git, поэтому не считается локальным состоянием.',
    ],
    'Remove it with "{command}".': ['请用“{command}”删除。', 'Удалите его командой «{command}».'],
    'Only web and mail links can be opened, not {address}': [
      '只能打开网页和邮件链接，不能打开 {address}',
      'Открыть можно только веб-адрес или почту, но не {address}',
    ],
    '{path} is not a note.': ['{path} 不是笔记。', '{path} — не заметка.'],
    'Only the packaged app has a pk of its own.': [
      '只有打包的应用自带 pk。',
      'Свой pk есть только у упакованного приложения.',
    ],
    'Use the one from npm.': ['请使用 npm 安装的版本。', 'Используйте pk из npm.'],
    "{link} exists and is not this app's.": [
      '{link} 已存在，且不属于本应用。',
      '{link} уже существует и не относится к этому приложению.',
    ],
    'Remove it, then try again.': ['请删除后重试。', 'Удалите его и повторите.'],
    'Move PK Studio to the Applications folder and open it there, then try again.': [
      '请把 PK Studio 移到“应用程序”文件夹并从那里打开，然后重试。',
      'Перенесите PK Studio в папку «Программы», откройте оттуда и повторите.',
    ],
    '"{id}" cannot be verified, because its evidence is missing: {paths}.': [
      '无法验证“{id}”，因为缺少证据：{paths}。',
      '«{id}» нельзя подтвердить, потому что нет файлов с подтверждениями: {paths}.',
    ],
    'If it moved, run "pk drift --fix" first.': [
      '如果它被移动了，请先运行“pk drift --fix”。',
      'Если файл перенесён, сначала выполните «pk drift --fix».',
    ],
    '{name} is a link that leads nowhere.': ['{name} 是没有目标的链接。', '{name} — ссылка в никуда.'],
    "{name} is a link to {path}, which is another program's file.": [
      '{name} 链接到 {path}，那是其他程序的文件。',
      '{name} — ссылка на {path}, файл другой программы.',
    ],
    'Remove the link, and try again.': ['请删除该链接后重试。', 'Удалите ссылку и повторите.'],
    '{file} leads through a link, and pk writes no generated file through one.': [
      '{file} 经过一个链接，pk 不会通过链接写入生成的文件。',
      'Путь к {file} идёт через ссылку, а через ссылки pk создаваемые файлы не пишет.',
    ],
    'Remove the link.': ['请删除该链接。', 'Удалите ссылку.'],
    '{file} is not a shell script, and was left alone.': [
      '{file} 不是 shell 脚本，未作改动。',
      '{file} — не сценарий оболочки, он не тронут.',
    ],
    'Have it run "{command}".': ['请让它运行“{command}”。', 'Добавьте в него вызов «{command}».'],
    '{file} is not executable, so git skips it.': [
      '{file} 不可执行，git 会跳过它。',
      '{file} не исполняемый, и git его пропускает.',
    ],
    'Make it executable or remove it, and install again.': [
      '请设为可执行或将其删除，然后重新安装。',
      'Сделайте его исполняемым или удалите и установите заново.',
    ],
    'Hooks are switched off: core.hooksPath names {folder}, which is not a folder.': [
      '钩子已关闭：core.hooksPath 指向的 {folder} 不是文件夹。',
      'Хуки отключены: core.hooksPath указывает на {folder}, а это не папка.',
    ],
  },
  stale: {
    'Nothing was edited, because this changed after it was shown: {files}.': [
      '未作任何编辑，因为以下内容在显示之后已有变化：{files}。',
      'Ничего не изменено: после показа изменилось вот что: {files}.',
    ],
    'Nothing was saved, because this rule was changed elsewhere while you edited it.': [
      '未保存任何内容，因为你编辑期间此规则已在别处被更改。',
      'Ничего не сохранено: пока вы правили, правило изменили в другом месте.',
    ],
    'Nothing was decided, because this changed after "{id}" was shown: {names}.': [
      '未作任何决定，因为“{id}”显示之后以下内容有变化：{names}。',
      'Решение не принято: после показа «{id}» изменилось следующее: {names}.',
    ],
    'Look at it again.': ['请重新查看。', 'Посмотрите ещё раз.'],
  },
  busy: {
    'Another pk process is still writing to this project.': [
      '另一个 pk 进程仍在写入此项目。',
      'Другой процесс pk ещё пишет в этот проект.',
    ],
  },
  io: {
    'Cannot use {path}: {+cause}.': ['无法使用 {path}：{cause}。', 'Не удалось использовать {path}: {cause}.'],
    'Cannot write {path}: {+cause}.': ['无法写入 {path}：{cause}。', 'Не удалось записать {path}: {cause}.'],
    'Cannot write in {folder}: {+cause}.': [
      '无法在 {folder} 中写入：{cause}。',
      'Не удалось писать в {folder}: {cause}.',
    ],
    'If the folder can be written, remove {path}.': [
      '如果该文件夹可写，请删除 {path}。',
      'Если папка доступна для записи, удалите {path}.',
    ],
    'The system trash did not take {path}.': ['系统回收站未能接收 {path}。', 'Системная корзина не приняла {path}.'],
    '{editor} could not be opened.': ['无法打开 {editor}。', 'Не удалось открыть {editor}.'],
    'Is it installed?': ['是否已安装？', 'Он установлен?'],
    'The pk command could not be installed: {+cause}': [
      '无法安装 pk 命令：{cause}',
      'Не удалось установить команду pk: {cause}',
    ],
  },
  git: {
    'This project is in no git repository.': ['此项目不在 git 仓库中。', 'Проект не находится в репозитории git.'],
    '"git {command}" failed: {+cause}.': [
      '“git {command}”失败：{cause}。',
      'Команда «git {command}» не удалась: {cause}.',
    ],
    'git is not installed, or not on the PATH': ['git 未安装，或不在 PATH 中', 'git не установлен или его нет в PATH'],
    'it did not finish in {n} s': ['未在 {n} 秒内完成', 'она не завершилась за {n} с'],
    '{root} is not in a git repository, or git is not installed.': [
      '{root} 不在 git 仓库中，或 git 未安装。',
      '{root} не в репозитории git, или git не установлен.',
    ],
  },
  internal: {
    'The engine stopped unexpectedly: {+cause}': ['引擎意外停止：{cause}', 'Движок неожиданно остановился: {cause}'],
  },
}
