/** The table in words, for a screen reader. */

import { REASONS } from "../client/reasons.js";
import { fill, h } from "../dom/elements.js";
import { cardsOf, colourOf, freeSlots, numberOf } from "../kit/rules.js";
import { t, tn } from "../language.js";
import { stackOf } from "../lobby/handicaps.js";
import { cardName, duration, nameOf, sentences } from "../words.js";
import { play, tapMove } from "./gestures.js";

/** @typedef {import("./gestures.js").Position} Position */

/** The keys that read something out. @type {Record<string, (position: Position) => string>} */
const READINGS = { c: myCards, p: piles, a: whatFits };
const TURN_IT_OVER = t("T turns the pile over.");

export class Narrator {
  element = h("p.unseen.narrator", { "aria-live": "assertive", "aria-atomic": "true" });
  /** What the others do, and the clock. It waits for what is being said about my cards. */
  news = h("p.unseen.news", { "aria-live": "polite", "aria-atomic": "true" });
  /** My cards before the latest event. @type {Cards | undefined} */
  #cards;
  #warnedOf = "";

  /** A new node each time, so that the same words are spoken again. @param {string} words */
  say(words, region = this.element) {
    fill(region, h("span", {}, words));
  }

  /** Returns whether the key is one that reads. @param {string} key @param {Position} position */
  read(key, position) {
    if (key in READINGS) this.say(READINGS[key](position));
    return key in READINGS;
  }

