import { markdown, markdownLanguage } from '@codemirror/lang-markdown'
import { yamlFrontmatter } from '@codemirror/lang-yaml'
import { HighlightStyle, syntaxHighlighting, syntaxTree } from '@codemirror/language'
import { languages } from '@codemirror/language-data'
import type { EditorState, Extension } from '@codemirror/state'
import { tags } from '@lezer/highlight'
import type { MarkdownConfig } from '@lezer/markdown'
import { wikiLinkParser } from '../../../../src-main/notes/wiki-links'

const wikiLinks: MarkdownConfig = {
  defineNodes: [{ name: 'WikiLink', style: tags.link }],
  parseInline: [wikiLinkParser],
}

const highlighting = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '600' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: [tags.url, tags.keyword], color: 'var(--accent)' },
  { tag: tags.definition(tags.propertyName), color: 'var(--text-muted)' },
  { tag: [tags.processingInstruction, tags.meta, tags.comment, tags.contentSeparator], color: 'var(--text-muted)' },
  { tag: tags.string, color: 'var(--success)' },
  { tag: [tags.number, tags.bool, tags.typeName], color: 'var(--warning)' },
])

export const noteLanguage: Extension = [
  yamlFrontmatter({
    content: markdown({
      base: markdownLanguage,
      codeLanguages: languages,
      extensions: wikiLinks,
      completeHTMLTags: false,
    }),
  }),
  syntaxHighlighting(highlighting),
]

export function inFrontMatter(state: EditorState, position: number): boolean {
  const block = syntaxTree(state).topNode.getChild('Frontmatter')
  return block !== null && position < block.to
}
