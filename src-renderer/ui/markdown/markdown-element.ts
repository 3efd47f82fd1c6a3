import DOMPurify from 'dompurify'
import markdownIt, { type StateCore, type StateInline } from 'markdown-it'
import { addCalloutIcons, findCallouts } from './callouts'
import { embedAlt, IMAGE_NAME } from './link-target'
import './markdown.css'
import { wikiLinkAt } from '../../../src-main/notes/wiki-links'

const COMMENT = /<!--[\s\S]*?-->/g
const PLAIN_TAG = /(<\/?(?:br|kbd|sub|sup|mark|details|summary|b|i|u)\s*\/?>)/i
const TASK = /^\[([ xX])\] /

const markdown = markdownIt({ html: true, linkify: true })
const { escapeHtml } = markdown.utils
// File names such as `notes.md` and `main.py` are also domain names.
markdown.linkify.set({ fuzzyLink: false })

function imageTag(source: string, alt: string): string {
  return `<span data-image="${escapeHtml(source)}">${escapeHtml(alt)}</span>`
}

/** Any other tag is shown as written, which is also what `Promise<Order>` in a sentence needs. */
function keepPlainTags(html: string): string {
  const pieces = html.replace(COMMENT, '').split(PLAIN_TAG)
  return pieces.map((piece, index) => (index % 2 ? piece : escapeHtml(piece))).join('')
}

function readWikiLink(state: StateInline, silent: boolean): boolean {
  const found = wikiLinkAt(state.src.slice(state.pos, state.posMax))
  if (!found) return false
  if (!silent) {
    const { target } = found
    state.push('own_html', '', 0).content =
      found.embed && IMAGE_NAME.test(target)
        ? imageTag(target, embedAlt(found))
        : `<a href="#" data-link="${escapeHtml(found.link)}"${found.embed ? ' data-embed' : ''}>${escapeHtml(found.label)}</a>`
  }
  state.pos += found.end
  return true
}

/**
 * Takes addresses out of `href` and alignment out of `style`, which the page's policy forbids, and ticks tasks. A block
 * says on which line it begins, counted from 0.
 */
function adaptTokens(state: StateCore): void {
  state.tokens.forEach((token, index) => {
    const style = token.attrGet('style')
    if (style) token.attrs = [['align', String(style).replace('text-align:', '')]]
    if (token.map && token.nesting === 1) token.attrSet('data-line', String(token.map[0]))
    for (const child of token.children ?? []) {
      const address = child.type === 'link_open' ? child.attrGet('href') : null
      if (address !== null) child.attrs = Object.entries({ href: '#', title: address, 'data-link': address })
    }
    const first = token.children?.[0]
    const task =
      state.tokens[index - 2]?.type === 'list_item_open' && first?.type === 'text' && TASK.exec(first.content)
    if (!task) return
    const box = `<input type="checkbox" disabled aria-label="${escapeHtml(token.content.slice(4))}"${task[1] === ' ' ? '' : ' checked'}>`
    first.type = 'own_html'
    first.content = box + escapeHtml(first.content.slice(4))
  })
}

markdown.inline.ruler.before('link', 'wiki_link', readWikiLink)
markdown.core.ruler.after('block', 'callouts', findCallouts)
markdown.core.ruler.push('adapt', adaptTokens)
const { rules } = markdown.renderer
rules.own_html = (tokens, index) => tokens[index]?.content ?? ''
rules.html_inline = rules.html_block = (tokens, index) => keepPlainTags(tokens[index]?.content ?? '')
rules.image = (tokens, index) => imageTag(String(tokens[index]?.attrGet('src') ?? ''), tokens[index]?.content ?? '')

/** The words of one line of Markdown, without its marks. */
export function plainText(line: string): string {
  return (
    DOMPurify.sanitize(markdown.renderInline(line), { RETURN_DOM_FRAGMENT: true, ALLOWED_TAGS: [] })?.textContent ?? ''
  )
}

/** What the page that shows the text makes of its images and links. */
export interface MarkdownHost {
  image(source: string, alt: string): Node | string
  follow(link: string, aside: boolean): void
}

/** Someone's Markdown as elements that can load and run nothing. */
export function markdownElement(text: string, host: MarkdownHost): HTMLElement {
  const root = document.createElement('div')
  root.className = 'markdown'
  root.append(
    DOMPurify.sanitize(markdown.render(text), {
      RETURN_DOM_FRAGMENT: true,
      USE_PROFILES: { html: true },
      FORBID_ATTR: ['style', 'src'],
    }) ?? '',
  )
  addCalloutIcons(root)
  for (const image of root.querySelectorAll<HTMLElement>('[data-image]')) {
    image.replaceWith(host.image(image.dataset.image ?? '', image.textContent))
  }
  for (const link of root.querySelectorAll('a')) {
    link.onclick = link.onauxclick = (event) => {
      event.preventDefault()
      if (event.button < 2) host.follow(link.dataset.link ?? '', event.ctrlKey || event.metaKey)
    }
  }
  return root
}
