/* global document, requestAnimationFrame */
// These run in the page, where app.js declares them for every function that it sends there.

export function find(selector) {
  return document.querySelector(selector)
}

export async function until(test, patienceMs = 120_000) {
  const deadline = performance.now() + patienceMs
  while (!test()) {
    if (performance.now() > deadline) throw new Error(`This never came true: ${test}`)
    await new Promise((resolve) => setTimeout(resolve, 10))
  }
}

export function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(resolve))
}

/** The second frame starts only when the first has been drawn. */
export async function painted() {
  await nextFrame()
  await nextFrame()
}

/** The sidebar has its notes, and the Overview every section. Health may be the last result, marked as such. */
export function isOverviewShown() {
  return find('.overview h1') && find('[role=tree]') && !find('.loading-state')
}

/** Lint has answered too. */
export function isOverviewFilled() {
  return isOverviewShown() && !find('.overview .rechecking')
}

export function showView(title) {
  const tabs = [...document.querySelectorAll('.view-tabs nav button')]
  tabs.find((tab) => tab.textContent.includes(title)).click()
}
