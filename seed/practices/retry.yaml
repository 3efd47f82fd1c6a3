id: practice-retry
en:
  title: Retrying failed operations
  summary: Retry only a passing failure of an operation that is safe to repeat, a limited number of times, with growing and randomised waits.
  why: A request that timed out may have succeeded, so repeating it can charge or send twice. Clients that retry in step keep a recovering service down.
  keywords: [retry, backoff, transient failure, idempotent]
zh:
  title: 重试失败的操作
  summary: 只对可安全重复的操作的暂时性失败进行重试，限制次数，等待时间逐次增加并加入随机量。
  why: 超时的请求可能已经成功，重复执行会造成重复扣款或重复发送。客户端同步重试还会压垮正在恢复的服务。
  keywords: [重试, 退避, 幂等]
ru:
  title: Повтор неудавшихся операций
  summary: Повторяйте только временные сбои операций, которые безопасно выполнять дважды, ограниченное число раз, с растущими случайными паузами.
  why: Запрос с истёкшим таймаутом мог выполниться, и повтор спишет или отправит дважды. Одновременные повторы не дают сервису восстановиться.
  keywords: [повторная попытка, ретрай, идемпотентность]
options:
  - id: option-retry-policy
    standing: preferred
    scores: [18, 16, 17, 15, 16]
    adjustment: 4
    keywords: [retry policy, backoff, jitter]
    signs:
      - { in: [js], code: ['(?:from\s*|require\()"(?:p-retry|async-retry|axios-retry|promise-retry|retry|exponential-backoff|cockatiel)"'] }
      - { in: [python], code: ['^\s*(?:from|import) (?:[\w.]+\.)?(?:tenacity|backoff|stamina)\b|^\s*from [\w.]*urllib3[\w.]* import .*\bRetry\b'] }
      - { in: [go], code: ['"github\.com/(?:cenkalti/backoff|avast/retry-go|hashicorp/go-retryablehttp|sethvargo/go-retry)'] }
      - { in: [rust], code: ['^\s*use (?:backoff|backon|tokio_retry|reqwest_retry)::'] }
      - { in: [java], code: ['^import (?:io\.github\.resilience4j\.retry|org\.springframework\.retry|dev\.failsafe)\.'] }
      - in: [js, python, go, rust, java]
        path: '(?:^|/)[\w-]*(?:retry|retries|backoff)[\w-]*\.\w+$'
        code: ['\b(?:[sS]leep|setTimeout|delay|time\.After|time\.NewTimer)\(']
    en:
      title: A shared retry policy
      summary: Use the project's retry helper or library, and tell it which failures may be retried.
      why: Limits, waits and cancellation are written and tested once.
      risks: Retries at several layers multiply, so three layers of three attempts make 27 calls. Retry at one layer.
    zh:
      title: 共用的重试策略
      summary: 使用项目的重试工具或库，并指明哪些失败可以重试。
      why: 次数限制、等待和取消只需实现并测试一次。
      risks: 多层重试会相乘，三层各试三次就是 27 次调用。只在一层重试。
    ru:
      title: Общая политика повторов
      summary: Используйте функцию или библиотеку повторов проекта и указывайте, какие сбои можно повторять.
      why: Ограничения, паузы и отмена написаны и проверены один раз.
      risks: Повторы на разных уровнях перемножаются, и три уровня по три попытки дают 27 вызовов. Повторяйте на одном.
  - id: option-retry-loop
    standing: tolerated
    scores: [8, 14, 9, 8, 9]
    adjustment: -4
    keywords: [retry loop, attempts]
    except: option-retry-policy
    signs:
      - in: [js, python, go, rust, java]
        code: ['^[ \t]*(?:for|while)\b[^\n]{0,80}(?:[aA]ttempt|[rR]etr(?:y|ies)|RETRIES|ATTEMPTS|\btries)[\s\S]{0,800}?\b(?:[sS]leep|setTimeout|delay|time\.After)\(']
    en:
      title: A retry loop in place
      summary: Write a loop at the call only when its stopping condition is special. Bound it, and raise the last error when it gives up.
      why: The condition and the recovery step stand next to the call that they concern.
      risks: Hand-written loops tend to retry permanent failures, ignore cancellation and wait once more after the last attempt.
    zh:
      title: 就地编写重试循环
      summary: 仅当停止条件特殊时才在调用处写循环。要限制次数，放弃时抛出最后一个错误。
      why: 重试条件和恢复步骤紧挨着相关的调用。
      risks: 手写循环常会重试永久性失败、忽略取消，并在最后一次尝试后多等一次。
    ru:
      title: Цикл повторов на месте
      summary: Пишите цикл у вызова, только если условие остановки особое. Ограничьте его и верните последнюю ошибку при отказе.
      why: Условие и шаг восстановления стоят рядом со своим вызовом.
      risks: Самописные циклы часто повторяют постоянные сбои, не учитывают отмену и ждут после последней попытки.
