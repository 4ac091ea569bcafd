/** Lists of score sheets, on the home page and on a club's. */

import { get } from "../client/api.js";
import { session } from "../client/session.js";
import { attempt } from "../dom/banners.js";
import { button } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { numberText, t } from "../language.js";
import { timeOf } from "../words.js";
import { bestFirst, playerName, sheetTitle } from "./totals.js";

const [AT_FIRST, MOST] = [3, 1000];

/** It shows only if there are any. @param {"open" | "finished"} status */
export function mySheets(status) {
  const isOpen = status === "open";
  const element = h(isOpen ? "section.panel.narrow.mine" : "section.panel", { hidden: true });
  const title = isOpen ? t("Your score sheets") : t("With real cards");
  if (session.user) attempt(listIn(element, "/me/sheets", { status }, title));
  return element;
}

/** @param {string} club Its path. */
export function clubSheets(club) {
  const [open, finished] = [h("div"), h("section.panel", { hidden: true })];
  const loads = [
    listIn(open, `${club}/sheets`, { status: "open" }),
    listIn(finished, `${club}/sheets`, { status: "finished" }, t("With real cards")),
  ];
  return { open, finished, load: () => Promise.all(loads.map((load) => load())) };
}

/** Returns the function that loads the list. @param {HTMLElement} element @param {string} path @param {Record<string, string>} query @param {string} [title] */
function listIn(element, path, query, title) {
  let limit = AT_FIRST;
  function more() {
    limit = Math.min(MOST, 4 * limit);
    return load();
  }
  async function load() {
    /** @type {SheetPage} */
    const { results, next } = await get(path, { ...query, limit });
    element.hidden = !results.length;
    refresh(element, [results, next], () => [
      title && h("h2", {}, title),
      h("ul.games", {}, results.map(line)),
      next && limit < MOST && button(t("Show more"), more, ".quiet"),
    ]);
  }
  return load;
}

/** @param {Sheet} sheet */
function line(sheet) {
  const scores = bestFirst(sheet).flatMap((each) => [
    ", ",
    h(
      sheet.winners.includes(each.player) ? "b" : "span",
      {},
      h("bdi", {}, playerName(each)),
      `\u00a0${numberText(each.total)}`,
    ),
  ]);
  const link = h(
    "a",
    { href: `/sheets/${sheet.id}` },
    h("strong", {}, sheetTitle(sheet)),
    h("span.scoreline", {}, scores.slice(1)),
    sheet.ended_at
      ? h("span.hint", {}, timeOf(sheet.ended_at))
      : h("span.call-to", {}, t("Go on keeping score")),
  );
  return h("li", {}, link);
}
