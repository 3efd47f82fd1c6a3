/** Notes about a web project quote these, and no client wraps a tool's answer in one. */
const PAGE_ELEMENTS = new Set(
  `a b body br button div em footer form h1 h2 h3 h4 h5 h6 head header hr html i iframe img label li link main meta nav ol
  option p pre script select slot span strong style svg table tbody td template textarea th thead tr ul`.split(/\s+/),
)
/** A component or a type parameter: `Button`, `T`. */
const NAME_IN_CODE = /^[A-Z](?:[a-z][A-Za-z\d]*)?$/
/** As in `pnpm run <script>`. It closes nothing, and opens nothing unless it names a part of a conversation. */
const PLACEHOLDER = /^<[a-z][a-z-]{0,40}>/
const CONVERSATION =
  /system|remind|hook|context|instruct|user|human|assistant|developer|tool|function|prompt|note|knowledge|important/
const TAG_START = /<(?=\||(?<closing>[\s\p{Cf}]*\/[\s\p{Cf}]*)?(?<name>\p{Cf}*[A-Za-z][\w:\p{Cf}-]*))/gu

/**
 * Text that neither closes nor opens the tags in which a client hands it to a model, such as `<system-reminder>`.
 * Those differ by client and version, so every tag is escaped unless it is plainly code.
 */
export function withoutWrapperTags(text: string): string {
  return text.replace(TAG_START, (sign, closing: string | undefined, name: string | undefined, at: number) => {
    if (name === undefined) return '&lt;'
    const isTypeArgument = !closing && /\w/.test(text.charAt(at - 1)) && !/[^A-Za-z\d]|^system$/i.test(name)
    const isPlaceholder = PLACEHOLDER.test(text.slice(at, at + 44)) && !CONVERSATION.test(name)
    return isTypeArgument || isPlaceholder || PAGE_ELEMENTS.has(name) || NAME_IN_CODE.test(name) ? sign : '&lt;'
  })
}
