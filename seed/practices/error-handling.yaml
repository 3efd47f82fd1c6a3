id: practice-error-handling
en:
  title: Raising and handling errors
  summary: Catch an error only where you can recover or add context, keep its cause, and report it once.
  why: A swallowed error surfaces later as wrong data, and one that is logged at every level buries the first failure.
  keywords: [error handling, exception, error type, error code]
zh:
  title: 抛出和处理错误
  summary: 只在能够恢复或补充上下文的地方捕获错误，保留原因，并且只报告一次。
  why: 被吞掉的错误之后会变成错误的数据；每一层都记录则会淹没最初的故障。
  keywords: [错误处理, 异常, 错误码]
ru:
  title: Создание и обработка ошибок
  summary: Перехватывайте ошибку только там, где можно восстановиться или добавить контекст, сохраняйте причину и сообщайте о ней один раз.
  why: Проглоченная ошибка позже оборачивается неверными данными, а записанная на каждом уровне скрывает первый сбой.
  keywords: [обработка ошибок, исключение, код ошибки]
options:
  - id: option-typed-errors
    standing: preferred
    scores: [17, 15, 17, 16, 17]
    adjustment: 4
    keywords: [error class, custom error, sentinel]
    signs:
      - { in: [js], code: ['\bclass \w+ extends \w*Error\b'] }
      - { in: [python], code: ['^class \w+\((?:[\w.]*Error|[\w.]*Exception)[,)]'] }
      - { in: [go], code: ['^func \([^)]+\) Error\(\) string|\bErr[A-Z]\w*\s*= errors\.New\('] }
      - { in: [rust], code: ['\bimpl(?:<[^>]*>)? (?:std::)?(?:error::)?Error for\b|#\[derive\([^)]*\bError\b'] }
      - { in: [java], code: ['\bclass \w+ extends \w*Exception\b'] }
    en:
      title: The project's own error types
      summary: For a failure that a caller must tell apart, reuse one of the project's error types, and branch on the type or code.
      why: Messages get reworded and translated. A type stays the same, and can carry the fields that a handler needs.
      risks: Each public type is a promise to callers. Add one only when some caller will act on it differently.
    zh:
      title: 项目自己的错误类型
      summary: 调用方需要区分的失败，应复用项目已有的错误类型，并按类型或错误码分支。
      why: 消息文本会被改写或翻译，类型则保持不变，还能携带处理所需的字段。
      risks: 每个公开类型都是对调用方的承诺。只有调用方会区别处理时才新增。
    ru:
      title: Собственные типы ошибок
      summary: Для сбоя, который нужно отличать от других, берите один из типов ошибок проекта и ветвитесь по типу или коду.
      why: Сообщения переписывают и переводят. Тип не меняется и может нести нужные обработчику поля.
      risks: Каждый публичный тип становится обещанием. Добавляйте новый, только если его будут обрабатывать иначе.
  - id: option-wrapped-errors
    standing: sound
    scores: [15, 17, 16, 14, 16]
    keywords: [wrap, cause, stack trace]
    signs:
      - { in: [js], code: ['\bnew \w*Error\([^;{]{0,200}\{\s*cause\b'] }
      - { in: [python], code: ['^\s*raise .+ from (?!None)\w+'] }
      - { in: [go], code: ['\bfmt\.Errorf\("%w"|\berrors\.Wrapf?\('] }
      - { in: [rust], code: ['\b(?:anyhow|eyre)\b', '\.(?:with_context|context|wrap_err)\('] }
      - { in: [java], code: ['\bcatch \([^)]* (\w+)\)\s*\{\s*throw new \w+\([^;]*\b\1\);'] }
    en:
      title: Wrapping with the cause
      summary: When passing a failure up, say what was being attempted and attach the original error as its cause.
      why: A bare "connection refused" names neither the operation nor its subject. The chain gives both, and keeps the origin.
      risks: The chain exposes internals. Log it whole, and give outside callers only the top message.
    zh:
      title: 包装错误并保留原因
      summary: 向上传递失败时，说明当时在做什么，并把原始错误作为原因附上。
      why: 单独一句“连接被拒绝”说不清是哪个操作、哪个对象。错误链能说明两者，并保留源头。
      risks: 错误链会暴露内部细节。日志中完整记录，对外只返回最上层的消息。
    ru:
      title: Обёртывание с сохранением причины
      summary: Передавая сбой выше, укажите, что выполнялось, и приложите исходную ошибку как причину.
      why: Одно «соединение отклонено» не называет ни операцию, ни объект. Цепочка даёт и то и другое и сохраняет источник.
      risks: Цепочка раскрывает внутреннее устройство. В журнал пишите её целиком, наружу отдавайте верхнее сообщение.
