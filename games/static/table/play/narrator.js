/** The table in words, for a screen reader. */

import { fill, h } from "../dom/elements.js";
import { colourOf, numberOf } from "../kit/rules.js";
import { cardName, counted, nameOf } from "../words.js";
import { play, tapMove } from "./gestures.js";

/** @typedef {import("./gestures.js").Position} Position */

/** The keys that read something out. @type {Record<string, (position: Position) => string>} */
const READINGS = { c: myCards, p: piles, a: whatFits };

export class Narrator {
  element = h("p.unseen.narrator", { "aria-live": "assertive", "aria-atomic": "true" });

  /** A new node each time, so that the same words are spoken again. @param {string} words */
  say(words) {
    fill(this.element, h("span", {}, words));
  }

  /** Returns whether the key is one that reads. @param {string} key @param {Position} position */
  read(key, position) {
    if (key in READINGS) this.say(READINGS[key](position));
    return key in READINGS;
  }

  /** @param {GameEvent} event @param {Game} game @param {Position} [position] */
  hear(event, game, position) {
    if (event.type === "move" && event.seat === game.you) this.say(myMove(event));
    else if (event.type === "pause_started")
      this.say(`${nameOf(game.seats[event.seat])} paused the round.`);
    else if (event.type === "pause_ended" && position) this.say("Go!");
    else if (event.type === "player_left") this.say(`${nameOf(game.seats[event.seat])} left.`);
  }

  /** @param {Position} position */
  begin(position) {
    const keys = position.table.number > 1 ? "" : " C reads your cards, P the piles, A what fits.";
    this.say(`Round ${position.table.number}. ${myCards(position)}${keys}`);
  }
}

/** @param {string | null | undefined} card */
const orEmpty = (card) => (card ? cardName(card) : "empty");

/** @param {Cards} cards */
const stackText = ({ stack_top, stack_count }) =>
  stack_count
    ? `Stack: ${stack_top ? cardName(stack_top) : "face down"}, ${stack_count} left.`
    : "Stack empty. L calls Ligretto.";

/** What it did, and what it uncovered. @param {MoveEvent} event */
function myMove({ move, cards }) {
  if (move.type === "flip") return orEmpty(cards.discard_top);
  if (move.type === "reveal") return stackText(cards);
  if (move.type === "call") return "Ligretto!";
  if (move.type === "turn_over") return "Turned over.";
  const name = cardName(move.card);
  const done = move.type === "play" ? `Played ${name}.` : `${name} to row ${move.slot + 1}.`;
  return `${done} ${cards.owes_turn_over === null ? stackText(cards) : "T turns the pile over."}`;
}

/** @param {Position} position */
function myCards({ cards }) {
  const row = cards.row.map((slot) => orEmpty(slot.at(-1))).join(", ");
  return `${stackText(cards)} Row: ${row}. Open card: ${orEmpty(cards.discard_top)}.`;
}

/** @param {Position} position */
function piles({ table }) {
  const tops = table.piles.map(({ top }) => top).filter((top) => numberOf(top) < 10);
  tops.sort((a, b) => colourOf(a).localeCompare(colourOf(b)) || numberOf(a) - numberOf(b));
  if (!tops.length) return "No pile is open. Any 1 starts one.";
  return `${counted(tops.length, "pile")}: ${tops.map(cardName).join(", ")}.`;
}

/** Each with its key, the most useful first. @param {Position} position */
function whatFits(position) {
  const { cards } = position;
  if (cards.owes_turn_over !== null) return "T turns the pile over.";
  /** @param {string} key @param {string | null | undefined} card */
  const fitting = (key, card) => card && play(position, card) && `${key} plays ${cardName(card)}.`;
  const byStack = tapMove(position, { kind: "stack", number: 0 })?.type;
  const choices = [
    !cards.stack_count && "L calls Ligretto.",
    byStack === "reveal" && "S reveals your stack.",
    fitting("S", cards.stack_top),
    byStack === "refill" && "R fills your row.",
    byStack === "build" && "Q builds on your row.",
    ...cards.row.map((slot, number) => fitting(String(number + 1), slot.at(-1))),
    fitting("D", cards.discard_top),
  ];
  return choices.filter(Boolean).join(" ") || "Nothing fits. F flips.";
}
