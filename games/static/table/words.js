/** The game in plain words. */

import { cardIn } from "./client/predict.js";
import { colourOf, numberOf } from "./kit/rules.js";

/** @type {Record<string, string>} */
const COLOURS = { R: "red", G: "green", B: "blue", Y: "yellow" };

/** @param {string} card */
export const cardName = (card) => `${COLOURS[colourOf(card)]} ${numberOf(card)}`;

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {string} word */
export const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** @param {string} moment */
export const dayOf = (moment) =>
  new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });

/** In the reader's own time zone. @param {string} moment */
export const timeOf = (moment) =>
  new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} points */
export const signed = (points) => (points > 0 ? `+${points}` : withMinus(points));

/** @param {number} ms */
export function duration(ms) {
  if (ms < 1000) return `${ms} ms`;
  return counted(Number((ms / 1000).toFixed(ms < 10_000 ? 1 : 0)), "second");
}

/** @param {number} ms */
export const marginText = (ms) => `by ${ms ? duration(ms) : "a hair"}`;

/** A bot account is marked wherever its name is shown. @param {{username: string, automated?: boolean}} player */
export const nameOf = ({ username, automated }) => (automated ? `${username} [bot]` : username);

/** @param {GameSummary} game */
export const gameTitle = (game) =>
  game.name || (game.seats.length ? `${nameOf(game.seats[game.host ?? 0])}’s game` : "A game");

/** @param {Rules} rules */
export function goalText({ goal }) {
  if (goal.points) return `First to ${counted(goal.points, "point")}`;
  if (goal.round_wins) return `First to win ${counted(goal.round_wins, "round")}`;
  return `Best total after ${counted(goal.rounds ?? 0, "round")}`;
}

/** @param {Game} game @param {Result} result */
export function endingText(game, { reason, caller }) {
  if (caller !== null) return `${nameOf(game.seats[caller])} called Ligretto!`;
  if (reason === "blocked") return "Nobody could play another card.";
  if (reason === "aborted") return "The players voted to end the round.";
  return reason === "timeout" ? "Time ran out." : "The round was stopped.";
}

/** @param {{username: string, automated?: boolean}[]} players */
export const namesOf = (players) => new Intl.ListFormat("en").format(players.map(nameOf));

/** @param {GameSummary} game */
export function outcomeText(game) {
  if (game.status === "cancelled") return "Cancelled";
  const winners = game.winners.map((seat) => game.seats[seat]);
  return `${namesOf(winners)} ${winners.length > 1 ? "share the win" : "wins"}`;
}

/** @param {MadeMove} move */
export function moveText(move) {
  const [type, card] = [move.type, cardIn(move) ?? ""];
  if (type === "play") return `plays ${cardName(card)}`;
  if (type === "refill") return `moves ${cardName(card)} to the row`;
  if (type === "build") return `builds ${cardName(card)} on the row`;
  if (type === "turn_over") return "turns a pile over";
  if (type === "reveal") return "reveals a stack card";
  return type === "call" ? "calls Ligretto!" : "flips";
}

/** A few of my own, such as "red 1, 2 flips". @param {Move[]} moves */
export function movesText(moves) {
  const flips = moves.filter(({ type }) => type === "flip").length;
  /** @type {Record<string, string>} */
  const others = {
    refill: "filling the row",
    reveal: "a reveal",
    turn_over: "turning a pile",
    call: "your call",
  };
  /** @param {Move} move */
  const name = (move) => others[move.type] ?? cardName(cardIn(move) ?? "");
  const named = moves.filter(({ type }) => type !== "flip").map(name);
  return [...new Set(named), ...(flips ? [counted(flips, "flip")] : [])].join(", ");
}

/** With a true minus sign in place of the hyphen. @param {number | string} figure */
export function withMinus(figure) {
  return String(figure).replace("-", "−");
}
