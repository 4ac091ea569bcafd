/** Drawing a card. Each colour has its own symbol, for those who can't tell the colours apart. */

import { colourOf, numberOf } from "./client/rules.js";
import { h } from "./dom.js";
import { cardName } from "./words.js";

/** @type {Record<string, string>} */
const SYMBOLS = { R: "●", G: "▲", B: "■", Y: "★" };

/** @param {string} card */
export function face(card) {
  const colour = colourOf(card);
  return h(
    `span.card.${colour}`,
    { "data-card": card, role: "img", "aria-label": cardName(card) },
    h("span.corner", {}, numberOf(card), SYMBOLS[colour]),
    h("span.value", {}, numberOf(card)),
    h("span.symbol", {}, SYMBOLS[colour]),
  );
}

/** @param {string} colour */
export const back = (colour) => h("span.card.back", { "data-back": colour });

/** A player's name beside the colour of their backs. @param {Seat} seat */
export const nameTag = (seat) =>
  h("span.name", { "data-back": seat.back }, seat.username, seat.left && " (left)");
