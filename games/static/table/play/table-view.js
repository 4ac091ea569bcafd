/** The cards on the table, for players, spectators and replays alike. */

import { fill, h } from "../dom/elements.js";
import { colourOf, numberOf, pileAt } from "../kit/rules.js";
import { t } from "../language.js";
import { SeatView } from "./seat-view.js";
import { Spot } from "./spot.js";

const CARD_RATIO = 1.4;
const GAP = 0.14;

export class TableView {
  /** @type {Spot[]} */
  piles = [];
  /** @type {Map<number, SeatView>} */
  #seats = new Map();
  #laidOut = "";
  #centre = h("div.centre", { role: "group", "aria-label": t("Piles") });
  felt = h("div.felt", {}, this.#centre);
  #opponents = h("div.opponents", { role: "group", "aria-label": t("Opponents"), tabindex: 0 });
  #bar = h("div.bar");
  /** The seat along the bottom. @type {SeatView | undefined} */
  near;
  /** A card just dropped on its place, which need not fly there. @type {string | undefined} */
  dropped;

  /** @param {HTMLElement} controls @param {HTMLElement} side @param {...HTMLElement} overlays */
  constructor(controls, side, ...overlays) {
    controls.classList.add("controls");
    side.classList.add("side");
    this.element = h(
      "div.table",
      {},
      this.#opponents,
      this.felt,
      overlays,
      controls,
      this.#bar,
      side,
    );
    new ResizeObserver(() => this.#fitPiles()).observe(this.#centre);
  }

  /** @param {Game} game @param {Table} table @param {boolean} playable @param {Presence} [presence] */
  show(game, table, playable, presence) {
    const isNew = this.#layOut(table, game.you, playable);
    this.element.classList.toggle("building", game.rules.row_building);
    const isCovered = game.pause !== null && presence !== undefined;
    this.element.classList.toggle("paused", isCovered);
    for (const part of [this.#opponents, this.#centre, this.#bar]) part.inert = isCovered;
    const spots = this.#spots;
    const before = new Map(spots.map((spot) => [spot, spot.card]));

    for (const cards of table.cards)
      this.#seats.get(cards.seat)?.show(game.seats[cards.seat], cards, presence?.seats[cards.seat]);
    for (const spot of this.piles) showPile(spot, pileAt(table, spot.place.number));
    // Only now that the seats are drawn is it known how much room is left.
    if (isNew) this.#fitPiles();

    const changed = spots.filter((spot) => spot.card !== before.get(spot));
    for (const to of changed) {
      const mayGive = (/** @type {Spot} */ from) =>
        from.seat !== null && (to.seat ?? from.seat) === from.seat;
      const from = changed.find((spot) => to.card && before.get(spot) === to.card && mayGive(spot));
      if (from && to.card !== this.dropped) to.flyFrom(from);
    }
    this.dropped = undefined;
  }

  get #spots() {
    return [...this.piles, ...[...this.#seats.values()].flatMap((seat) => seat.spots)];
  }

  /** @param {Place | null} place One of the near seat's, or a pile. */
  hint(place) {
    for (const { element, place: its } of [...this.piles, ...(this.near?.spots ?? [])])
      element.classList.toggle("hinted", its.kind === place?.kind && its.number === place.number);
  }

  /** @param {(spot: Spot) => boolean} isPicked */
  pickOut(isPicked) {
    for (const spot of this.#spots) spot.element.classList.toggle("picked", isPicked(spot));
  }

  /** @param {Table} table @param {number | null} you @param {boolean} playable */
  #layOut(table, you, playable) {
    const layout = `${table.number} ${you} ${playable}`;
    if (layout === this.#laidOut) return false;
    this.#laidOut = layout;

    this.#seats = new Map(
      table.cards.map((cards) => [cards.seat, new SeatView(cards, playable && cards.seat === you)]),
    );
    const seats = [...this.#seats.values()];
    this.near = this.#seats.get(you ?? -1) ?? seats[0];
    this.piles = Array.from(
      { length: 4 * seats.length },
      (_, number) => new Spot({ kind: "pile", number }, null, playable),
    );

    this.element.classList.toggle("crowded", seats.length > 5);
    // How many opponents stand side by side on a phone.
    const across = { 2: 1, 3: 2, 5: 2 }[seats.length] ?? 3;
    this.#opponents.style.setProperty("--across", String(across));
    fill(this.#bar, this.near.element);
    fill(
      this.#opponents,
      seats.filter((seat) => seat !== this.near).map((seat) => seat.element),
    );
    fill(
      this.#centre,
      this.piles.map((spot) => spot.element),
    );
    return true;
  }

  /** As large as the room allows, in full rows. */
  #fitPiles() {
    const { clientWidth, clientHeight } = this.#centre;
    const count = this.piles.length;
    /** @param {number} columns */
    const widthWith = (columns) =>
      Math.min(
        clientWidth / columns / (1 + GAP),
        clientHeight / (count / columns) / (CARD_RATIO + GAP),
      );
    const choices = this.piles
      .map((_, index) => index + 1)
      .filter((columns) => count % columns === 0);
    const [best = 1] = choices.sort((a, b) => widthWith(b) - widthWith(a));
    this.#centre.style.setProperty("--columns", String(best));
    // A player's own cards matter most, so the centre's are never larger.
    const largest = this.near?.stack.element.offsetWidth || 104;
    this.#centre.style.setProperty("--card", `${Math.floor(Math.min(largest, widthWith(best)))}px`);
  }
}

/** @param {Spot} spot @param {Pile | undefined} pile */
function showPile(spot, pile) {
  if (!pile) return spot.show([]);
  if (pile.turned) return spot.show([], { backs: "turned" });
  // The card beneath is drawn too, to be seen while the new one flies in.
  const value = numberOf(pile.top);
  return spot.show(value > 1 ? [`${colourOf(pile.top)}${value - 1}`, pile.top] : [pile.top]);
}
