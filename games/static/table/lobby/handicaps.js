/** Stacks of different sizes, so that a quick player and a slow one have an even game. */

import { nameTag } from "../cards.js";
import { patch } from "../client/api.js";
import { form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { STACK_SIZES } from "../options.js";
import { numberField } from "./fields.js";

/** A player who lays twice the cards needs a stack 2 ** STEEPNESS times as large. Both are fitted to the arena. */
const [STEEPNESS, MIDDLE_SIZE] = [1.3, 8.3];
/** Between equals, luck makes this much difference in a round, and less over several. */
const LUCK = 0.35;
/** Until someone has laid this many cards, nothing is known of who is quicker. */
const FEWEST_CARDS = 8;

/** @param {Seat} seat */
export const stackOf = (seat) => seat.stack_size ?? STACK_SIZES.usual;

/** By seat, from the cards that each has laid so far. Null if the game is even enough. @param {Seat[]} seats @param {Score[][]} rounds */
export function evenSizes(seats, rounds) {
  const paces = seats.map(({ seat }) => {
    const own = rounds.flat().filter((score) => score.seat === seat);
    return Math.log(1 + own.reduce((sum, { played }) => sum + played, 0));
  });
  if (Math.max(...paces) < Math.log(1 + FEWEST_CARDS)) return null;
  if (Math.max(...paces) - Math.min(...paces) < Math.max(0.2, LUCK / Math.sqrt(rounds.length)))
    return null;
  const mean = paces.reduce((sum, pace) => sum + pace) / paces.length;
  const { least, most } = STACK_SIZES;
  const sizes = paces.map((pace) =>
    Math.min(most, Math.max(least, Math.round(MIDDLE_SIZE * Math.exp(STEEPNESS * (pace - mean))))),
  );
  if (seats.every((seat, index) => Math.abs(stackOf(seat) - sizes[index]) <= 1)) return null;
  return new Map(seats.map(({ seat }, index) => [seat, sizes[index]]));
}

/** @param {Game} game @param {Map<number, number>} sizes By seat. */
export async function setSizes({ id, seats }, sizes) {
  for (const [seat, stack_size] of sizes)
    await patch(`/games/${id}/seats/${seat}`, { stack_size }, { username: seats[seat].username });
}

/** @param {Game} game */
export function openHandicaps(game) {
  const seats = game.seats.filter(({ left }) => !left);
  /** @param {Record<string, string>} fields */
  async function save(fields) {
    const changed = seats.filter((each) => Number(fields[each.seat]) !== stackOf(each));
    await setSizes(game, new Map(changed.map(({ seat }) => [seat, Number(fields[seat])])));
    dialog.close();
  }
  const { least, usual, most } = STACK_SIZES;
  const dialog = openDialog(
    t("Cards in each stack"),
    form(
      save,
      h(
        "p.hint",
        {},
        t(
          "It is {usual} as a rule. If one player is twice as quick, try 12 for them and 6 for the other. A game with a handicap is not rated.",
          { usual },
        ),
      ),
      h(
        "div.pair",
        {},
        seats.map((each) =>
          h("label", {}, nameTag(each), numberField(String(each.seat), least, most, stackOf(each))),
        ),
      ),
      h("button.primary", {}, t("Save")),
    ),
  );
}
