/** Sound files of each kind, which the fuzzer damages. */
const lines = (...parts: string[]) => `${parts.join('\n')}\n`

export const MARKDOWN = [
  lines(
    '# Title',
    '',
    'See [[api#Use|the API]], ![[a.png]] and [b](../b%20c.md#top).',
    '',
    'Заголовок',
    '---',
    '中文 `[[code]]`',
  ),
  lines(
    '## Summary',
    '> Quoted `code` <!-- [[hidden]] -->',
    '> more',
    '',
    '```ts',
    '# no heading',
    '```',
    '[ref]: <a b.md>',
  ),
  lines(
    '<details>',
    '# Inside [[html]]',
    '</details>',
    '',
    '## Links',
    '',
    '- Options',
    '  - [[a]]',
    '- Evidence',
    '  - [a.ts](../a.ts)',
  ),
]

export const NOTES = [
  ['id: rule-a', 'type: rule', 'title: "A: b" # why', 'keywords: [a, "b, c"]', 'tech:', '  - vue # one', '  - ts'],
  ['id: a', 'type: practice', 'title: fix: retry #12', 'summary: `x` is [WIP]', '  and goes on', 'practice: [[api]]'],
  [
    'id: a',
    'type: option',
    'summary: |',
    '  Два',
    '  两行',
    'source_evidence:',
    '  - path: src/a.ts',
    '    reason: a: b',
    '  - b.ts:3',
  ],
  [
    'id: &i a',
    'type: rule',
    'topic: *i',
    'scores: {risk: 7}',
    'applies_when:',
    '  tech: [',
    '    a,',
    '  ]',
    'last_verified_at: 2026-01-02',
  ],
  ['id: a', 'type: rule', 'checks:', '  - forbid: console.log($A)', '    paths: src/*.{ts,vue}', "keywords: 'a, b'"],
].map((fields, n) => lines('---', ...fields, '---', '') + MARKDOWN[n % MARKDOWN.length])

export const JOURNALS = [
  lines(
    '# Sessions',
    '',
    '## 2026-01-02 — Retry',
    '<!-- pk:session s1 -->',
    '- Request: add `retry`',
    '- Done: yes',
    '  - nested',
    '- Next: ship',
  ),
  lines(
    '## 02.01.2026: Повтор',
    '- **Запрос:** a',
    '```',
    '## 2026-01-03',
    '```',
    '',
    '---',
    '##2026年1月4日 重试',
    '- 完成：是',
  ),
]
export const DECISIONS = [
  lines(
    '## 2026-01-02 — Use A',
    '- Decision: A',
    '- Alternatives: B',
    '',
    '## 2026-01-03 — Use B',
    '- Decision: B',
    '- Supersedes: 2026-01-02 — Use A',
  ),
]
export const TASKS = [
  lines(
    '# Task',
    'status: in-progress',
    'updated: 2026-01-02',
    '## Current',
    '- Goal: a',
    '- Next: b',
    '  c',
    '## Last task',
    '- Done: _none_',
  ),
]
export const QUESTIONS = [
  lines('# Questions', '## Open', '- Which? — a / b', '- [ ] 哪个——甲／乙', '## Deferred', '1. Later'),
]
export const CONTEXTS = [lines('# Project', '- Name: a', '## About', '**Goal:** b', 'Problem: c', '## Stack', '- Vue')]

export const INSTRUCTIONS = [
  lines(
    '# Rules',
    '',
    '## Never',
    '- Edit `src/gen/a.ts`, e.g. by hand.',
    '  - See [docs](docs/a.md "A")',
    '',
    'Always run:',
    '',
    '```sh',
    'node scripts/a.js',
    '```',
    '@docs/more.md',
  ),
  lines(
    '---',
    'globs: src/**/*.{ts,vue}',
    '---',
    '**必须**使用 lib/a.ts。Не используйте `any`.',
    '',
    '| Do | Why |',
    '| - | - |',
    '| Must test | a |',
    '',
    '> Prefer [a][b].',
    '',
    '[b]: docs/b.md',
  ),
]
export const RECORDS = [
  lines(
    '# 2. Use A',
    '',
    'Status: superseded by [3](0003-b.md)',
    '',
    '## Considered Options',
    '* A',
    '* B',
    '',
    '## Decision Outcome',
    'Chosen option: "A", because it is small.',
    '',
    '### B',
    '* Bad, because it is big',
  ),
]

