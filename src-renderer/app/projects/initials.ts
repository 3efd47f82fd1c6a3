/** One or two characters that stand for a project on the rail: "web-shop" is "WS", "订单系统" is "订单". */
export function initials(name: string): string {
  const words = (name.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [name]).map((word) => [...word])
  const [first = [], second] = words
  return second ? `${first[0]}${second[0]}`.toUpperCase() : `${first[0]?.toUpperCase() ?? ''}${first[1] ?? ''}`
}
