/** One place on the table. Its element lasts for the round, so no redraw breaks a drag or a focus. */

import { back, drawn, face } from "../cards.js";
import { h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { t } from "../language.js";
import { cardName } from "../words.js";

export class Spot {
  /** The face-up card on top. @type {string | undefined} */
  card;

  /** @param {Place} place @param {number | null} seat @param {boolean} playable @param {string} [key] */
  constructor(place, seat, playable, key) {
    this.place = place;
    this.seat = seat;
    const attributes = {
      "data-number": place.number,
      "aria-keyshortcuts": key,
      role: !playable && "img",
    };
    this.element = h(`${playable ? "button" : "span"}.spot.${place.kind}`, attributes);
    // Piles are reached by their keys, so that Tab need not pass through 48 of them.
    if (playable && place.kind === "pile") this.element.tabIndex = -1;
  }

  /**
   * @param {string[]} faces Bottom first.
   * @param {{count?: number, backs?: string}} [heap] With `backs`, a card lies face down on top.
   */
  show(faces, { count, backs } = {}) {
    this.card = backs ? undefined : faces.at(-1);
    refresh(this.element, [faces, count, backs], () => {
      const top = this.card ? cardName(this.card) : backs ? t("face down") : t("empty");
      const place = placeName(this.place);
      this.element.ariaLabel = count
        ? t("{place}: {top}, {count} in all", { place, top, count })
        : `${place}: ${top}`;
      return [
        ...(backs ? [back(backs)] : faces.map(face)),
        count !== undefined && drawn("count", count),
      ];
    });
  }

  /** Make the top card fly here. @param {Spot} from */
  flyFrom(from) {
    const card = [...this.element.querySelectorAll(".card")].at(-1);
    if (!card || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = from.element.getBoundingClientRect();
    const end = card.getBoundingClientRect();
    const translate = `${start.left - end.left}px ${start.top - end.top}px`;
    card.animate(
      [
        { translate, scale: start.width / end.width, zIndex: 5 },
        { translate: "0 0", scale: 1, zIndex: 5 },
      ],
      { duration: 260, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" },
    );
  }
}

/** @param {Place} place */
function placeName({ kind, number }) {
  if (kind === "pile") return t("pile {number}", { number: number + 1 });
  if (kind === "row") return t("row {number}", { number: number + 1 });
  return { stack: t("stack"), discard: t("discard"), hand: t("hand") }[kind];
}
