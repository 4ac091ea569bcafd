/** Starting a game against bots. It takes one request, so a failure leaves nothing behind. */

import { post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { USUAL_PAUSES } from "../options.js";
import { GUIDED_ROUND } from "../words.js";

/** @param {Game} game */
export const isGuided = (game) => game.set_deals && game.name === GUIDED_ROUND;

const DECK = [..."RGBY"].flatMap((colour) =>
  Array.from({ length: 10 }, (_, n) => `${colour}${n + 1}`),
);

/** @param {string} level @param {string} [guestName] */
export const playBots = (level, guestName) =>
  begin(
    { rules: { shuffle_on_pickup: true, countdown_seconds: 3 }, bots: Array(3).fill(level) },
    guestName,
  );

/** A real round, dealt so that the learner meets every move and the bot can never lay a card. @param {string} [guestName] */
export function playGuidedRound(guestName) {
  const mine = "R1 B9 Y7  R2 G8 B2 B3 G1 G2 Y1 Y2 R3 Y3  G10 R9 Y10 B10 R10 B1".split(/ +/);
  const isLow = (/** @type {string} */ card) => Number(card.slice(1)) <= 5;
  const [low, high] = [DECK.filter(isLow), DECK.filter((card) => !isLow(card))];
  // Its low cards lie under its stack's top, or where flipping in threes never shows them.
  const isHidden = (/** @type {number} */ at) => (at > 3 && at < 13) || (at >= 13 && at % 3 !== 0);
  const theirs = DECK.map((_, at) => (isHidden(at) && low.pop()) || high.pop());
  const body = {
    name: GUIDED_ROUND,
    visibility: "private",
    rules: { row_size: 3, goal: { rounds: 1 }, idle_seconds: null },
    deals: [[[...mine, ...[...DECK].reverse().filter((card) => !mine.includes(card))], theirs]],
    bots: ["easy"],
  };
  return begin(body, guestName);
}

/** @param {object} body @param {string} [guestName] */
async function begin(body, guestName) {
  await ensurePlayer(guestName);
  const { id } = await post("/games", { ...body, pauses: USUAL_PAUSES, start: true });
  goTo(`/games/${id}`);
}
