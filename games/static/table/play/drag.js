/** Dragging a card, by mouse, pen or finger. */

import { face } from "../cards.js";
import { h } from "../dom/elements.js";

/** @typedef {import("./spot.js").Spot} Spot */

/** Less movement than this is a tap. */
const SLACK_PX = 8;

/**
 * Follow a pointer that has just gone down on a card.
 * @param {PointerEvent} down @param {Spot} from @param {string} card
 * @param {{lift: () => void, drop: (over: Element | null) => void}} handlers
 */
export function followPointer(down, from, card, { lift, drop }) {
  const box = from.element.getBoundingClientRect();
  const ghost = h("span.ghost", {}, face(card));
  ghost.style.setProperty("--card", `${box.width}px`);
  const dragging = new AbortController();

  /** @param {PointerEvent} event */
  function move({ clientX, clientY }) {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (!ghost.isConnected) {
      if (Math.hypot(dx, dy) < SLACK_PX) return;
      document.body.append(ghost);
      from.element.classList.add("lifted");
      lift();
    }
    ghost.style.translate = `${box.left + dx}px ${box.top + dy}px`;
  }

  /** @param {PointerEvent} event */
  function release({ type, clientX, clientY }) {
    dragging.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    from.element.classList.remove("lifted");
    // The click that follows a drag is not a tap.
    const signal = AbortSignal.timeout(50);
    addEventListener("click", (click) => click.stopPropagation(), {
      capture: true,
      once: true,
      signal,
    });
    drop(type === "pointerup" ? document.elementFromPoint(clientX, clientY) : null);
  }

  const listeners = { pointermove: move, pointerup: release, pointercancel: release };
  for (const [type, listener] of Object.entries(listeners)) {
    const own = (/** @type {Event} */ event) =>
      event instanceof PointerEvent && event.pointerId === down.pointerId && listener(event);
    addEventListener(type, own, { signal: dragging.signal });
  }
}