  /** @param {GameEvent} event @param {Game} game @param {Position} [position] */
  hear(event, game, position) {
    const name = "seat" in event && game.seats[event.seat] ? nameOf(game.seats[event.seat]) : "";
    const news = newsOf(event, game, name);
    if (news) this.say(news, this.news);
    if (event.type === "move" && event.seat === game.you) this.say(myMove(event, this.#cards));
    else if (event.type === "pause_started") this.say(t("{name} paused the round.", { name }));
    else if (event.type === "pause_ended" && position) this.say(t("Go!"));
    else if (event.type === "player_left") this.say(t("{name} left.", { name }));
    this.#cards = game.round ? cardsOf(game.round, game.you) : undefined;
  }

  /** Warns once of each clock that is about to run out. @param {Game["clock"]} clock @param {number | null} left @param {number} near In seconds. */
  watchClock(clock, left, near) {
    if (!clock || left === null || left > near || clock.ends_at === this.#warnedOf) return;
    this.#warnedOf = clock.ends_at;
    const time = duration(1000 * Math.max(1, left));
    const words =
      clock.type === "confirm"
        ? t("The next round begins in {time}.", { time })
        : t("The round ends in {time}, unless a card is played.", { time });
    this.say(words, this.news);
  }

  /** @param {Position} position */
  begin(position) {
    const { number } = position.table;
    const keys = number === 1 && t("C reads your cards, P the piles, A what fits.");
    this.#cards = position.cards;
    this.say(sentences(t("Round {number}.", { number }), myCards(position), keys));
  }
}

/** @param {GameEvent} event @param {Game} game @param {string} name */
function newsOf(event, { seats, you }, name) {
  if (event.type === "handicap_set")
    return t("{name} gets a stack of {count}.", { name, count: stackOf(seats[event.seat]) });
  const isMine = "seat" in event && event.seat === you;
  if (event.type === "abort_voted")
    return isMine
      ? t("The round ends once everyone agrees")
      : t("{name} asks to end the round.", { name });
  if (event.type === "abort_vote_withdrawn")
    return isMine ? t("You play on.") : t("{name} wants to play on after all.", { name });
  if (event.type !== "score_confirmed" || seats[event.seat].bot) return undefined;
  return isMine ? t("Waiting for the others…") : t("{name} is ready for the next round.", { name });
}

/** @param {string | null | undefined} card */
const orEmpty = (card) => (card ? cardName(card) : t("empty"));

/** @param {string} card */
export const fitsNowhere = (card) => t("The {card} fits nowhere yet.", { card: cardName(card) });

/** @param {Cards} cards */
function stackText({ stack_top, stack_count: count }) {
  if (!count) return t("Stack empty. L calls Ligretto.");
  const card = stack_top ? cardName(stack_top) : t("face down");
  return t("Stack: {card}, {count} left.", { card, count });
}

/** @param {Cards} cards */
const openCardText = (cards) => t("Open card: {card}.", { card: orEmpty(cards.discard_top) });

/** What it did, and what it uncovered. @param {MoveEvent} event @param {Cards} [before] */
function myMove({ move, cards }, before) {
  if (move.type === "flip") return orEmpty(cards.discard_top);
  if (move.type === "reveal") return stackText(cards);
  if (move.type === "call") return t("Ligretto!");
  if (move.type === "turn_over") return t("Turned over.");
  const card = cardName(move.card);
  const slot = before?.row.findIndex((each) => each.at(-1) === move.card) ?? -1;
  return sentences(
    move.type === "play"
      ? t("Played {card}.", { card })
      : t("{card} to row {number}.", { card, number: move.slot + 1 }),
    before?.discard_top === move.card && openCardText(cards),
    slot >= 0 &&
      t("Row {number}: {card}.", { number: slot + 1, card: orEmpty(cards.row[slot].at(-1)) }),
    cards.owes_turn_over === null ? stackText(cards) : TURN_IT_OVER,
  );
}

/** Why a key makes no move just now. @param {Position} position @param {string} key */
export function whyNot({ cards, rules }, key) {
  const slot = cards.row[Number(key) - 1];
  const card = {
    s: cards.stack_top,
    q: cards.stack_top,
    d: cards.discard_top,
    w: cards.discard_top,
  }[key];
  /** @type {Record<string, string | undefined | false>} */
  const byKey = {
    f: REASONS.nothing_to_flip,
    " ": REASONS.nothing_to_flip,
    l: REASONS.stack_not_empty,
    t: REASONS.nothing_to_turn_over,
    r: !freeSlots(cards).length && REASONS.no_free_slot,
    q: !rules.row_building && REASONS.not_in_rules,
    w: !rules.row_building && REASONS.not_in_rules,
  };
  if (cards.owes_turn_over !== null) return TURN_IT_OVER;
  if (byKey[key]) return byKey[key];
  if (/\d/.test(key) && !slot) return t("Your row has no such place.");
  const top = card ?? slot?.at(-1);
  if (top) return fitsNowhere(top);
  return "dw".includes(key) ? t("You have no open card. F flips.") : stackText(cards);
}

/** @param {Position} position */
function myCards({ cards }) {
  const row = cards.row.map((slot) => orEmpty(slot.at(-1))).join(", ");
  return sentences(stackText(cards), t("Row: {cards}.", { cards: row }), openCardText(cards));
}

/** @param {Position} position */
function piles({ table }) {
  const tops = table.piles.map(({ top }) => top).filter((top) => numberOf(top) < 10);
  tops.sort((a, b) => colourOf(a).localeCompare(colourOf(b)) || numberOf(a) - numberOf(b));
  if (!tops.length) return t("No pile is open. Any 1 starts one.");
  const cards = tops.map(cardName).join(", ");
  return tn("{count} pile: {cards}.", "{count} piles: {cards}.", tops.length, { cards });
}

/** Each with its key, the most useful first. @param {Position} position */
function whatFits(position) {
  const { cards } = position;
  if (cards.owes_turn_over !== null) return TURN_IT_OVER;
  /** @param {string} key @param {string | null | undefined} card */
  const fitting = (key, card) =>
    card && play(position, card) && t("{key} plays {card}.", { key, card: cardName(card) });
  const byStack = tapMove(position, { kind: "stack", number: 0 })?.type;
  const choices = sentences(
    !cards.stack_count && t("L calls Ligretto."),
    byStack === "reveal" && t("S reveals your stack."),
    fitting("S", cards.stack_top),
    byStack === "refill" && t("R fills your row."),
    byStack === "build" && t("Q builds on your row."),
    ...cards.row.map((slot, number) => fitting(String(number + 1), slot.at(-1))),
    fitting("D", cards.discard_top),
  );
  return choices || t("Nothing fits. F flips.");
}
