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

/** Every section of the Overview has its answer, lint's included, and the sidebar its notes. */
export function isOverviewFilled() {
  return find('.overview h1') && find('[role=tree]') && !find('.loading-state')
}

export function showView(title) {
  const tabs = [...document.querySelectorAll('.view-tabs nav button')]
  tabs.find((tab) => tab.textContent.includes(title)).click()
}
