/** The game in plain words. */

import { colourOf, numberOf } from "./kit/rules.js";
import { cardIn } from "./kit/view.js";
import { LOCALE, numberText, t, tn } from "./language.js";

/** The name that the guided round is stored under, in any language. */
export const GUIDED_ROUND = "Guided round";
/** The name that the server gives a tournament's game. */
const TOURNAMENT_TABLE = /^Heat (\d+), table (\d+)$/;

/** @param {string} card */
export function cardName(card) {
  const [colour, number] = [colourOf(card), numberOf(card)];
  if (colour === "R") return t("red {number}", { number });
  if (colour === "G") return t("green {number}", { number });
  return colour === "B" ? t("blue {number}", { number }) : t("yellow {number}", { number });
}

/** @param {string} preset */
export const presetName = (preset) =>
  ({ tabletop: t("Tabletop"), online: t("Online") })[preset] ?? preset;

/** @param {string} moment */
export const dayOf = (moment) =>
  new Date(moment).toLocaleDateString(LOCALE, { dateStyle: "medium" });

/** In the reader's own time zone. @param {string} moment */
export const timeOf = (moment) =>
  new Date(moment).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** In the reader's own time zone, which it names, since others may read it elsewhere. @param {string} moment */
export const appointmentOf = (moment) =>
  new Date(moment).toLocaleString(LOCALE, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

/** @param {number} number @param {number} digits */
export const decimal = (number, digits) =>
  numberText(number, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** @param {number} points */
export const signed = (points) => numberText(points, { signDisplay: "exceptZero" });

/** @param {number} ms */
export function duration(ms) {
  if (ms < 1000) return t("{count} ms", { count: ms });
  const maximumFractionDigits = ms < 10_000 ? 1 : 0;
  const options = /** @type {const} */ ({ style: "unit", unit: "second", unitDisplay: "long" });
  return numberText(ms / 1000, { ...options, maximumFractionDigits });
}

/** One after another, leaving out any that is empty. @param {...(string | false | null | undefined | 0)} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @param {string[]} things */
export const listOf = (things) => new Intl.ListFormat(LOCALE).format(things);

/** @typedef {{username: string, automated?: boolean, bot?: string | null, seat?: number}} Named */

/** The server's own English names become the page's. @param {Named} player */
export function plainName({ username, bot, seat = 0 }) {
  if (bot) return t("Bot {number}", { number: seat });
  return username === "anonymous" ? t("anonymous") : username;
}

/** A bot account is marked wherever its name is shown. @param {Named} player */
export const nameOf = (player) =>
  player.automated ? t("{name} [bot]", { name: player.username }) : plainName(player);

/** @param {Named[]} players */
export const namesOf = (players) => listOf(players.map(nameOf));

/** @param {GameSummary} game */
export function gameTitle({ name, seats, host }) {
  const [, heat, table] = TOURNAMENT_TABLE.exec(name) ?? [];
  if (heat) return t("Heat {heat}, table {table}", { heat, table });
  if (name) return name === GUIDED_ROUND ? t("Guided round") : name;
  return seats.length ? t("{name}’s game", { name: nameOf(seats[host ?? 0]) }) : t("A game");
}

/** @param {{goal: Goal}} rules */
export function goalText({ goal: { points, round_wins, rounds = 0 } }) {
  if (points) return tn("First to {count} point", "First to {count} points", points);
  if (round_wins)
    return tn("First to win {count} round", "First to win {count} rounds", round_wins);
  return tn("Best total after {count} round", "Best total after {count} rounds", rounds);
}

/** @param {Game} game @param {Result} result */
export function endingText(game, { reason, caller }) {
  if (caller !== null) return t("{name} called Ligretto!", { name: nameOf(game.seats[caller]) });
  if (reason === "blocked") return t("Nobody could play another card.");
  if (reason === "aborted") return t("The players voted to end the round.");
  return reason === "timeout" ? t("Time ran out.") : t("The round was stopped.");
}

/** @param {GameSummary} game */
export function outcomeText(game) {
  if (game.status === "cancelled") return t("Cancelled");
  const names = namesOf(game.winners.map((seat) => game.seats[seat]));
  return tn("{names} wins", "{names} share the win", game.winners.length, { names });
}

/** @param {string} name @param {MadeMove} move */
export function moveText(name, move) {
  const [type, moved] = [move.type, cardIn(move)];
  const places = { name, card: moved ? cardName(moved) : "" };
  if (type === "play") return t("{name} plays {card}", places);
  if (type === "refill") return t("{name} moves {card} to the row", places);
  if (type === "build") return t("{name} builds {card} on the row", places);
  if (type === "turn_over") return t("{name} turns a pile over", places);
  if (type === "reveal") return t("{name} reveals a stack card", places);
  return type === "call" ? t("{name} calls Ligretto!", places) : t("{name} flips", places);
}

/** A few of my own, such as "red 1, 2 flips". @param {Move[]} moves */
export function movesText(moves) {
  const flips = moves.filter(({ type }) => type === "flip").length;
  /** @type {Record<string, string>} */
  const others = {
    refill: t("filling the row"),
    reveal: t("a reveal"),
    turn_over: t("turning a pile"),
    call: t("your call"),
  };
  /** @param {Move} move */
  const name = (move) => others[move.type] ?? cardName(cardIn(move) ?? "");
  const named = new Set(moves.filter(({ type }) => type !== "flip").map(name));
  if (flips) named.add(tn("{count} flip", "{count} flips", flips));
  return new Intl.ListFormat(LOCALE, { type: "unit" }).format(named);
}
