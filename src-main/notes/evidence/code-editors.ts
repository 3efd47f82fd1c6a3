type Link = (path: string, line: number) => string

function fileLink(scheme: string): Link {
  return (path, line) => {
    const names = path.replace(/^\//, '').split('/').map(encodeURIComponent)
    return `${scheme}://file/${names.join('/').replace(/^([a-z])%3A/i, '$1:')}:${line}`
  }
}

/**
 * Editors are reached by their own links, which only ever show a file. Asking the system to open the file could run it.
 * `path` is absolute, with `/`.
 */
export const CODE_EDITORS = {
  vscode: { name: 'Visual Studio Code', link: fileLink('vscode') },
  vscodium: { name: 'VSCodium', link: fileLink('vscodium') },
  cursor: { name: 'Cursor', link: fileLink('cursor') },
  zed: { name: 'Zed', link: fileLink('zed') },
  idea: { name: 'IntelliJ IDEA', link: (path, line) => `idea://open?file=${encodeURIComponent(path)}&line=${line}` },
} satisfies Record<string, { name: string; link: Link }>

export type CodeEditor = keyof typeof CODE_EDITORS
export const CODE_EDITOR_IDS = Object.keys(CODE_EDITORS) as CodeEditor[]
