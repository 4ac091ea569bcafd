/** One seat's cards: the stack, the row, and the hand with its open card. */

import { nameTag } from "../cards.js";
import { h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { t } from "../language.js";
import { connectionTag } from "../presence.js";
import { plainName, signed } from "../words.js";
import { Spot } from "./spot.js";

export class SeatView {
  #heading = h("div.who");

  /** @param {Cards} cards @param {boolean} playable */
  constructor({ seat, row }, playable) {
    /** @param {Place["kind"]} kind @param {string} key */
    const spot = (kind, key, number = 0) =>
      new Spot({ kind, number }, seat, playable, playable ? key : undefined);
    this.stack = spot("stack", "S");
    this.row = row.map((_, slot) => spot("row", String(slot + 1), slot));
    this.discard = spot("discard", "D");
    this.hand = spot("hand", "F");
    this.spots = [this.stack, ...this.row, this.discard, this.hand];

    this.hand.element.dataset.name = t("Next");

    /** @param {string} kind @param {string} name @param {Spot[]} spots */
    const group = (kind, name, spots) =>
      h(
        `div.group.of-${kind}`,
        { "data-name": name },
        spots.map((each) => each.element),
      );
    this.element = h(
      "section.seat",
      // A screen reader passes single keys on only inside an application.
      { "data-seat": seat, ...(playable && { role: "application", tabindex: -1 }) },
      this.#heading,
      h(
        "div.held",
        {},
        group("stack", t("Your stack"), [this.stack]),
        group("row", t("Row"), this.row),
        group("hand", t("Hand"), [this.discard, this.hand]),
      ),
    );
    this.element.style.setProperty("--slots", String(row.length));
  }

  /** @param {Seat} seat @param {Cards} cards @param {SeatPresence} [presence] */
  show(seat, cards, presence) {
    /** @param {string | null} top @param {number} count @param {Spot} spot */
    const heap = (top, count, spot) =>
      spot.show(top ? [top] : [], { count, backs: count && !top ? seat.back : undefined });
    heap(cards.stack_top, cards.stack_count, this.stack);
    heap(cards.discard_top, cards.discard_count, this.discard);
    heap(null, cards.hand_count, this.hand);
    for (const [slot, spot] of this.row.entries()) spot.show(cards.row[slot].slice(-3));

    this.element.dataset.back = seat.back;
    this.element.ariaLabel = t("{name}’s cards", { name: plainName(seat) });
    this.element.classList.toggle("left", seat.left);
    this.element.classList.toggle("gone", presence?.connected === false);
    refresh(this.#heading, [seat, presence], () => [
      nameTag(seat),
      connectionTag(presence),
      h("span.total", { title: t("Total points") }, signed(seat.total)),
    ]);
  }
}
