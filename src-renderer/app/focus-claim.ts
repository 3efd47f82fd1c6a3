const OVERLAY = '[role=dialog], [role=menu]'

/** Where a dialog or a menu returns the focus to when it closes. */
let behindOverlay: Element | undefined
addEventListener('focusin', ({ target }) => {
  if (target instanceof Element && !target.closest(OVERLAY)) behindOverlay = target
})

let clicksAndEdits = 0
for (const type of ['pointerdown', 'beforeinput']) addEventListener(type, () => clicksAndEdits++, { capture: true })

/** Whether the focus may still be taken. */
export type FocusClaim = () => boolean

/**
 * For something that takes the focus once it has loaded. The claim lapses when the user clicks, types or goes elsewhere
 * meanwhile, or keys meant for that place would land in it.
 */
export function claimFocus(): FocusClaim {
  const before = clicksAndEdits
  const unmoved = [document.body, document.activeElement, behindOverlay]
  const closingOverlay = document.activeElement?.closest(OVERLAY)
  return () => {
    const now = document.activeElement
    return clicksAndEdits === before && (unmoved.includes(now) || (closingOverlay?.contains(now) ?? false))
  }
}

/** For something that the user did not ask for. */
export const onlyIfUnheld: FocusClaim = () => document.activeElement === document.body
