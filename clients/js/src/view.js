/** A game as it will be if your unanswered moves are accepted. The server alone judges them. */

import { withMove } from "./events.js";
import { cardsOf, freeSlots, numberOf, pileAt, positionsFor } from "./rules.js";

/** @import {Game, Move, Shapes} from "./index.js" */
/** @typedef {Shapes["Table"]} Round */
/** @typedef {Shapes["Cards"] & {revealing?: true}} Cards `revealing` while a `reveal` is unanswered. */

/** The card that a move names, if any. @param {Move | Shapes["MadeMove"]} move */
export const cardIn = (move) => ("card" in move ? move.card : undefined);

/** A card that is not yet known is null. A move that no longer fits changes nothing. @param {Game} game @param {Move[]} moves @returns {Game} */
export function withMoves(game, moves) {
  let { round } = game;
  if (!round || !moves.length || game.status !== "playing") return game;
  for (const move of moves) {
    const cards = cardsOf(round, game.you);
    round = (cards && after(game.rules, round, cards, move)) ?? round;
  }
  return { ...game, round };
}

/** @param {Shapes["Rules"]} rules @param {Round} table @param {Cards} cards @param {Move} move @returns {Round | undefined} */
function after(rules, table, cards, move) {
  if (cards.owes_turn_over !== null) {
    const pile = move.type === "turn_over" && pileAt(table, cards.owes_turn_over);
    if (!pile) return undefined;
    return withMove(table, { ...cards, owes_turn_over: null }, { ...pile, turned: true });
  }
  if (move.type === "play") return played(rules, table, cards, move);
  const changed = withinOwnCards(rules, cards, move);
  return changed && withMove(table, changed, null);
}

/** @param {Shapes["Rules"]} rules @param {Round} table @param {Cards} cards @param {Shapes["Play"]} move */
function played(rules, table, cards, { card, pile: wanted }) {
  const rest = without(cards, card);
  const pile = rest && positionsFor(table, card).find((each) => each === (wanted ?? each));
  if (!rest || pile === undefined) return undefined;
  const finished = numberOf(card) === 10;
  const owes_turn_over = finished && rules.manual_turn_over ? pile : null;
  const laid = { pile, top: card, turned: finished && !rules.manual_turn_over };
  return withMove(table, { ...rest, owes_turn_over, played: rest.played + 1 }, laid);
}

/** @param {Shapes["Rules"]} rules @param {Cards} cards @param {Move} move @returns {Cards | undefined} */
function withinOwnCards(rules, cards, move) {
  const isFaceDown = rules.manual_reveal && !cards.stack_top && !cards.revealing;
  if (move.type === "flip") {
    const all = cards.hand_count + cards.discard_count;
    const hand_count = Math.max(0, (cards.hand_count || all) - rules.hand_step);
    return { ...cards, hand_count, discard_count: all - hand_count, discard_top: null };
  }
  if (move.type === "reveal" && cards.stack_count && isFaceDown)
    return { ...cards, revealing: true };
  if (move.type === "refill" && cards.stack_count && !isFaceDown) {
    const slot = freeSlots(cards).find((each) => each === (move.slot ?? each));
    return slot === undefined ? undefined : onto(offTheStack(cards), slot, cards.stack_top);
  }
  if (move.type !== "build") return undefined;
  const rest = without(cards, move.card);
  return rest?.row[move.slot]?.length ? onto(rest, move.slot, move.card) : undefined;
}

/** @param {Cards} cards @param {string} card @returns {Cards | undefined} */
function without(cards, card) {
  if (!card) return undefined;
  if (card === cards.stack_top) return offTheStack(cards);
  if (card === cards.discard_top)
    return { ...cards, discard_top: null, discard_count: cards.discard_count - 1 };
  if (!cards.row.some((slot) => slot.at(-1) === card)) return undefined;
  return { ...cards, row: cards.row.map((slot) => slot.filter((other) => other !== card)) };
}

/** @param {Cards} cards @returns {Cards} */
const offTheStack = ({ revealing: _, ...cards }) => ({
  ...cards,
  stack_top: null,
  stack_count: cards.stack_count - 1,
});

/** @param {Cards} cards @param {number} slot @param {string | null} card */
const onto = (cards, slot, card) => ({
  ...cards,
  row: cards.row.with(slot, [...cards.row[slot], /** @type {string} */ (card)]),
});
