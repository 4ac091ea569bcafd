/** Which move a tap, a drop or a key asks for. Each gives undefined where none is possible. */

import { freeSlots, movesWith, positionsFor } from "../kit/rules.js";

/** @typedef {{rules: Rules, table: Table, cards: Cards}} Position */

/** @param {Position} position @param {Place} place @returns {Move | undefined} */
export function tapMove(position, { kind, number }) {
  const { cards } = position;
  if (kind === "pile") return number === cards.owes_turn_over ? { type: "turn_over" } : undefined;
  if (kind === "hand") return allowed(position, "flip")[0];
  if (kind === "discard")
    return play(position, cards.discard_top) ?? build(position, cards.discard_top);
  if (kind === "row") {
    return cards.row[number]?.length
      ? play(position, cards.row[number].at(-1))
      : refill(position, number);
  }
  if (!cards.stack_top) return allowed(position, "reveal")[0];
  return play(position, cards.stack_top) ?? refill(position) ?? build(position, cards.stack_top);
}

/** @param {Position} position @param {string} card @param {Place} place @returns {Move | undefined} */
export function dropMove(position, card, { kind, number }) {
  const { table, cards } = position;
  if (kind === "pile") {
    return positionsFor(table, card).includes(number)
      ? { type: "play", card, pile: number }
      : undefined;
  }
  if (kind !== "row" || (card !== cards.stack_top && card !== cards.discard_top)) return undefined;
  return (
    (card === cards.stack_top ? refill(position, number) : undefined) ??
    build(position, card, number)
  );
}

export const MOVE_KEYS = /^[1-5sdf rqwtl]$/;

/** @param {Position} position @param {string} key @returns {Move | undefined} */
export function keyMove(position, key) {
  const { cards } = position;
  if (/^[1-5]$/.test(key)) return tapMove(position, { kind: "row", number: Number(key) - 1 });
  switch (key) {
    case "s":
      return tapMove(position, { kind: "stack", number: 0 });
    case "d":
      return tapMove(position, { kind: "discard", number: 0 });
    case "f":
    case " ":
      return tapMove(position, { kind: "hand", number: 0 });
    case "r":
      return refill(position);
    case "q":
      return build(position, cards.stack_top);
    case "w":
      return build(position, cards.discard_top);
    case "t":
      return cards.owes_turn_over === null ? undefined : { type: "turn_over" };
    case "l":
      return allowed(position, "call")[0];
    default:
      return undefined;
  }
}

/** @param {Position} position @param {string | null | undefined} card @returns {Move | undefined} */
export function play({ table }, card) {
  const piles = card ? positionsFor(table, card) : [];
  if (!card || !piles.length) return undefined;
  // With a choice of piles, the server takes one that still fits.
  return piles.length > 1 ? { type: "play", card } : { type: "play", card, pile: piles[0] };
}

/** It names its slot, so that it can be shown before it is answered. @param {Position} position @param {number} [wanted] @returns {Move | undefined} */
function refill(position, wanted) {
  const slot = freeSlots(position.cards).find((free) => free === (wanted ?? free));
  return allowed(position, "refill").length && slot !== undefined
    ? { type: "refill", slot }
    : undefined;
}

/** @param {Position} position @param {string | null} card @param {number} [wanted] @returns {Move | undefined} */
const build = (position, card, wanted) =>
  allowed(position, "build").find(
    (move) => move.type === "build" && move.card === card && move.slot === (wanted ?? move.slot),
  );

/** @param {Position} position @param {Move["type"]} type */
const allowed = ({ rules, table, cards }, type) =>
  movesWith(rules, table, cards).filter((move) => move.type === type);

/** On a layout with other letters, the key in the same place. @param {{key: string, code: string}} event */
export const keyOf = ({ key, code }) =>
  (/^[a-z0-9 ]$/i.test(key) ? key : code.replace(/^(Key|Digit)/, "")).toLowerCase();
