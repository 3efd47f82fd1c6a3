id: practice-logging
en:
  title: Writing logs
  summary: Log an event once, with a level and the ids needed to trace it, and never with passwords, tokens or personal data.
  why: Logs are searched during an incident, are kept for long, and are read by more people than the database is.
  keywords: [logging, logger, log, log level]
zh:
  title: 记录日志
  summary: 每个事件只记录一次，带上级别和追踪所需的标识，绝不写入密码、令牌或个人数据。
  why: 日志用于排查故障，保存时间长，能看到它的人也比能看数据库的人多。
  keywords: [日志, 日志级别, 记录器]
ru:
  title: Ведение логов
  summary: Записывайте событие один раз, с уровнем и идентификаторами для поиска, и никогда с паролями, токенами или личными данными.
  why: В логах ищут во время инцидента, их долго хранят, и читает их больше людей, чем базу данных.
  keywords: [логирование, логгер, логи]
options:
  - id: option-shared-logger
    standing: preferred
    scores: [18, 16, 17, 16, 16]
    adjustment: 6
    keywords: [logger, structured logging]
    hint: logger
    signs:
      - { in: [js], code: ['(?:from\s*|require\()"(?:pino|winston|bunyan|loglevel|log4js|consola)"'] }
      - { in: [js], path: '(?:^|/)log(?:ger|ging)?(?:/index)?\.\w+$', code: ['\bexports?\b', '\bconsole[.\[]|\bprocess\.std(?:out|err)\b'] }
      - { in: [python], code: ['\b(?:logging\.getLogger|structlog\.get_logger)\(|^from loguru import'] }
      - { in: [go], code: ['"(?:log/slog|go\.uber\.org/zap|github\.com/(?:sirupsen/logrus|rs/zerolog(?:/log)?))"'] }
      - { in: [rust], code: ['\b(?:log|tracing)::(?:\{[^}]*)?\b(?:info|warn|error|debug|trace)\b'] }
      - { in: [java], code: ['\b(?:LoggerFactory|LogManager|Logger)\.getLogger\(|@Slf4j\b'] }
    en:
      title: The project's logger
      summary: Write diagnostics through the logger that the project already uses, with a fixed message and the values as separate fields or arguments.
      why: Level, format and destination change without touching callers, and a fixed message can be searched and counted.
      risks: Logging a whole request or object leaks whatever is added to it later. Name the fields.
    zh:
      title: 使用项目的日志记录器
      summary: 诊断信息通过项目已有的日志记录器输出，消息保持固定，变量作为单独的字段或参数。
      why: 调整级别、格式和去向无需改动调用方，固定的消息也便于搜索和统计。
      risks: 记录整个请求或对象，会泄露日后加入其中的内容。应逐个指定字段。
    ru:
      title: Логгер проекта
      summary: Пишите диагностику через логгер, который уже есть в проекте, с постоянным сообщением и значениями в отдельных полях или аргументах.
      why: Уровень, формат и назначение меняются без правки вызовов, а постоянное сообщение легко искать и считать.
      risks: Запись запроса или объекта целиком раскроет всё, что в него потом добавят. Перечисляйте поля.
  - id: option-console-logging
    standing: tolerated
    scores: [7, 15, 7, 6, 8]
    adjustment: -6
    keywords: [console, stderr, print]
    except: option-shared-logger
    signs:
      - { in: [js], code: ['(?<![\w$.])console\.(?:error|warn|debug)\('] }
      - { in: [python], code: ['\btraceback\.print_exc\(|^\s*print\(.*file=sys\.stderr'] }
      - { in: [go], code: ['"log"', '(?<![\w.])log\.Print(?:f|ln)?\('] }
      - { in: [rust], code: ['\beprintln!\('] }
      - { in: [java], code: ['\bSystem\.err\.print|\.printStackTrace\(\)'] }
    en:
      title: Printing to the console
      summary: Print diagnostics directly only in a command-line tool or before the logger exists, and send them to standard error.
      why: It needs no set-up, and leaves standard output free for results.
      risks: In a service these lines cannot be filtered or tied to a request. In a library the user cannot turn them off.
    zh:
      title: 直接打印到控制台
      summary: 仅在命令行工具中或日志记录器就绪之前直接打印诊断信息，并写到标准错误。
      why: 无需任何配置，标准输出也能留给结果。
      risks: 在服务中这些输出无法过滤，也无法关联到请求；在库中使用者无法关闭它们。
    ru:
      title: Вывод в консоль
      summary: Печатайте диагностику напрямую только в консольной утилите или до создания логгера и направляйте её в поток ошибок.
      why: Настройка не нужна, а стандартный вывод остаётся для результатов.
      risks: В сервисе такие строки нельзя отфильтровать или связать с запросом. В библиотеке их нельзя отключить.
