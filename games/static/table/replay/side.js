/** What a replay offers beside the table. */

import { face, nameTag } from "../cards.js";
import { download } from "../client/api.js";
import { button } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { grid, h } from "../dom/elements.js";
import { STACK_SIZES } from "../options.js";

/** @param {Game} game @param {Round} round */
export function openDeal(game, { number, decks, commitment, result, stack_sizes }) {
  openDialog(
    `The deal of round ${number}`,
    h("p.hint", {}, "Each deck in the order dealt: the row, the stack, then the hand."),
    (decks ?? []).map(({ seat, cards }) =>
      h(
        "div",
        {},
        nameTag(game.seats[seat]),
        h("span.hint", {}, ` stack of ${stack_sizes?.[seat] ?? STACK_SIZES.usual}`),
        h("p.deck", {}, cards.map(face)),
      ),
    ),
    h("p.hint.hashes", {}, `Seed ${result?.seed}`, h("br"), `Commitment ${commitment}`),
  );
}

/** @param {Game} game */
export function openDownloads(game) {
  /** @param {string} table */
  const save = (table) =>
    download(`/games/${game.id}/record.csv`, { table }, `ligretto-${game.id}-${table}.csv`);
  openDialog(
    "Tables for a spreadsheet",
    h(
      "p.buttons",
      {},
      ["Scores", "Moves", "Races"].map((words) => button(words, () => save(words.toLowerCase()))),
    ),
  );
}

/** @param {Game} game @param {number} at */
export function embedCode(game, at) {
  const src = new URL(`/games/${game.id}/embed?at=${at}`, location.href);
  return `<iframe src="${src}" title="A game of Ligretto" width="800" height="560"></iframe>`;
}

export function openKeys() {
  openDialog(
    "Keys and marks",
    grid(
      ["Key or mark", "Meaning"],
      [
        ["Space", "Play or pause"],
        ["← →", "A step back, or forward"],
        ["Home, End", "The round’s deal, or its end"],
        [h("span.race-mark", {}, "▼ gold"), "A race: two cards for one pile"],
        [h("span.miss-mark", {}, "● pink"), "A card that fitted, and was overlooked"],
      ],
    ),
    h("p.hint", {}, "Marks lie above the timeline. Press one to see that moment."),
  );
}
