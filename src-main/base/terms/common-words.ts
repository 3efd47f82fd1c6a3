import { stopwords as english } from '@orama/stopwords/english'
import { stopwords as chinese } from '@orama/stopwords/mandarin'
import { stopwords as russian } from '@orama/stopwords/russian'
import { foldWord, isUnspaced, stem } from './terms'

/**
 * The words of conversation, and those that any request for any change uses, whatever its subject.
 * They can support a match, but cannot make one. A word that names a subject in some field does not belong here.
 */
const EVERYDAY = `
  hi hello hey thanks thank please sorry ok okay yes yeah yep nope sure great good nice cool fine right wrong well
  perfect awesome bad better best maybe perhaps probably actually really just also still already even ever never always
  now today yesterday tomorrow morning night day week month year ago later soon last next first second one two three
  another else every many much little bit lot big small long short quick new old whole several thing stuff something
  anything nothing everything someone somebody anyone everyone people way kind part place case point idea example
  go went get got give take make made put keep let see look show tell say said ask think know want need like try use
  work help find found come mean seem sound happen start stop continue proceed finish done wait leave turn move run
  back ahead away around instead without within since though whether either however please explain understand
  add create write change update modify edit fix remove delete implement check review undo redo revert
  code file line function project app application problem issue bug task step question answer
  src lib index js ts tsx jsx py md practice option rule
  привет здравствуйте спасибо пожалуйста извини ладно окей ок отлично супер хороший плохой правильно верно давай
  наверное вообще просто очень снова пока вчера завтра утро ночь день неделя месяц год время потом дальше далее
  последний следующий первый второй каждый любой весь большой маленький новый старый быстро немного несколько
  это который свой наш ваш твой там вещь штука место случай пример часть люди почему сколько также нужно нужен должен
  делать сделать сделай делай смотреть посмотри глянь показать покажи скажи расскажи объясни думать знать хотеть хочу
  мочь можешь попробуй использовать работать помоги найти найди взять дать идти начать продолжай продолжить подожди
  оставь верни готово понял понятно стоит получается добавить добавь создать создай написать напиши изменить измени
  поменяй обновить обнови исправить исправь поправь почини убрать убери удалить удали проверить проверь отмени
  код файл строка функция проект приложение проблема задача вопрос ответ шаг
  你好 谢谢 感谢 麻烦 抱歉 好的 不错 没错 可能 应该 其实 已经 现在 今天 昨天 明天 早上 晚上 刚才 之前 之后 以后 最近 一直
  一下 一点 东西 事情 地方 情况 意思 例子 部分 里面 上面 下面 直接 重新 继续 完成 知道 觉得 明白 需要 希望 帮忙 帮我
  看看 告诉 解释 使用 工作 发现 出现 进行 没有 不要 不能 不用 每次 很多 添加 增加 新增 创建 修改 更新 调整 修复 删除 去掉
  实现 检查 撤销 改成 代码 文件 函数 项目 应用 问题 任务 功能 方法`
const CYRILLIC = /[а-яё]/i

let stopWords: Set<string> | undefined
const everydayStems = new Map<boolean, Set<string>>()

export function isStopWord(word: string): boolean {
  // Words end at an apostrophe, so "don't" is looked up as "don" and "t".
  stopWords ??= new Set(['a', ...english.flatMap((entry) => entry.split("'")), ...russian, ...chinese])
  return stopWords.has(foldWord(word))
}

export function isEveryday(term: string): boolean {
  // Stemming the other alphabet's words too would add milliseconds to every prompt.
  const isRussian = CYRILLIC.test(term)
  let stems = everydayStems.get(isRussian)
  if (!stems) {
    const words = (EVERYDAY.match(/\S+/g) ?? []).filter((word) => CYRILLIC.test(word) === isRussian)
    everydayStems.set(isRussian, (stems = new Set(words.map((word) => (isUnspaced(word) ? word : stem(word))))))
  }
  return stems.has(term)
}
