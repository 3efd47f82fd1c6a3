id: practice-http-client
en:
  title: Calling other services over HTTP
  summary: Give every outgoing request a timeout, check its status, and keep addresses and credentials out of the calling code.
  why: Many HTTP libraries wait for ever by default and treat a 500 as an ordinary answer. One slow service then holds up all its callers, and an error page is parsed as data.
  keywords: [http, request, client, api call, endpoint, timeout]
zh:
  title: 通过 HTTP 调用其他服务
  summary: 每个对外请求都要设置超时并检查状态码，地址和凭据不要写在调用处。
  why: 许多 HTTP 库默认无限等待，并把 500 当作普通响应。一个慢服务会拖住所有调用方，错误页面也会被当成数据解析。
  keywords: [请求, 接口调用, 客户端, 超时]
ru:
  title: HTTP-запросы к другим сервисам
  summary: Задавайте каждому исходящему запросу таймаут, проверяйте статус, а адреса и учётные данные держите вне вызывающего кода.
  why: Многие HTTP-библиотеки по умолчанию ждут бесконечно и считают 500 обычным ответом. Один медленный сервис задерживает всех, а страница с ошибкой разбирается как данные.
  keywords: [http-запрос, http-клиент, вызов api, таймаут]
options:
  - id: option-unified-client
    standing: preferred
    scores: [19, 17, 18, 17, 17]
    adjustment: 8
    keywords: [client, request, wrapper]
    hint: unified-client
    where: '(?:^|/)(?:https?|api|requests?|fetch(?:er)?|[\w.-]*client|(?:http|api)[-_.]?(?:service|utils?|helper))(?:/(?:index|mod|__init__))?\.\w+$'
    signs: &requests
      - in: [js]
        code: ['(?:\b(?:await|return|void|yield)\s+|(?:[=(?:]|=>)\s*|(?<![\w$.])(?:window|globalThis|self)\.)fetch\(|^[ \t]*fetch\((?:""|[^()]*\)\s*\.then\b)']
        unless: '\bfunction\*?\s+fetch\b|\b(?:const|let|var)\s+fetch\s*=(?!\s*require\("[\w-]*fetch")|\bimport\b[^"]{0,200}\bfetch\b[^"]{0,200}from\s*"\.|[(,{]\s*fetch\s*(?:[,)}]|:\s*\()'
      - in: [js]
        code: ['"(?:axios|ky|got|superagent|ofetch)"', '(?<![\w$.])(?:axios|ky|got|superagent|ofetch)(?:\.(?:create|extend|get|post|put|patch|delete|request))?[(<]']
      - in: [js]
        code: ['"(?:node:)?https?"', '(?<![\w$.])https?\.(?:request|get)\(']
      - in: [python]
        code: ['^\s*import (?:requests|httpx|aiohttp)\b', '(?<![\w.])(?:requests|httpx|aiohttp)\.(?:get|post|put|patch|delete|request|Session|Client|AsyncClient|ClientSession)\(']
      - in: [python]
        code: ['^\s*(?:import|from) urllib\b', '(?<!def )\burlopen\(']
      - in: [go]
        code: ['"net/http"', '(?<![\w.])http\.(?:(?:Get|Post|PostForm|Head|NewRequest|NewRequestWithContext)\(|Client\{)']
      - in: [rust]
        code: ['\b(?:reqwest|ureq)::', '\b(?:reqwest|ureq)::(?:blocking::)?(?:get|post)\(|\b(?:Client|ClientBuilder|Agent)::(?:new|builder)\(']
      - in: [java]
        code: ['\bHttpClient\.new(?:HttpClient|Builder)\(|\bnew (?:OkHttpClient|RestTemplate)\b|\b(?:WebClient|RestClient)\.(?:create|builder)\(|\bHttpClients\.\w+\(|\(HttpURLConnection\)']
    en:
      title: One shared client for each service
      summary: Send requests through the client module, which owns the base address, authentication, timeout and error handling.
      why: A new header or a changed token format is one edit, and tests replace one module.
      risks: The client can collect special cases. Keep business rules in its callers, and let them override the timeout.
    zh:
      title: 每个服务共用一个客户端
      summary: 请求统一经过客户端模块，由它负责基础地址、认证、超时和错误处理。
      why: 新增请求头或更改令牌格式只需改一处，测试时也只需替换一个模块。
      risks: 客户端容易堆积特例。业务规则应留在调用方，并允许调用方覆盖超时。
    ru:
      title: Один общий клиент на каждый сервис
      summary: Отправляйте запросы через модуль клиента, который отвечает за базовый адрес, авторизацию, таймаут и обработку ошибок.
      why: Новый заголовок или формат токена требует одной правки, а в тестах подменяется один модуль.
      risks: Клиент обрастает особыми случаями. Оставляйте бизнес-правила вызывающему коду и разрешайте менять таймаут.
  - id: option-direct-call
    standing: tolerated
    scores: [6, 14, 6, 7, 7]
    adjustment: -8
    keywords: [fetch, axios, direct call]
    hint: direct-call
    except: option-unified-client
    signs: *requests
    en:
      title: A request written where it is needed
      summary: Call the HTTP library in place only for a one-off request, and set its timeout and check its status there.
      why: The whole request can be read in one place, with no layer to maintain.
      risks: Each copy handles authentication and failure a little differently. Extract a client at the second call to the same service.
    zh:
      title: 在用到的地方直接发请求
      summary: 仅对一次性请求就地调用 HTTP 库，并在该处设置超时、检查状态码。
      why: 整个请求一处可见，无需维护额外的封装层。
      risks: 各处对认证和失败的处理会逐渐不一致。第二次调用同一服务时就应提取客户端。
    ru:
      title: Запрос прямо на месте вызова
      summary: Вызывайте HTTP-библиотеку напрямую только для разового запроса и там же задавайте таймаут и проверяйте статус.
      why: Весь запрос виден в одном месте, и не нужно поддерживать лишний слой.
      risks: Каждая копия по-своему обрабатывает авторизацию и сбои. При втором обращении к тому же сервису выделите клиент.
rule:
  id: rule-use-unified-client
  en:
    title: Use the existing HTTP client
    summary: When a service already has a client module, add new requests to that module.
    why: A request that goes around the client misses its authentication, timeout and error handling.
  zh:
    title: 使用已有的 HTTP 客户端
    summary: 某个服务已有客户端模块时，新请求应加在该模块中。
    why: 绕过客户端的请求得不到它的认证、超时和错误处理。
  ru:
    title: Используйте существующий HTTP-клиент
    summary: Если у сервиса уже есть модуль клиента, добавляйте новые запросы в него.
    why: Запрос в обход клиента остаётся без его авторизации, таймаута и обработки ошибок.
context:
  id: context-frontend-page
  keywords: [frontend, page]
  hint: frontend-page
  where: '(?:^|/)(?:pages/(?!api/).+|views/.+\.(?:vue|svelte|[jt]sx))$'
  signs:
    - in: [js]
  en:
    title: A page that someone is waiting on
    summary: A request made from a page needs a loading state, a failure state and a way to try again.
    why: Answers can arrive out of order or after the person has left. Cancel or ignore the stale ones.
  zh:
    title: 用户正在等待的页面
    summary: 页面发出的请求需要有加载状态、失败状态和重试入口。
    why: 响应可能乱序到达，或在用户离开后才到达。应取消或忽略过期的响应。
  ru:
    title: Страница, на которой ждёт человек
    summary: Запросу со страницы нужны состояние загрузки, состояние ошибки и возможность повторить.
    why: Ответы приходят не по порядку или после ухода со страницы. Устаревшие отменяйте или пропускайте.
