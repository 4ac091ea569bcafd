/** Redrawing part of a page without losing the focus, or a press. */

import { fill } from "./elements.js";

/** @typedef {import("./elements.js").Child} Child */

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/** The control that is being pressed. @type {Element | null} */
let pressed = null;
/** @type {Map<Element, () => void>} */
const putOff = new Map();

addEventListener(
  "pointerdown",
  ({ target }) => {
    pressed = target instanceof Element ? target.closest("button, a") : null;
  },
  { capture: true },
);
// A finger's click comes a moment after it has lifted.
for (const [type, ms] of Object.entries({ click: 0, pointerup: 300, pointercancel: 0 })) {
  addEventListener(type, () => setTimeout(release, ms, pressed), { capture: true });
}

/** @param {Element | null} control */
function release(control) {
  if (pressed === control) pressed = null;
  for (const redraw of [...putOff.values()]) redraw();
}

/**
 * Redraw only when `facts` have changed, and keep the focus on the control that had it.
 * It waits for a press inside to end, which would otherwise be lost.
 * @param {Element} element @param {unknown} facts @param {() => Child | Child[]} draw
 */
export function refresh(element, facts, draw) {
  const now = JSON.stringify(facts);
  putOff.delete(element);
  if (drawnFrom.get(element) === now) return;
  if (pressed !== element && element.contains(pressed)) {
    putOff.set(element, () => refresh(element, facts, draw));
    return;
  }
  drawnFrom.set(element, now);
  const controls = () => [...element.querySelectorAll("button, a")];
  const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
  fill(element, draw());
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus({ preventScroll: true });
}
