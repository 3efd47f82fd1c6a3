const TOKEN_PREFIXES = [
  'gh[pousr]_|github_pat_|glpat-|gl(?:c|sa)_|npm_|gsk_|hf_|lin_api_|ntn_|ops_ey|figd_|dckr_pat_|tskey-',
  'shp(?:pa|ca|at|ss)_|[sr]k_(?:live|test)_|vc[piark]_|cf(?:k|ut|at)_|hv[sbr]\\.|sk-ant-|dapi',
]

/** Something that every finding of one of secretlint's recommended rules contains. */
const RULE_SIGNS = new RegExp(
  [
    `(?:${TOKEN_PREFIXES.join('|')})[\\w+/=.-]{16}`,
    '(?:A3T[A-Z0-9]|A[KGINS][IPDOV]A|AROA)[A-Z0-9]{16}',
    'T3BlbkFJ|x(?:ox[a-z]|app)-|SG\\.\\w|PRIVATE KEY',
    '://[^\\s:/]{1,256}:[^\\s@/]{1,256}@',
  ].join('|'),
)
const RULE_SIGNS_IN_ANY_CASE = /secret_?access_?key|hooks\.slack\.com/i

/** False when secretlint's rules cannot find anything, which spares loading and running them for almost all text. */
export function rulesMayMatch(text: string): boolean {
  return RULE_SIGNS.test(text) || RULE_SIGNS_IN_ANY_CASE.test(text)
}
