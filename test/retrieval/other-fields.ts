import { note, type Files } from '../support/projects'

/** Invented, model-labelled notes and tasks from fields far from web services. Each row: title, text, tasks. */
const ROWS: Record<string, string[][]> = {
  firmware: [
    [
      'Keep interrupt handlers short',
      'Set a flag or push to a ring buffer, and leave the work to the main loop. A long handler delays other interrupts and drops UART bytes.',
      'we lose UART bytes when the timer interrupt fires',
      'move the parsing out of the interrupt handler',
    ],
    [
      'Feed the watchdog from one place',
      'Only the supervisor kicks the watchdog, after every thread has reported. Otherwise a hung thread never resets the board.',
      'the board resets during long calibration, is it the watchdog?',
      'a thread hung and nothing restarted the board',
    ],
    [
      'No heap allocation after boot',
      'Use static pools. malloc fragments memory, and a device runs for years without a restart.',
      'can I malloc a buffer for each packet?',
      'devices run out of memory after three weeks',
    ],
    [
      'Spread writes over flash pages',
      'A page survives ten thousand erase cycles. Append settings as records, and erase only a full page.',
      'save the odometer to flash every second',
      'hi! in drivers/nvm.c the settings get erased and rewritten on each button press, and QA worries about wear. could you take a look? no rush',
    ],
    [
      'Debounce buttons in software',
      'Sample the pin every five milliseconds and accept a level that stays for four samples.',
      'one button press is counted twice',
      'add debouncing for the lid switch',
    ],
  ],
  laboratory: [
    [
      'Фиксируйте зерно генератора',
      'Случайные числа берутся из генератора с заданным зерном, иначе эксперимент нельзя воспроизвести.',
      'результаты эксперимента не воспроизводятся',
      'задай зерно для генератора случайных чисел',
    ],
    [
      'Делите выборку по пациентам',
      'Снимки одного пациента не должны попасть и в обучение, и в контроль: это утечка, которая завышает точность.',
      'раздели снимки на обучающую и контрольную выборки',
      'точность подозрительно высокая, нет ли утечки?',
    ],
    [
      'Пропуски не заменяются нулями',
      'Пропущенное измерение хранится как NaN. Ноль искажает среднее и дисперсию.',
      'заполни пропуски в таблице измерений',
      'среднее занижено из-за нулей',
    ],
    [
      'Храните единицы измерения в названии столбца',
      'Миллиграммы и граммы легко перепутать, поэтому столбец называется dose_mg.',
      'добавь столбец с дозой в миллиграммах',
    ],
    [
      'Исходные данные неизменяемы',
      'Очистка пишет копию в отдельный каталог, а сырые данные остаются только для чтения.',
      'Привет! Поправь, пожалуйста, опечатки прямо в сырых данных, они мешают очистке',
    ],
  ],
  game: [
    [
      '用对象池复用子弹',
      '频繁创建和销毁子弹会触发垃圾回收，造成掉帧。',
      '开枪时子弹太多导致掉帧',
      '给粒子特效加一个对象池',
    ],
    ['物理模拟使用固定步长', '碰撞检测不能依赖帧率，否则低帧率时角色会穿墙。', '角色偶尔会穿墙', '低帧率下碰撞不准'],
    ['存档要带版本号', '读取旧存档时逐级迁移，玩家的进度不能丢失。', '更新之后玩家的旧存档读不出来了'],
    [
      '贴图合并成图集',
      '同一场景的贴图放进一张图集，可以减少绘制调用。',
      '帮我看看主城场景，绘制调用有两千多次，美术说贴图都是单独导入的',
    ],
    ['音效通过混音器播放', '音量由混音器统一控制，背景音乐和音效分组。', '设置里加一个背景音乐的音量滑块'],
  ],
}

const UNCOVERED: Record<string, string[]> = {
  firmware: [
    'thanks, continue',
    'looks good, go ahead with the next one',
    'translate the manual into German',
    'draw a logo for the landing page',
    'bump the compiler version in the release pipeline',
  ],
  laboratory: [
    'спасибо, продолжай',
    'отлично, давай дальше',
    'переведи статью на английский',
    'поменяй цвет легенды на графике',
  ],
  game: ['谢谢，继续', '好的，就这样吧', '把商店的价格改成美元', '给玩家发一封节日邮件'],
}

export const FIELDS = Object.entries(ROWS).map(([name, rows]) => ({
  name,
  files: Object.assign(
    {},
    ...rows.map(([title, text], n) => note('practice', `practice-${n}`, { title }, `## Summary\n\n${text}`)),
  ) as Files,
  samples: [
    ...rows.flatMap(([, , ...tasks], n) => tasks.map((task) => ({ task, expectedNodeIds: [`practice-${n}`] }))),
    ...(UNCOVERED[name] ?? []).map((task) => ({ task, expectedNoMatches: true })),
  ],
}))
