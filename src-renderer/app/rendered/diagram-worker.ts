import { initialize, MermaidError, render } from 'mermaid'

export interface DiagramRequest {
  text: string
  dark: boolean
}

export type Drawing =
  | { svg: string; width: number; height: number }
  | { failure: 'unknownDiagram' | 'slowDiagram' | 'noDrawer' }
  /** In Mermaid's words, which quote the line. */
  | { error: string }

// Labels are always SVG text: this Mermaid has no HTML ones. A diagram cannot change these settings.
initialize({ securityLevel: 'strict', imageLabels: false, startOnLoad: false })

async function draw({ text, dark }: DiagramRequest): Promise<Drawing> {
  try {
    const { svg, width, height } = await render('diagram', text, { config: { theme: dark ? 'dark' : 'default' } })
    return { svg, width, height }
  } catch (error) {
    if (error instanceof MermaidError && error.code === 'UNSUPPORTED_DIAGRAM') return { failure: 'unknownDiagram' }
    return { error: error instanceof Error ? error.message : String(error) }
  }
}

addEventListener('message', ({ data }: MessageEvent<DiagramRequest>) => {
  void draw(data).then((drawing) => postMessage(drawing))
})
