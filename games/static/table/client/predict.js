/** Moving a card before the server answers. The server alone judges. */

import { withMove } from "../kit/events.js";
import { cardsOf, fittingPiles, numberOf, pileAt } from "../kit/rules.js";

/** The card that a move names, if any. @param {Move | MadeMove} move */
export const cardIn = (move) => ("card" in move ? move.card : undefined);

/**
 * The table as it will be if the move is accepted. A card that is still hidden is null.
 * @param {Rules} rules @param {Table} table @param {number} seat @param {Move} move @returns {Table}
 */
export function predict(rules, table, seat, move) {
  const cards = /** @type {Cards} */ (cardsOf(table, seat));
  if (move.type === "flip") return withMove(table, flipped(cards, rules.hand_step), null);
  if (move.type === "turn_over") {
    const pile = pileAt(table, cards.owes_turn_over ?? -1);
    return pile
      ? withMove(table, { ...cards, owes_turn_over: null }, { ...pile, turned: true })
      : table;
  }

  if (move.type === "reveal" || move.type === "call") return table;

  const card = move.type === "refill" ? cards.stack_top : move.card;
  const rest = card && without(cards, card);
  if (!card || !rest) return table;
  if (move.type !== "play") {
    const row = rest.row.map((slot, number) => (number === move.slot ? [...slot, card] : slot));
    return withMove(table, { ...rest, row }, null);
  }

  const pile = fittingPiles(table, card).find((position) => position === (move.pile ?? position));
  if (pile === undefined) return table;
  const finished = numberOf(card) === 10;
  const owes_turn_over = finished && rules.manual_turn_over ? pile : null;
  const laid = { pile, top: card, turned: finished && !rules.manual_turn_over };
  return withMove(table, { ...rest, owes_turn_over, played: rest.played + 1 }, laid);
}

/** @param {Cards} cards @param {string} card @returns {Cards | null} */
function without(cards, card) {
  if (card === cards.stack_top)
    return { ...cards, stack_top: null, stack_count: cards.stack_count - 1 };
  if (card === cards.discard_top)
    return { ...cards, discard_top: null, discard_count: cards.discard_count - 1 };
  if (!cards.row.some((slot) => slot.at(-1) === card)) return null;
  return { ...cards, row: cards.row.map((slot) => slot.filter((other) => other !== card)) };
}

/** @param {Cards} cards @param {number} step @returns {Cards} */
function flipped(cards, step) {
  const all = cards.hand_count + cards.discard_count;
  const hand_count = Math.max(0, (cards.hand_count || all) - step);
  return { ...cards, hand_count, discard_count: all - hand_count, discard_top: null };
}
