id: practice-config-management
en:
  title: Reading configuration
  summary: Convert and check each setting at start-up, stop with its name when it is missing, and never commit a secret as a default.
  why: Environment variables are text, so "false" is true and a mistyped name is silently empty. A late check turns a bad deployment into a failure hours afterwards.
  keywords: [config, configuration, env, environment variable]
zh:
  title: 读取配置
  summary: 启动时转换并校验每个配置项，缺失时报出名称并停止，不要把密钥作为默认值提交。
  why: 环境变量都是文本，"false" 会被当成真，拼错的名称会悄悄变成空值。校验太晚，部署错误要数小时后才暴露。
  keywords: [配置, 环境变量, 配置项]
ru:
  title: Чтение конфигурации
  summary: Преобразуйте и проверяйте настройки при запуске, останавливайтесь с именем недостающей и не храните секреты в значениях по умолчанию.
  why: Переменные окружения содержат текст, поэтому "false" истинно, а опечатка в имени даёт пустое значение. При поздней проверке ошибка развёртывания всплывает через часы.
  keywords: [конфигурация, конфиг, переменная окружения]
options:
  - id: option-centralized-config
    standing: preferred
    scores: [18, 16, 18, 16, 16]
    adjustment: 6
    keywords: [config, env, module]
    hint: config-module
    where: '(?:^|/)(?:configs?|configuration|env|settings)(?:/[^/]+)?\.\w+$|(?:Config|Configuration|Properties|Settings)\.java$'
    signs:
      - &js { in: [js], code: ['(?<![\w$.])(?:process|import\.meta)\.env\b(?:\.(?!(?:NODE_ENV|DEV|PROD|SSR|MODE|PATH|HOME)\b)|\[)'] }
      - &python { in: [python], code: ['\bos\.(?:getenv\(|environ\.get\(|environ\[[^\]]*\](?!\s*=[^=]))'] }
      - &go { in: [go], code: ['\bos\.(?:Getenv|LookupEnv)\('] }
      - &rust { in: [rust], code: ['\benv::var(?:_os)?\('] }
      - &java { in: [java], code: ['\bSystem\.getenv\(|@Value\('] }
      - { in: [js], code: ['\b(?:parse|safeParse|cleanEnv)\(process\.env\b|^export const \w*[cC]onfig\b[^=\n]*= *(?:Object\.freeze\()?\{(?!\s*\})'] }
      - { in: [python], code: ['^class \w+\(BaseSettings\)'] }
      - { in: [go], code: ['\b(?:viper\.(?:ReadInConfig|AutomaticEnv)|envconfig\.Process)\('] }
      - { in: [java], code: ['@ConfigurationProperties\b'] }
    en:
      title: One configuration module
      summary: Read the environment in the configuration module, and hand typed values to the rest of the code.
      why: One file lists what a deployment must supply, and tests pass values without changing the environment.
      risks: A global object hides who depends on what. Pass each part only the settings that it uses.
    zh:
      title: 集中的配置模块
      summary: 只在配置模块中读取环境变量，再把带类型的值交给其余代码。
      why: 一个文件就列出了部署所需的全部配置，测试也无需修改环境变量。
      risks: 全局对象会掩盖依赖关系。只向各部分传入它用到的配置。
    ru:
      title: Единый модуль конфигурации
      summary: Читайте окружение в модуле конфигурации, а остальному коду передавайте типизированные значения.
      why: Один файл перечисляет всё, что нужно для развёртывания, а тестам не приходится менять окружение.
      risks: Глобальный объект скрывает зависимости. Передавайте каждой части только её настройки.
  - id: option-inline-config
    standing: tolerated
    scores: [7, 14, 7, 7, 7]
    adjustment: -6
    keywords: [process.env, getenv]
    hint: inline-config
    except: option-centralized-config
    signs: [*js, *python, *go, *rust, *java]
    en:
      title: Reading a variable where it is used
      summary: Read an environment variable in place only when one module needs it, and document its name and default.
      why: A debugging switch or a small tool needs no more than this.
      risks: Two readers come to disagree about the default, and a missing value shows only when that line runs.
    zh:
      title: 在使用处读取环境变量
      summary: 仅当只有一个模块需要时才就地读取环境变量，并写明它的名称和默认值。
      why: 对调试开关或小工具来说，这样已经足够。
      risks: 多处读取会出现不同的默认值，缺失的值要运行到那一行才会暴露。
    ru:
      title: Чтение переменной на месте
      summary: Читайте переменную окружения на месте, только если она нужна одному модулю, и описывайте её имя и значение по умолчанию.
      why: Отладочному флагу или небольшой утилите этого достаточно.
      risks: Значения по умолчанию в разных местах расходятся, а пропуск заметен лишь при выполнении этой строки.
rule:
  id: rule-centralized-config-default
  en:
    title: New settings go in the configuration module
    summary: Declare a new environment variable in the configuration module, with its type and default.
    why: A variable that is read elsewhere escapes the start-up check, and whoever deploys does not learn of it.
  zh:
    title: 新配置项放入配置模块
    summary: 新的环境变量应在配置模块中声明，并写明类型和默认值。
    why: 在别处读取的变量会躲过启动校验，部署的人也无从得知。
  ru:
    title: Новые настройки добавляйте в модуль конфигурации
    summary: Объявляйте новую переменную окружения в модуле конфигурации, с типом и значением по умолчанию.
    why: Переменная, прочитанная в другом месте, минует проверку при запуске, и при развёртывании о ней не узнают.
