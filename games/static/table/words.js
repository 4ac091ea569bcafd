/** The game in plain words. */

import { colourOf, numberOf } from "./client/rules.js";

/** @type {Record<string, string>} */
const COLOURS = { R: "red", G: "green", B: "blue", Y: "yellow" };

/** @param {string} card */
export const cardName = (card) => `${COLOURS[colourOf(card)]} ${numberOf(card)}`;

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : `${points}`.replace("-", "−"));

/** @param {Game} game */
export const gameTitle = (game) =>
  game.name || (game.seats.length ? `${game.seats[game.host ?? 0].username}’s game` : "A game");

/** @param {Rules} rules */
export function goalText({ goal }) {
  if (goal.points) return `First to ${counted(goal.points, "point")}`;
  if (goal.round_wins) return `First to win ${counted(goal.round_wins, "round")}`;
  return `Best total after ${counted(goal.rounds, "round")}`;
}

/** @type {[keyof Rules, string][]} */
export const SWITCHES = [
  ["shuffle_on_pickup", "Shuffle the hand after each pass"],
  ["row_building", "Advanced: build on row cards"],
  ["manual_reveal", "Reveal each stack card yourself"],
  ["manual_turn_over", "Turn finished piles over yourself"],
  ["auto_call", "An empty stack ends the round at once"],
];

/** @param {Rules} rules */
export const rulesText = (rules) => [
  goalText(rules),
  `“Next” turns ${counted(rules.hand_step, "card")}`,
  ...SWITCHES.filter(([name]) => rules[name]).map(([, words]) => words),
];

/** @param {Game} game @param {Result} result */
export function endingText(game, { reason, caller }) {
  if (caller !== null) return `${game.seats[caller].username} called Ligretto!`;
  if (reason === "blocked") return "Nobody could play another card.";
  if (reason === "aborted") return "The players voted to end the round.";
  return reason === "timeout" ? "Time ran out." : "The round was stopped.";
}

/** @param {Game} game */
export function outcomeText(game) {
  if (game.status === "cancelled") return "Cancelled";
  const names = game.winners.map((seat) => game.seats[seat].username);
  return `${new Intl.ListFormat("en").format(names)} ${names.length > 1 ? "share the win" : "wins"}`;
}

/** @param {Move} move */
export function moveText({ type, card = "" }) {
  if (type === "play") return `plays ${cardName(card)}`;
  if (type === "refill") return `moves ${cardName(card)} to the row`;
  if (type === "build") return `builds ${cardName(card)} on the row`;
  if (type === "turn_over") return "turns a pile over";
  if (type === "reveal") return "reveals a stack card";
  return type === "call" ? "calls Ligretto!" : "flips";
}
