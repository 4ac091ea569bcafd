/** Building the page. Text only ever goes in as text nodes, never as markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An element, from a tag with classes such as `a.button`.
 * @param {string} selector
 * @param {Record<string, unknown>} [attributes] Functions become listeners; false is left out.
 * @param {...(Child | Child[])} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, (event) => value(event));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {...(Node | string)} children */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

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

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
}

let noticeTimer = 0;
let mattersUntil = 0;
const SAID_NEXT = "ligretto.said-next";

/** One that `matters` is not replaced by one that doesn't. @param {string} text */
export function notify(text, matters = false) {
  if (!matters && performance.now() < mattersUntil) return;
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  const ms = (matters ? 2500 : 1500) + 40 * text.length;
  notice.textContent = text;
  if (matters) mattersUntil = performance.now() + ms / 2;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), ms);
}

/** A banner that stays, above any notice. Empty text takes it away. @param {string} text */
export function warn(text) {
  const warning = /** @type {HTMLElement} */ (document.getElementById("warning"));
  if (warning.textContent !== text) warning.textContent = text;
}

/** Go to a page, or reload this one, and say why there. @param {string} text @param {string} [path] */
export function goAndSay(text, path) {
  sessionStorage.setItem(SAID_NEXT, text);
  if (path) location.assign(path);
  else location.reload();
}

export function sayWhyHere() {
  const text = sessionStorage.getItem(SAID_NEXT);
  sessionStorage.removeItem(SAID_NEXT);
  if (text) notify(text, true);
}

/** Asks before something that cannot be undone. @param {string} question @param {string} yes @param {() => unknown} action */
export function askFirst(question, yes, action, no = "Keep playing") {
  const agree = async () => {
    await action();
    dialog.close();
  };
  const dialog = openDialog(
    question,
    h(
      "p.buttons",
      {},
      button(no, () => dialog.close(), ".primary"),
      button(yes, agree, ".danger"),
    ),
  );
  return dialog;
}

/** @param {string} title @param {...(Child | Child[])} children */
export function openDialog(title, ...children) {
  const close = button("✕", () => dialog.close(), ".close", { "aria-label": "Close" });
  const dialog = /** @type {HTMLDialogElement} */ (
    h(
      "dialog",
      { "aria-label": title, close: () => dialog.remove() },
      h("h2", {}, title),
      ...children,
      close,
    )
  );
  dropSecondClicks(dialog);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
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

/** @param {string} name @param {(string | number)[][]} options Each a value and its words. */
export function select(name, options) {
  const choices = options.map(([value, words]) => h("option", { value }, words));
  return /** @type {HTMLSelectElement} */ (h("select", { name }, choices));
}

/** @param {Child[]} headings @param {(Child | Child[])[][]} rows @param {number} [own] The row to mark as the reader's. */
export function grid(headings, rows, own) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((cells, index) =>
    h(
      "tr",
      { "aria-current": index === own && "true" },
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, body));
}
