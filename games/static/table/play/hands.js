/** A player's hands: taps, drags and keys become moves, and refused cards come back. */

import { cardsOf, colourOf, numberOf } from "../client/rules.js";
import { notify } from "../dom.js";
import { cardName } from "../words.js";
import { followPointer } from "./drag.js";
import { dropMove, keyMove, tapMove } from "./gestures.js";

/** @typedef {import("./spot.js").Spot} Spot */

export class Hands {
  /** The card being dragged, and the piles that it has fitted since. @type {{card: string, fitted: Set<Spot>} | undefined} */
  #drag;

  /** @param {import("../client/live-game.js").LiveGame} live @param {import("./table-view.js").TableView} view */
  constructor(live, view) {
    this.live = live;
    this.view = view;
    view.element.addEventListener("click", (event) => this.#tap(event));
    view.element.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("keydown", (event) => this.#key(event));
    live.onRefused = (refusal, move) => this.#comeBack(refusal, move);
  }

  /** Undefined unless I am in a round that is in play. */
  get position() {
    const { game, table } = this.live;
    const cards = cardsOf(table, game.you);
    if (!cards || game.status !== "playing" || game.seats[cards.seat].left) return undefined;
    return { rules: game.rules, table, cards };
  }

  /** @param {Move} move */
  make(move) {
    if (this.live.connection === "lost") return notify("Wait for the connection to come back.");
    if (this.position?.cards.owes_turn_over !== null && move.type !== "turn_over") {
      return notify("First turn over the pile that you finished.");
    }
    return this.live.play(move);
  }

  /** Mark what is owed, and where the card in the air may land. */
  update() {
    const position = this.position;
    const drag = this.#drag;
    for (const spot of this.#spots) {
      const fits = Boolean(position && drag && dropMove(position, drag.card, spot.place));
      if (fits) drag?.fitted.add(spot);
      const chore = position && tapMove(position, spot.place)?.type;
      spot.element.classList.toggle("fits", fits);
      spot.element.classList.toggle(
        "owed",
        chore === "turn_over" || (chore === "reveal" && !this.live.isWaiting),
      );
    }
  }

  get #spots() {
    return [...this.view.piles, ...(this.view.near?.spots ?? [])];
  }

  /** @param {EventTarget | null} target */
  #spotOf(target) {
    return this.#spots.find((spot) => target instanceof Node && spot.element.contains(target));
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const spot = this.#spotOf(event.target);
    if (!spot || !this.position) return;
    // After a real click, Space should flip rather than press this card again.
    if (event.detail) spot.element.blur();
    const move = tapMove(this.position, spot.place);
    if (move) this.make(move);
    else if (spot.card && spot.seat !== null)
      notify(`The ${cardName(spot.card)} fits nowhere yet.`);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const from = this.#spotOf(event.target);
    const card = from?.card;
    if (!card || from.seat === null || !this.position || event.button || this.#drag) return;
    followPointer(event, from, card, {
      lift: () => {
        this.#drag = { card, fitted: new Set() };
        this.update();
      },
      drop: (over) => this.#drop(card, from, this.#spotOf(over)),
    });
  }

  /** @param {string} card @param {Spot} from @param {Spot | undefined} to */
  #drop(card, from, to) {
    const position = this.position;
    const fitted = this.#drag?.fitted;
    this.#drag = undefined;
    from.element.blur();
    this.update();
    if (!position || !to) return;
    const move = to === from ? tapMove(position, from.place) : dropMove(position, card, to.place);
    if (move) {
      this.view.dropped = to === from ? undefined : card;
      this.make(move);
    } else if (to.seat === null && fitted?.has(to)) {
      // It was taken while the card was in the air. The server will say by whom.
      this.make({ type: "play", card, pile: to.place.number });
    } else if (to !== from) {
      from.flyFrom(to);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const target = /** @type {Element} */ (event.target);
    const busy = target.closest(event.key === " " ? "input, dialog, button" : "input, dialog");
    if (busy || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const move = this.position && keyMove(this.position, event.key.toLowerCase());
    if (!move) return;
    event.preventDefault();
    this.make(move);
  }

  /** @param {Frame} refusal @param {Move} move */
  #comeBack({ code, by, detail }, { card, pile }) {
    if (code === "round_over") return;
    const winner = this.live.game.seats[by]?.username;
    notify(winner ? `Too late: ${winner} got there first.` : detail.replaceAll("`", ""));
    if (!card) return;
    const passed = (/** @type {Spot} */ { card: top = "" }) =>
      colourOf(top) === colourOf(card) && numberOf(top) >= numberOf(card);
    const lostOn = this.view.piles[pile ?? -1] ?? this.view.piles.find(passed);
    if (lostOn) this.view.near?.spots.find((spot) => spot.card === card)?.flyFrom(lostOn);
  }
}
