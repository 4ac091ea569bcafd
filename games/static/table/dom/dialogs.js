/** Dialogs. */

import { t } from "../language.js";
import { button, dropSecondClicks } from "./controls.js";
import { h } from "./elements.js";

/** @typedef {import("./elements.js").Child} Child */

/** Asks before something that cannot be undone. @param {string} question @param {string} yes @param {() => unknown} action */
export function askFirst(question, yes, action, no = t("Keep playing")) {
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
  const close = button("✕", () => dialog.close(), ".close", { "aria-label": t("Close") });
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
  // The browser scrolls to the first control, which in a long dialog hides the beginning.
  if (dialog.scrollTop) {
    close.focus();
    dialog.scrollTop = 0;
  }
  return dialog;
}
