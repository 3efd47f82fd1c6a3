id: practice-testing
en:
  title: Testing a change
  summary: Cover changed behaviour with a test that fails without the change, and keep tests independent of the clock, the network and each other.
  why: A test that was never seen to fail may check nothing, and one that fails at random teaches people to ignore failures.
  keywords: [unit test, testing, regression test, flaky test]
zh:
  title: 为改动编写测试
  summary: 用一个没有该改动就会失败的测试覆盖变更的行为，测试不应依赖时钟、网络或彼此。
  why: 从未失败过的测试可能什么也没检查；随机失败的测试会让人习惯忽略失败。
  keywords: [单元测试, 测试用例, 回归测试]
ru:
  title: Тестирование изменений
  summary: Покрывайте изменённое поведение тестом, который без изменения падает, и не привязывайте тесты к часам, сети и друг к другу.
  why: Тест, который ни разу не падал, может ничего не проверять, а случайные падения приучают не замечать сбои.
  keywords: [модульный тест, тестирование, регрессионный тест]
options:
  - id: option-project-test-runner
    standing: preferred
    scores: [18, 18, 17, 14, 16]
    adjustment: 4
    keywords: [test runner, test suite]
    signs:
      - in: [manifest]
        code: ['"(?:vitest|jest|mocha|ava)"\s*:|\bnode --test\b|\bpytest\b|-m unittest\b|\b(?:go|cargo) (?:test|nextest)\b|stretchr/testify(?!.*indirect)|\bjunit\b|\btestng\b']
    en:
      title: The configured test runner
      summary: Add tests to the runner that the cited files configure, placed and named like the tests nearest to the code.
      why: The usual command then finds them, and they share the existing fixtures.
      risks: A test that mocks every neighbour passes while the parts no longer fit. Mock only what is slow or outside the project.
    zh:
      title: 已配置的测试运行器
      summary: 把测试加入所引文件配置的运行器，位置和命名与附近的测试保持一致。
      why: 这样常用命令就能找到它们，也能共用已有的测试夹具。
      risks: 模拟了所有依赖的测试，在各部分已不匹配时仍会通过。只模拟缓慢的或项目之外的部分。
    ru:
      title: Настроенный инструмент запуска тестов
      summary: Добавляйте тесты в инструмент, настроенный в указанных файлах, размещая и называя их как соседние.
      why: Тогда их найдёт обычная команда, и им доступны готовые фикстуры.
      risks: Тест с заглушками всех соседей проходит, даже когда части не стыкуются. Подменяйте только медленное и внешнее.
  - id: option-browser-tests
    standing: sound
    scores: [15, 9, 12, 14, 18]
    keywords: [e2e, end-to-end, playwright, cypress]
    signs:
      - { in: [manifest], code: ['"(?:@playwright/test|cypress|webdriverio)"\s*:|\bpytest-playwright\b|\bselenium-java\b'] }
    en:
      title: End-to-end tests in a browser
      summary: Drive the real interface for the few journeys that must never break, finding elements by role and waiting for conditions.
      why: Only these show that the page, the server and the build work together.
      risks: They are slow, and fixed sleeps make them fail at random. Leave edge cases to smaller tests.
    zh:
      title: 浏览器端到端测试
      summary: 对少数绝不能出错的流程操作真实界面，按角色查找元素，并等待条件成立。
      why: 只有这类测试能证明页面、服务端和构建可以协同工作。
      risks: 它们运行慢，固定时长的等待会导致随机失败。边界情况交给更小的测试。
    ru:
      title: Сквозные тесты в браузере
      summary: Проверяйте через настоящий интерфейс несколько важнейших сценариев, находя элементы по роли и ожидая условий.
      why: Только они показывают, что страница, сервер и сборка работают вместе.
      risks: Они медленные, а фиксированные паузы вызывают случайные падения. Граничные случаи оставьте малым тестам.
