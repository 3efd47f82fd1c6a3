import type { Wording } from './wording'

/** By the code of a rule of lint. */
export const NOTE_PROBLEMS: Record<string, Wording> = {
  'node-missing-evidence': {
    'It cites no code.': ['它没有引用代码。', 'Заметка не ссылается на код.'],
    'Add the files that show it to "{field}".': [
      '请把能说明它的文件加入“{field}”。',
      'Добавьте в «{field}» файлы, где это видно.',
    ],
  },
  'node-volatile-evidence': {
    'The evidence policy rules out {+paths}.': [
      '证据策略不允许 {paths}。',
      'Политика подтверждений исключает {paths}.',
    ],
    'Cite lasting files of the project instead.': [
      '请改为引用项目中长期存在的文件。',
      'Сошлитесь на постоянные файлы проекта.',
    ],
  },
  'node-missing-evidence-path': {
    'The project has no {+paths}.': ['项目中没有 {paths}。', 'В проекте нет {paths}.'],
    'Another tool overwrote a record here; git history has it.': [
      '其他工具覆盖了这里的一条记录，git 历史中仍有。',
      'Другая программа затёрла здесь запись; она есть в истории git.',
    ],
  },
  'wiki-evidence-record-missing-reason': {
    'The record for "{path}" has no "reason".': ['“{path}”的记录缺少“reason”。', 'У записи для «{path}» нет «reason».'],
    'Say what the file shows.': ['请说明该文件体现了什么。', 'Напишите, что показывает этот файл.'],
  },
  'option-missing-practice': {
    'Its practice "{id}" does not exist.': ['它所属的实践“{id}”不存在。', 'Его практики «{id}» не существует.'],
    'An option needs a "practice" to belong to.': [
      '方案需要用“practice”指明所属的实践。',
      'Варианту нужна практика в поле «practice».',
    ],
  },
  'practice-empty-recommendation-pool': {
    'This practice has no option to recommend.': [
      '此实践没有可推荐的方案。',
      'У этой практики нет варианта, который можно рекомендовать.',
    ],
  },
  'incubating-promotion-candidate': {
    'It was adopted {n} times, and is ready to be promoted.': [
      '它已被采用 {n} 次，可以转正。',
      'Применений: {n}. Заметку можно перевести в стабильные.',
    ],
  },
  'recommendation-pool-eviction-candidate': {
    'The pool of {n} in the view "{view}" has no room for {+ids}.': [
      '视图“{view}”的推荐池只有 {n} 个位置，容不下 {ids}。',
      'В пуле из {n} в представлении «{view}» нет места для {ids}.',
    ],
  },
  'possible-duplicate-node': {
    '"{id}" has {+sign}, and may be a duplicate.': [
      '“{id}”{sign}，可能重复。',
      'У «{id}» {sign}: возможно, это дубликат.',
    ],
    'the same title': ['的标题相同', 'то же название'],
    'the same summary': ['的摘要相同', 'то же описание'],
    'nearly the same keywords': ['的关键词几乎相同', 'почти те же ключевые слова'],
  },
  'wiki-bad-id': {
    'The id cannot be a file name everywhere: {+cause}.': [
      '此 id 并非在所有系统上都能作文件名：{cause}。',
      'Этот id не везде годится как имя файла: {cause}.',
    ],
  },
  'wiki-wrong-directory': {
    'This {maturity} {type} belongs in "{folder}".': [
      '这篇笔记（{type}，{maturity}）应放在“{folder}”中。',
      'Место этой заметки ({type}, {maturity}) — в «{folder}».',
    ],
  },
  'wiki-bad-title': {
    'The note has no "title".': ['笔记缺少“title”。', 'У заметки нет «title».'],
  },
  'wiki-missing-summary': {
    'The front matter has no "summary", which agents read first.': [
      '文件头缺少“summary”，而智能体最先读它。',
      'В метаданных нет «summary», а агенты читают его первым.',
    ],
  },
  'wiki-missing-required-section': {
    'The body has no "Summary" heading.': [
      '正文没有“Summary”（摘要）标题。',
      'В тексте нет заголовка «Summary» («Кратко»).',
    ],
  },
  'wiki-thin-page': {
    'The body is shorter than {n} characters.': ['正文不足 {n} 个字符。', 'Текст короче {n} символов.'],
    'Say what to do, and why.': ['请写明该做什么以及原因。', 'Напишите, что делать и почему.'],
  },
  'wiki-oversized-page': {
    'The body is longer than {n} characters.': ['正文超过 {n} 个字符。', 'Текст длиннее {n} символов.'],
    'Split it.': ['请拆分。', 'Разделите его.'],
  },
  'empty-body': {
    'Nothing is written below the front matter.': ['文件头之下没有内容。', 'Под метаданными ничего не написано.'],
  },
  'wiki-orphan-node': {
    'Nothing ties this note to the project: no relation, session or evidence.': [
      '这篇笔记与项目没有联系：没有关系、会话或证据。',
      'Заметку ничто не связывает с проектом: нет ни связей, ни сессий, ни подтверждений.',
    ],
  },
  'wiki-no-preflight-surface': {
    'It has no "keywords".': ['它没有“keywords”。', 'У заметки нет «keywords».'],
    'Add the words that a task would use.': [
      '请添加任务中会用到的词。',
      'Добавьте слова, которые встретятся в задаче.',
    ],
  },
  'wiki-missing-session-ref': {
    '"session_refs" names no session that this option came from.': [
      '“session_refs”没有指明此方案来自哪个会话。',
      'В «session_refs» не указана сессия, из которой взят этот вариант.',
    ],
  },
  'wiki-missing-decision-reason': {
    'The body gives no reason under a Decision, Rationale, Reason or Why heading.': [
      '正文没有在“决策”、“理由”或“原因”标题下给出理由。',
      'В тексте нет обоснования под заголовком «Решение», «Обоснование» или «Почему».',
    ],
  },
  'wiki-broken-node-link': {
    'No note is named "{name}".': ['没有名为“{name}”的笔记。', 'Заметки «{name}» нет.'],
  },
  'broken-file-link': {
    'The link leads to "{path}", which does not exist.': [
      '链接指向的“{path}”不存在。',
      'Ссылка ведёт на «{path}», а такого файла нет.',
    ],
  },
  'missing-symbol': { '"{path}" has no "{symbol}".': ['“{path}”中没有“{symbol}”。', 'В «{path}» нет «{symbol}».'] },
  'missing-heading': {
    '"{id}" has no heading "{heading}".': ['“{id}”没有标题“{heading}”。', 'В «{id}» нет заголовка «{heading}».'],
  },
  'wiki-missing-owner-for-strong-rule': {
    'A strong rule needs an "owner" who answers for it.': [
      '强规则需要一位负责的“owner”。',
      'Строгому правилу нужен ответственный в поле «owner».',
    ],
  },
  'wiki-missing-verification-date': {
    'This rule was never verified against the code.': [
      '此规则从未对照代码验证过。',
      'Это правило ни разу не сверяли с кодом.',
    ],
  },
  'wiki-invalid-verification-date': {
    '"{field}": "{value}" is not a date.': ['“{field}”：“{value}”不是日期。', '«{field}»: «{value}» — не дата.'],
  },
  'wiki-stale-node': {
    'This note was last verified {n} days ago, past the limit of {limit}.': [
      '这篇笔记上次验证是在 {n} 天前，超过了 {limit} 天的期限。',
      'Заметку проверяли {n} дн. назад, а срок — {limit}.',
    ],
  },
  'wiki-stale-evidence': {
    'Its evidence was last verified {n} days ago, past the limit of {limit}.': [
      '它的证据上次验证是在 {n} 天前，超过了 {limit} 天的期限。',
      'Подтверждения проверяли {n} дн. назад, а срок — {limit}.',
    ],
  },
  'wiki-high-rank-stale-recommendation': {
    'This option is recommended to agents, and was last verified {n} days ago, past the limit of {limit}.': [
      '此方案正被推荐给智能体，但上次验证是在 {n} 天前，超过了 {limit} 天的期限。',
      'Этот вариант рекомендуется агентам, но проверяли его {n} дн. назад, а срок — {limit}.',
    ],
  },
  'drift-changed': {
    '{+code} changed since the note was verified.': [
      '笔记验证之后，{code} 已更改。',
      'Код изменился после проверки заметки: {code}.',
    ],
    '{symbol} in {path}': ['{path} 中的 {symbol}', '{symbol} в {path}'],
  },
  'drift-moved': {
    '{+code} moved to {path}.': ['{code} 已移到 {path}。', 'Код перенесён в {path}: {code}.'],
    '{+code} moved to {path} as {symbol}.': [
      '{code} 已移到 {path}，现名 {symbol}。',
      'Код перенесён в {path} под именем {symbol}: {code}.',
    ],
    '{+code} moved to {path} and changed.': [
      '{code} 已移到 {path} 并有更改。',
      'Код перенесён в {path} и изменён: {code}.',
    ],
    'Run "pk drift --fix" to follow it.': [
      '运行“pk drift --fix”以更新引用。',
      'Выполните «pk drift --fix», чтобы обновить ссылку.',
    ],
  },
  'drift-missing': {
    '{+code} is gone.': ['{code} 已不存在。', 'Кода больше нет: {code}.'],
    'Cite other code, or archive the note.': [
      '请引用其他代码，或归档这篇笔记。',
      'Сошлитесь на другой код или отправьте заметку в архив.',
    ],
  },
  'wiki-never-hit': {
    'No recorded task has matched this note.': [
      '已记录的任务都没有匹配到这篇笔记。',
      'Заметка не подошла ни к одной из записанных задач.',
    ],
  },
  'wiki-hit-but-never-adopted': {
    'It was offered for {n} tasks, and never adopted.': [
      '它在 {n} 个任务中被推荐，却从未被采用。',
      'Её предлагали в задачах ({n}) и ни разу не применили.',
    ],
  },
  'wiki-frequently-rejected-after-hit': {
    'It was offered for {n} tasks, and turned down {times} times.': [
      '它在 {n} 个任务中被推荐，被拒绝了 {times} 次。',
      'Её предлагали в задачах ({n}), отказов: {times}.',
    ],
  },
  'import-source-changed': {
    'It was imported from {file}, which is gone or cannot be read.': [
      '它导入自 {file}，该文件已不存在或无法读取。',
      'Заметка взята из {file}, а он исчез или не читается.',
    ],
    'The passage of {file} that it was imported from has changed or is gone.': [
      '它所导入的 {file} 中的段落已更改或不存在。',
      'Фрагмент {file}, из которого она взята, изменился или исчез.',
    ],
  },
  'wiki-active-conflicting-rules': {
    'It conflicts with "{id}", and both rules are in force.': [
      '它与“{id}”冲突，而两条规则都在生效。',
      'Правило противоречит «{id}», и оба действуют.',
    ],
    'Archive or supersede one.': ['请归档或取代其中一条。', 'Одно из них отправьте в архив или замените.'],
  },
  'wiki-superseded-node-still-recommended': {
    'It is superseded by "{id}", but still listed as an option.': [
      '它已被“{id}”取代，却仍列为方案。',
      'Заметка заменена на «{id}», но всё ещё числится вариантом.',
    ],
    'Archive it.': ['请将其归档。', 'Отправьте её в архив.'],
  },
  'wiki-duplicate-practice-scope': {
    'The practice "{id}" has the same scope.': ['实践“{id}”的范围与它相同。', 'У практики «{id}» та же область.'],
    'Merge the two, or narrow one.': ['请合并两者，或缩小其中一个。', 'Объедините их или сузьте одну.'],
  },
  'duplicate-id': {
    '{path} has the id "{id}" too, and only one of them is used.': [
      '{path} 的 id 也是“{id}”，只有其中一个会被使用。',
      'У {path} тоже id «{id}», и используется только один из файлов.',
    ],
    '{path} has the id "{id}".': ['{path} 的 id 是“{id}”。', 'У {path} id «{id}».'],
    'Windows and macOS cannot keep ids apart by letter case.': [
      'Windows 和 macOS 无法按大小写区分 id。',
      'Windows и macOS не различают id по регистру букв.',
    ],
  },
  'dangling-relation': {
    '"{field}" names "{id}", which does not exist.': [
      '“{field}”提到的“{id}”不存在。',
      'В «{field}» указана «{id}», а такой заметки нет.',
    ],
  },
  'wrong-relation-type': {
    '"{field}" names the {type} "{id}", but takes only: {types}.': [
      '“{field}”提到的“{id}”类型为 {type}，但只接受：{types}。',
      'В «{field}» указана «{id}» типа {type}, а допустимы только: {types}.',
    ],
  },
  'score-breakdown-mismatch': {
    '"base_score" is {score}, but "score_breakdown" adds up to {sum}.': [
      '“base_score”为 {score}，但“score_breakdown”合计为 {sum}。',
      '«base_score» равен {score}, а сумма «score_breakdown» — {sum}.',
    ],
  },
  'score-out-of-range': {
    '"{part}" is {score}; each part is from 0 to {max}.': [
      '“{part}”为 {score}，每项应在 0 到 {max} 之间。',
      '«{part}» равно {score}; каждая часть — от 0 до {max}.',
    ],
  },
  'invalid-glob': {
    'The pattern "{pattern}" covers nothing, because {+cause}.': [
      '模式“{pattern}”不匹配任何内容，因为{cause}。',
      'Маска «{pattern}» ничего не охватывает: {cause}.',
    ],
  },
}
