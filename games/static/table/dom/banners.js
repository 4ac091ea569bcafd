/** Notices and warnings, above the page. */

import { goTo, ofThisTab, reload } from "../client/storage.js";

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
  ofThisTab.setItem(SAID_NEXT, text);
  if (path) goTo(path);
  else reload();
}

export function sayWhyHere() {
  const text = ofThisTab.getItem(SAID_NEXT);
  ofThisTab.removeItem(SAID_NEXT);
  if (text) notify(text, true);
}
