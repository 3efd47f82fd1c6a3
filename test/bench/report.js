// A part returns rows made by `ratio` and `amount`, which are printed as one Markdown table.
const figure = (value, unit) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })}${unit === '%' ? '' : ' '}${unit}`

/** A row that holds `value` to at most `atMost` times `base`, the same figure of what `against` names. */
export function ratio(name, { value, against, base, atMost, unit = 'ms' }) {
  return {
    name,
    measured: figure(value, unit),
    beside: `${against}: ${figure(base, unit)}`,
    ratio: `${(value / base).toFixed(2)}×`,
    target: `≤ ${Number(atMost.toFixed(3))}×`,
    met: value <= base * atMost,
  }
}

/** The same for two processes' times. The ratio of their processor times says more on a busy machine. */
export function timeRatio(name, run, against, base, atMost) {
  const row = ratio(name, { value: run.ms, against, base: base.ms, atMost })
  return base.cpu ? { ...row, ratio: `${row.ratio} (${(run.cpu / base.cpu).toFixed(2)}×)` } : row
}

/** A row that holds `value` below a fixed amount. `beside` may give a figure to compare it with. */
export function amount(name, { value, under, unit, beside }) {
  return {
    name,
    measured: figure(value, unit),
    beside: beside ? `${beside.name}: ${figure(beside.value, unit)}` : '',
    ratio: '',
    target: `< ${figure(under, unit)}`,
    met: value < under,
  }
}

export function table(rows) {
  const lines = [
    ['What', 'Measured', 'Beside', 'Ratio', 'Target', 'Result'],
    ...rows.map((row) => [row.name, row.measured, row.beside, row.ratio, row.target, row.met ? 'met' : 'missed']),
  ]
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)))
  const rule = widths.map((width) => '-'.repeat(width))
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`
  return lines.toSpliced(1, 0, rule).map(line).join('\n')
}
