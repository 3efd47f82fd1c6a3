/** One or two characters that stand for a project on the rail: "web-shop" is "WS", "订单系统" is "订单". */
export function initials(name: string): string {
  const words = (name.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [name]).map((word) => [...word])
  const [first = [], second] = words
  return second ? `${first[0]}${second[0]}`.toUpperCase() : `${first[0]?.toUpperCase() ?? ''}${first[1] ?? ''}`
}

/** Initials for names that stand side by side. Those that would look alike are numbered: "W1", "W2". */
export function distinctInitials(names: string[]): string[] {
  const plain = names.map(initials)
  const taken = new Set(plain)
  return plain.map((letters) => {
    if (plain.indexOf(letters) === plain.lastIndexOf(letters)) return letters
    const [first = ''] = letters
    let number = 1
    while (taken.has(first + number)) number++
    taken.add(first + number)
    return first + number
  })
}
