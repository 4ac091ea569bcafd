/** Buttons and forms that say why they failed. */

import { attempt } from "./banners.js";
import { h } from "./elements.js";

/** @typedef {import("./elements.js").Child} Child */

/**
 * A button whose action may fail: the reason is shown. It rests while the action runs.
 * @param {string} label @param {() => unknown} action @param {string} [classes]
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, action, classes = "", attributes = {}) {
  let busy = false;
  const click = async () => {
    if (busy) return;
    busy = true;
    await attempt(action);
    busy = false;
  };
  return h(`button${classes}`, { type: "button", click, ...attributes }, label);
}

/** Where the first click of a double click changes what is under the pointer. @param {Element} element */
export function dropSecondClicks(element) {
  const drop = (/** @type {Event} */ event) =>
    /** @type {MouseEvent} */ (event).detail > 1 && event.stopPropagation();
  element.addEventListener("click", drop, { capture: true });
}

/**
 * A form that shows why it failed.
 * @param {(fields: Record<string, string>) => Promise<unknown>} send
 * @param {...(Child | Child[])} children
 */
export function form(send, ...children) {
  const failure = h("p.failure", { role: "alert" });
  /** @param {SubmitEvent} event */
  const submit = async (event) => {
    event.preventDefault();
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    try {
      failure.textContent = "";
      const fields = Object.fromEntries(new FormData(element, event.submitter));
      await send(/** @type {Record<string, string>} */ (fields));
    } catch (error) {
      failure.textContent = /** @type {Error} */ (error).message;
    }
    element.ariaBusy = null;
  };
  const element = /** @type {HTMLFormElement} */ (h("form", { submit }, ...children, failure));
  // The browser cannot point to a bad value that is folded away.
  const unfold = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
  element.addEventListener("invalid", unfold, { capture: true });
  return element;
}

/** What is seldom wanted, behind one line. @param {string} title @param {...(Child | Child[])} children */
export const folded = (title, ...children) =>
  h("details", {}, h("summary", {}, title), ...children);

/** @param {string} name @param {(string | number)[][]} options Each a value and its words. */
export function select(name, options) {
  const choices = options.map(([value, words]) => h("option", { value }, words));
  return /** @type {HTMLSelectElement} */ (h("select", { name }, choices));
}
