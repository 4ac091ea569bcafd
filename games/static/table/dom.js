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

/** @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Redraw only when `facts` have changed, and keep the focus on the control that had it.
 * @param {Element} element @param {unknown} facts @param {() => Child | Child[]} draw
 */
export function refresh(element, facts, draw) {
  const now = JSON.stringify(facts);
  if (drawnFrom.get(element) === now) return;
  drawnFrom.set(element, now);
  const controls = () => [...element.querySelectorAll("button, a")];
  const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
  fill(element, draw());
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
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

/** @param {() => unknown} action */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    notify(/** @type {Error} */ (error).message);
  }
}

let noticeTimer = 0;

/** @param {string} text */
export function notify(text) {
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.replaceChildren(), 1500 + 40 * text.length);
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
  document.body.append(dialog);
  dialog.showModal();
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
  return element;
}

/** @param {string} name @param {(string | number)[][]} options Each a value and its words. */
export function select(name, options) {
  const choices = options.map(([value, words]) => h("option", { value }, words));
  return /** @type {HTMLSelectElement} */ (h("select", { name }, choices));
}

/** @param {Child[]} headings @param {(Child | Child[])[][]} rows */
export function grid(headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, body));
}
