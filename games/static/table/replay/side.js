/** What a replay offers beside the table. */

import { face, nameTag } from "../cards.js";
import { download } from "../client/api.js";
import { button } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { grid, h } from "../dom/elements.js";
import { t, tParts } from "../language.js";
import { STACK_SIZES } from "../options.js";

/** @param {Game} game @param {Round} round */
export function openDeal(game, { number, decks, commitment, result, stack_sizes }) {
  openDialog(
    t("The deal of round {number}", { number }),
    h("p.hint", {}, t("Each deck in the order dealt: the row, the stack, then the hand.")),
    (decks ?? []).map(({ seat, cards }) =>
      h(
        "div",
        {},
        nameTag(game.seats[seat]),
        h(
          "span.hint",
          {},
          " ",
          t("stack of {count}", { count: stack_sizes?.[seat] ?? STACK_SIZES.usual }),
        ),
        h("p.deck", {}, cards.map(face)),
      ),
    ),
    h(
      "p.hint.hashes",
      {},
      tParts("Seed {code}", { code: h("code", {}, result?.seed) }),
      h("br"),
      tParts("Commitment {code}", { code: h("code", {}, commitment) }),
    ),
  );
}

export const TABLES = { scores: t("Scores"), moves: t("Moves"), races: t("Races") };

/** @param {Game} game */
export function openDownloads(game) {
  /** @param {string} table */
  const save = (table) =>
    download(`/games/${game.id}/record.csv`, { table }, `ligretto-${game.id}-${table}.csv`);
  openDialog(
    t("Tables for a spreadsheet"),
    h(
      "p.buttons",
      {},
      Object.entries(TABLES).map(([table, words]) => button(words, () => save(table))),
    ),
  );
}

/** @param {Game} game @param {number} at */
export function embedCode(game, at) {
  const src = new URL(`/games/${game.id}/embed?at=${at}`, location.href);
  const title = t("A game of Ligretto").replaceAll('"', "&quot;");
  return `<iframe src="${src}" title="${title}" width="800" height="560" style="max-width: 100%"></iframe>`;
}

export function openKeys() {
  openDialog(
    t("Keys and marks"),
    grid(
      [t("Key or mark"), t("Meaning")],
      [
        [t("Space"), t("Play or pause")],
        ["← →", t("A step back, or forward")],
        [t("Home, End"), t("The round’s deal, or its end")],
        [h("span.race-mark", {}, `▼ ${t("gold")}`), t("A race: two cards for one pile")],
        [h("span.miss-mark", {}, `● ${t("pink")}`), t("A card that fitted, and was overlooked")],
      ],
    ),
    h("p.hint", {}, t("Marks lie above the timeline. Press one to see that moment.")),
  );
}
