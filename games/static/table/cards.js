/** Drawing a card. Each colour has its own symbol, for those who can't tell the colours apart. */

import { h } from "./dom/elements.js";
import { colourOf, numberOf } from "./kit/rules.js";
import { t } from "./language.js";
import { cardName, plainName } from "./words.js";

/** @type {Record<string, string>} */
const SYMBOLS = { R: "●", G: "▲", B: "■", Y: "★" };

/** Part of a picture, whose label says it better. @param {string} name @param {string | number} text */
export const drawn = (name, text) => h(`span.${name}`, { "data-drawn": text });

/** @param {string} card */
export function face(card) {
  const colour = colourOf(card);
  return h(
    `span.card.${colour}`,
    { "data-card": card, role: "img", "aria-label": cardName(card) },
    drawn("corner", `${numberOf(card)}${SYMBOLS[colour]}`),
    drawn("value", numberOf(card)),
    drawn("symbol", SYMBOLS[colour]),
  );
}

/** @param {string} colour */
export const back = (colour) => h("span.card.back", { "data-back": colour });

/** A player's name beside the colour of their backs. @param {Seat} seat */
export const nameTag = (seat) =>
  h(
    "span.name",
    { "data-back": seat.back },
    botTag(seat),
    plainName(seat),
    seat.left && ` ${t("(left)")}`,
  );

/** Before the name, so that it shows though the name is cut short. @param {{automated?: boolean}} [player] */
export const botTag = (player) =>
  Boolean(player?.automated) && h("span.bot-tag", { title: t("A bot account") }, t("BOT"));
