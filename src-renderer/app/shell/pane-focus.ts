import { useEventListener } from '@vueuse/core'
import { useCommands } from '../commands'
import { t } from '../messages'

/** What a pane is for, which is a better place to arrive than the first button of its toolbar. */
const CONTENT = '[role="tree"], [role="listbox"], [role="textbox"], article[tabindex], [aria-current="page"]'
const CONTROLS = ':is(button, input, select, textarea):enabled, a[href], [tabindex="0"]'

const isVisible = (element: HTMLElement): boolean => element.checkVisibility({ visibilityProperty: true })

function firstVisible(pane: Element, selector: string): HTMLElement | undefined {
  return [...pane.querySelectorAll<HTMLElement>(selector)].find(isVisible)
}

/** Moves the focus between the elements marked `data-pane`, each time to where it last was there. */
export function usePaneFocus(): void {
  const lastFocused = new WeakMap<Element, HTMLElement>()
  useEventListener('focusin', ({ target }) => {
    const pane = target instanceof HTMLElement && target.closest('[data-pane]')
    if (pane) lastFocused.set(pane, target)
  })

  function entrance(pane: Element): HTMLElement | undefined {
    const last = lastFocused.get(pane)
    if (last && isVisible(last) && !last.matches(':disabled')) return last
    return firstVisible(pane, CONTENT) ?? firstVisible(pane, CONTROLS)
  }

  function step(distance: 1 | -1): void {
    const panes = [...document.querySelectorAll('[data-pane]')].filter(entrance)
    const index = panes.findIndex((pane) => pane.contains(document.activeElement))
    const next = index < 0 ? panes.find((pane) => pane.matches('main')) : panes.at((index + distance) % panes.length)
    const pane = next ?? panes[0]
    if (pane) entrance(pane)?.focus()
  }

  useCommands([
    { id: 'pane.next', title: () => t('nextPane'), shortcut: 'F6', menu: 'go', run: () => step(1) },
    { id: 'pane.previous', title: () => t('previousPane'), shortcut: 'Shift+F6', menu: 'go', run: () => step(-1) },
  ])
}
