const CONTROL = 'button, [role^="menuitem"], [role="dialog"] [role="option"]'
/** Unlike a zoom or a step back, these do something else the second time. */
const NOT_REPEATABLE = '.ui-button, [aria-pressed]'
const LIST = '[role="tree"], [role="listbox"], input[type="checkbox"]'

function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/**
 * Makes a double click, or a held Enter or Space, count once. What a control does often puts another in its place: the
 * next item's button, or the next dialog. The rest of the gesture would press that one unseen.
 */
export function keepGesturesSingle(): void {
  const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROL) : null)
  let clicked: Element | null = null
  let keyed: EventTarget | null = null

  function onMouse(event: MouseEvent): void {
    if (event.detail === 1 && event.type === 'mousedown') clicked = controlOf(event)
    if (event.detail < 2 || !clicked) return
    if (controlOf(event) !== clicked || clicked.matches(NOT_REPEATABLE)) swallow(event)
  }

  function onKey(event: KeyboardEvent): void {
    const { key, target, repeat } = event
    if (key !== 'Enter' && key !== ' ') return
    if (!repeat) return void (keyed = target)
    const submits = key === 'Enter' && target instanceof HTMLInputElement && target.form !== null
    const presses = target instanceof Element && target.matches(`${CONTROL}, ${LIST}`)
    if (target !== keyed || submits || presses) swallow(event)
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, onMouse, true)
  addEventListener('keydown', onKey, true)
}
