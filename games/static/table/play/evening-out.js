/** On the score sheet: the stacks of the next round, and sizes that would even the game out. */

import { get } from "../client/api.js";
import { button } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { t } from "../language.js";
import { evenSizes, openHandicaps, setSizes, stackOf } from "../lobby/handicaps.js";
import { STACK_SIZES } from "../options.js";
import { nameOf, sentences } from "../words.js";

export class EveningOut {
  element = h("p.hint.evening-out");
  #askedAbout = 0;
  /** The scores so far. Null until they are read, and in a game that takes no handicap. @type {Score[][] | null} */
  #rounds = null;

  /** @param {Game} game @param {Table} table */
  update(game, table) {
    this.game = game;
    const isHost = game.status === "scoring" && game.you !== null && game.you === game.host;
    if (isHost && !game.part_of && this.#askedAbout !== table.number) this.#ask(game, table);
    const seats = game.status === "scoring" ? game.seats.filter(({ left }) => !left) : [];
    const rounds = isHost ? this.#rounds : null;
    const even = rounds && evenSizes(seats, rounds);
    /** @param {(seat: Seat) => number | undefined} sizeOf */
    const list = (sizeOf) => seats.map((seat) => `${nameOf(seat)} ${sizeOf(seat)}`).join(", ");
    const isUneven = seats.some((seat) => stackOf(seat) !== STACK_SIZES.usual);
    const words = sentences(
      isUneven && t("Next stacks: {stacks}.", { stacks: list(stackOf) }),
      even &&
        t("Stacks for a closer game: {stacks}.", { stacks: list(({ seat }) => even.get(seat)) }),
    );
    refresh(this.element, [words, Boolean(rounds)], () => [
      words && h("span", {}, words),
      even && button(t("Use these"), () => setSizes(this.game ?? game, even), ".quiet"),
      rounds && button(t("Handicaps"), () => openHandicaps(this.game ?? game), ".quiet"),
    ]);
  }

  /** @param {Game} game @param {Table} table */
  async #ask({ id }, table) {
    this.#askedAbout = table.number;
    /** @type {[RoundPage, GameRating] | null} */
    const read = await Promise.all([get(`/games/${id}/rounds`), get(`/games/${id}/rating`)]).catch(
      () => null,
    );
    const scores = read?.[0].results.map(({ result }) => result?.scores ?? []) ?? null;
    this.#rounds = read?.[1].rated ? null : scores;
    if (this.game) this.update(this.game, this.game.round ?? table);
  }
}