export const PAYLOADS = [
  { session_id: 's', cwd: '/p', prompt: '<hook_context>a</hook_context> Fix it', source: 'startup' },
  { session_id: 's', cwd: '/p', tool_name: 'Edit', tool_input: { file_path: 'a.ts' }, tool_response: {} },
  {
    conversation_id: 'c',
    workspace_roots: ['/p'],
    tool_name: 'apply_patch',
    tool_input: { command: '*** Add File: a.ts\n+a' },
  },
  { sessionId: 's', toolName: 'edit', toolArgs: '{"path":"a.ts"}', status: 'completed', loop_count: 0 },
].map((payload) => JSON.stringify(payload))

export const PROSE = [
  lines(
    'Set password: "tr0ub4dor" and API_TOKEN=$TOKEN for postgres://u:pw1234@db/a.',
    'createScheduler 调度器 планировщики C++ src/a.ts:3',
  ),
]

/** What is put into them: the signs of Markdown, YAML and JSON, and characters that trip up code for text. */
export const FRAGMENTS = [
  ...' \t\n\r#-*_`~>|[](){}<!&:,.;"\'\\/=?@%+$aA1я中：。\u00a0\u2028\ufeff\0\u0301😀\ud800',
  ...[
    '\n\n',
    '\r\n',
    '\n  ',
    '\n- ',
    '\n  - ',
    '\n> ',
    '\n## ',
    '\n---\n',
    '\n===\n',
    '\n```\n',
    '\n<<<<<<< a\n',
    ': ',
    ' #',
    '. ',
  ],
  ...[
    '[[',
    ']]',
    '[[a]]',
    '](',
    '[a](',
    '[a]: ',
    '<!--',
    '-->',
    '<a ',
    '``',
    '`a`',
    '**',
    '../',
    'a/',
    '.md',
    '%E0',
    '\\n',
    '\\u0000',
  ],
  ...[
    '\nkey: ',
    '\ntitle: ',
    '\n  a: ',
    '&a ',
    '*a',
    '!!str ',
    '? ',
    '|-',
    'null',
    '[]',
    '{}',
    '__proto__',
    'constructor',
    '2026-01-02',
  ],
  ...[
    '<!-- pk:',
    '\n- Done: ',
    '\n## 2026-01-02 a\n',
    'token=',
    '://',
    'eyJ',
    'Bearer ',
    '-----BEGIN PRIVATE KEY-----',
    'must ',
  ],
]

export const TRIGGERS_FILES = [
  '# When each passage matters.\nsource "AGENTS.md"\n\npassage-1 passage  "Use the logger"\npassage-1 paths    ["src/**"]\npassage-1 code     ["console.log(", "日志"]\npassage-1 words    "abc 0123"\n',
  'source "a/AGENTS.md"\n<<<<<<< ours\npassage-2 strong true\n=======\npassage-2 checks [{"regex": "x"}]\npassage-2 later {}\n>>>>>>> theirs\n',
]

export const DIFFS = [
  'commit 0123abc\n\n    Subject\n\ndiff --git a/a b.ts b/a b.ts\nindex 1..2 100644\n--- a/a b.ts\t\n+++ b/a b.ts\t\n@@ -1,2 +1,2 @@\n kept\n--- old\n+++ new\n\\ No newline at end of file\n',
  'diff --git a/x "b/\\346\\227\\245"\nsimilarity index 100%\nrename from x\nrename to "\\346\\227\\245"\ndiff --git a/p.png b/p.png\nnew file mode 100644\nBinary files /dev/null and b/p.png differ\n',
  'diff --cc m.ts\n--- a/m.ts\n+++ b/m.ts\n@@@ -1,1 -1,1 +1,1 @@@\n- ours\n -theirs\n++both\n',
]

export const SHELL_LINES = [
  'cd app && sudo -u me env A=1 git push -f origin "$(git branch --show-current)" | tee log',
  'bash -c \'for f in *.ts; do rm -rf "${f%.ts}"; done\' > /dev/null 2>&1',
  'sh <<EOF\nnpm install `cat list`\nEOF\nif [[ -f a ]]; then echo $((1 + 2)); fi\n',
]

export const SCHEMAS = [
  '{\n  "title": "Инструкция",\n  "required": ["a"],\n  "properties": {\n    "a": { "enum": ["page", 2, null] },\n    "b": { "type": "array", "items": { "x-relation": "rule" } }\n  }\n}\n',
  '{"additionalProperties": false, "patternProperties": {"^x_": {"pattern": "^(a+)+$"}},\n"properties": {"a": {"$ref": "#/$defs/a"}}, "$defs": {"a": {"anyOf": [{"format": "date"}, {"const": "日"}]}}}',
]

export const VIEWS = [
  '{\n  "title": "规则",\n  "columns": ["title", "owner"],\n  "filters": [{ "field": "type", "op": "is", "value": "rule" }],\n  "widths": { "title": 200 }\n}\n',
  '{"Group": "owner", "later": [1.50], "sort": [{"field": "id", "descending": true}], "search": "a"}',
]
