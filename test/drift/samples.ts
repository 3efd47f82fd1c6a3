/** One file in each language, and the edits to try on it. */
export interface Sample {
  path: string
  symbol: string
  code: string
  /** The same code, as a formatter with other settings writes it. */
  reformatted: string
  comment: string
  /** Stands inside the symbol. */
  line: string
  /** Stands outside it. */
  elsewhere: [string, string]
  changes: [string, string][]
}

const SCRIPT = `const RATE = 2

export function total(items, { round }) {
  const prices = items.filter((item) => item.kind !== 'gift').map((item) => item.price * 0.5)
  log({ 'count': prices.length, note: 'it\\'s "done"' }, new Date)
  return round && prices.length > 0 ? [prices, RATE] : null
}
`
const SCRIPT_REFORMATTED = `const RATE = 2;
export function total(
\titems,
\t{round,},
) {
\tconst prices = items
\t\t.filter(item => item.kind !== "gift")
\t\t.map(item => item.price * .50);
\tlog({count: prices.length, note: "it's \\"done\\"",}, new Date());
\treturn (
\t\t(round && prices.length > 0) ? [prices, RATE,] : null
\t);
}
`
const script = (path: string, wrap = (code: string) => code): Sample => ({
  path,
  symbol: 'total',
  code: wrap(SCRIPT),
  reformatted: wrap(SCRIPT_REFORMATTED),
  comment: '/* 合计 */ // итог',
  line: '  log(',
  elsewhere: ['RATE = 2', 'RATE = 3, OTHER = 4'],
  changes: [
    ['!==', '==='],
    ["'gift'", "'gift '"],
    ['[prices, RATE]', '[prices, , RATE]'],
    ['round && prices.length > 0', '(round && prices.length) > 0'],
    ['export function', 'export async function'],
  ],
})

export const SAMPLES: Sample[] = [
  script('src/cart.js'),
  script('src/cart.ts'),
  script(
    'src/Cart.vue',
    (code) => `<template>\n  <p>{{ a < b ? '合计' : 1 }}</p>\n</template>\n\n<script lang="ts">\n${code}</script>\n`,
  ),
  {
    path: 'src/Cart.tsx',
    symbol: 'Cart',
    code: `const RATE = 2\nexport const Cart = (props: { kind: 'a' | 'b'; n: number }) => {\n  const { n } = props\n  return <p className='sum'>You have {n} items in the cart</p>\n}\n`,
    reformatted: `const RATE = 2;\nexport const Cart = (props: {\n  kind:\n    | "a"\n    | "b",\n  n: number;\n}) => {\n  const {n} = props;\n  return (\n    <p className="sum">\n      You have{" "}\n      {n} items in\n      the cart\n    </p>\n  );\n};\n`,
    comment: '// 合计',
    line: '  const { n }',
    elsewhere: ['RATE = 2', 'RATE = 3'],
    changes: [
      ['items', 'things'],
      ['n: number', 'n?: number'],
    ],
  },
  {
    path: 'shop/cart.py',
    symbol: 'Cart.total',
    code: `RATE = 2\n\nclass Cart:\n    @cached\n    def total(self, kind='all'):\n        for a, b in self.items:\n            self.add(a, f'{b:>4} x')\n            self.save()\n        return self.sum, (RATE,)\n`,
    reformatted: `RATE = 2\nclass Cart():\n\t@cached\n\tdef total(\n\t\tself,\n\t\tkind = "all",\n\t):\n\t\t"""Adds up."""\n\t\tfor (a, b) in \\\n\t\t\t\tself.items:\n\t\t\tself.add(a, F"{b:>4} x",); self.save()\n\t\treturn (\n\t\t\tself.sum,\n\t\t\t(RATE,),\n\t\t)\n`,
    comment: '# 合计',
    line: '        for a',
    elsewhere: ['class Cart:', 'class Cart(Base):\n    size = 1'],
    changes: [
      ['            self.save()', '        self.save()'],
      ['@cached', '@property'],
      ['(RATE,)', '(RATE)'],
      ['>4', '>5'],
      ['} x', '}  x'],
    ],
  },
  {
    path: 'shop/cart.go',
    symbol: '(*Cart).Total',
    code: `package shop\n\nconst Rate = 2\n\nfunc (c *Cart[T]) Total(kind string) int {\n\tsum := 0\n\tfor _, item := range c.items {\n\t\tsum += price(item, []string{"a b", kind})\n\t}\n\treturn sum\n}\n`,
    reformatted: `package shop\nconst Rate = 2\nfunc (c *Cart[T]) Total(\n  kind string,\n) int {\n  sum:=0;\n  for _,item := range c.items { sum += price(\n    item,\n    []string{\n      "a b",\n      kind,\n    },\n  ) }\n  return (sum)\n}\n`,
    comment: '// 合计',
    line: '\tsum := 0',
    elsewhere: ['const Rate = 2', 'func (o Order) Total() int { return 1 }'],
    changes: [
      ['+=', '-='],
      ['"a b"', '"a  b"'],
      ['*Cart', 'Cart'],
    ],
  },
  {
    path: 'src/cart.rs',
    symbol: 'Cart::total',
    code: `const RATE: u32 = 2;\n\nimpl<T> Cart<T> {\n    #[inline]\n    pub fn total(&self) -> u32 {\n        let all = vec![1, 2].map(|n| n * RATE);\n        match self.kind { Kind::Gift => return 0, _ => log("a b") }\n        sum(all)\n    }\n}\n`,
    reformatted: `const RATE: u32 = 2;\nimpl<T> Cart<T> {\n  #[inline]\n  /// Adds up.\n  pub fn total(\n    &self,\n  ) -> u32 {\n    let all = vec![\n      1,\n      2,\n    ].map(|n| {\n      n * RATE\n    });\n    match self.kind {\n      Kind::Gift => {\n        return 0;\n      }\n      _ => {\n        log("a b")\n      }\n    }\n    sum(all,)\n  }\n}\n`,
    comment: '// 合计',
    line: '        let all',
    elsewhere: ['    #[inline]', '    fn other() {}\n    #[inline]'],
    changes: [
      ['sum(all)', 'sum(all);'],
      ['#[inline]', '#[cfg(test)]'],
      ['[1, 2]', '[1; 2]'],
    ],
  },
  {
    path: 'src/Cart.java',
    symbol: 'Cart#total',
    code: `class Cart {\n  int rate = 2;\n  public static int total() { return total(1); }\n  @Timed\n  int total(int n) {\n    int[] all = {1, 2};\n    return sum(all, x -> x * n, "a b");\n  }\n}\n`,
    reformatted: `class Cart\n{\n\tint rate = 2;\n\tstatic public int total()\n\t{\n\t\treturn total( 1 );\n\t}\n\t/** Adds up. */\n\t@Timed int total(int n)\n\t{\n\t\tint[] all = {\n\t\t\t1,\n\t\t\t2,\n\t\t};\n\t\treturn (sum(all,\n\t\t\t(x) -> x * n, "a b"));\n\t}\n}\n`,
    comment: '/* 合计 */',
    line: '    int[] all',
    elsewhere: ['rate = 2', 'rate = 3'],
    changes: [
      ['total(1)', 'total(2)'],
      ['x * n', 'x + n'],
      ['@Timed', '@Cached'],
    ],
  },
]
