import { effectScope, type EffectScope } from 'vue'

class LiveElement extends HTMLElement {
  setup?: (element: HTMLElement) => void
  private scope?: EffectScope

  connectedCallback(): void {
    this.scope?.stop()
    const scope = (this.scope = effectScope(true))
    // Not at once: the effect that is inserting this element would come to depend on all that the setup reads.
    queueMicrotask(() => scope.active && scope.run(() => this.setup?.(this)))
  }

  disconnectedCallback(): void {
    this.scope?.stop()
  }
}

customElements.define('pk-live', LiveElement)

/** An element whose watchers run while it is on the page. Rendered Markdown has no component to stop them. */
export function liveElement(className: string, setup: (element: HTMLElement) => void): HTMLElement {
  return Object.assign(new LiveElement(), { className, setup })
}

export function textElement(tag: 'p' | 'pre', className: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className, textContent })
}
