/** A player's hands: taps, drags and keys become moves, and refused cards come back. */

import { reasonFor } from "../client/reasons.js";
import { notify } from "../dom/banners.js";
import { cardsOf, colourOf, numberOf, pileAt } from "../kit/rules.js";
import { cardIn } from "../kit/view.js";
import { t } from "../language.js";
import { sound } from "../sounds.js";
import { cardName, duration, movesText, nameOf, sentences } from "../words.js";
import { followPointer } from "./drag.js";
import { dropMove, keyMove, keyOf, MOVE_KEYS, play, tapMove } from "./gestures.js";
import { fitsNowhere, whyNot } from "./narrator.js";

/** @typedef {import("./spot.js").Spot} Spot */

export class Hands {
  /** The card being dragged, and the piles that it has fitted since. @type {{card: string, fitted: Set<Spot>} | undefined} */
  #drag;
  /** @type {{why: string, moves: Move[]}} */
  #undone = { why: "", moves: [] };

  /** @param {import("../client/live-game.js").LiveGame} live @param {import("./table-view.js").TableView} view @param {import("./narrator.js").Narrator} narrator */
  constructor(live, view, narrator) {
    this.narrator = narrator;
    this.live = live;
    this.view = view;
    view.element.addEventListener("click", (event) => this.#tap(event));
    view.element.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("keydown", (event) => this.#key(event));
    live.onRefused = (refusal, sent) => this.#comeBack(refusal, sent);
  }

  /** Undefined unless I am in a round that is in play. */
  get position() {
    const { game, table } = this.live;
    const cards = cardsOf(table, game.you);
    if (!cards || game.status !== "playing" || game.pause || game.seats[cards.seat].left)
      return undefined;
    return { rules: game.rules, table, cards };
  }

  /** @param {Move} move */
  make(move) {
    if (["lost", "refused"].includes(this.live.connection))
      return notify(t("Wait for the connection to come back."));
    if (this.position?.cards.owes_turn_over !== null && move.type !== "turn_over") {
      return notify(t("First turn over the pile that you finished."));
    }
    return this.live.play(move);
  }

  /** Mark what is owed, and where the card in the air may land. */
  update() {
    const position = this.position;
    const drag = this.#drag;
    const { inDoubt, game } = this.live;
    for (const spot of this.#spots) {
      const fits = Boolean(position && drag && dropMove(position, drag.card, spot.place));
      if (fits) drag?.fitted.add(spot);
      const chore = position && tapMove(position, spot.place)?.type;
      spot.element.classList.toggle("fits", fits);
      spot.element.classList.toggle(
        "unconfirmed",
        Boolean(position && inDoubt.length) && this.#differs(spot, game),
      );
      spot.element.classList.toggle(
        "owed",
        chore === "turn_over" || (chore === "reveal" && !this.live.isWaiting),
      );
    }
  }

  /** Whether the server's last word on this place is not what is shown. @param {Spot} spot @param {Game} game */
  #differs({ place: { kind, number } }, game) {
    /** @param {Table} table */
    const facts = (table) => {
      const cards = cardsOf(table, game.you);
      const { stack_count: stack, discard_count: discard, hand_count: hand } = cards ?? {};
      return JSON.stringify(
        { pile: pileAt(table, number), row: cards?.row[number], stack, discard, hand }[kind],
      );
    };
    return facts(this.live.table) !== facts(/** @type {Table} */ (game.round));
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
    const move = tapMove(this.position, spot.place);
    if (move) this.make(move);
    else if (spot.card && spot.seat !== null) notify(fitsNowhere(spot.card));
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
      drop: (over) => this.#drop(card, from, over),
    });
  }

  /** @param {string} card @param {Spot} from @param {Element | null} over */
  #drop(card, from, over) {
    const to = this.#spotOf(over);
    const position = this.position;
    const fitted = this.#drag?.fitted;
    this.#drag = undefined;
    from.element.blur();
    this.update();
    if (!position) return;
    const wasTaken = [...(fitted ?? [])].find(
      (spot) => spot.seat === null && spot === (to ?? spot),
    );
    if (!to) {
      if (!this.view.felt.contains(over)) return;
      const move = play(position, card) ?? (wasTaken && lateMove(card, wasTaken));
      return move
        ? this.make(move)
        : notify(t("The {card} fits nowhere now.", { card: cardName(card) }));
    }
    const move = to === from ? tapMove(position, from.place) : dropMove(position, card, to.place);
    if (move) {
      this.view.dropped = to === from ? undefined : card;
      this.make(move);
    } else if (wasTaken) {
      this.make(lateMove(card, to));
    } else if (to === from) {
      notify(fitsNowhere(card));
    } else {
      const isPassed = to.seat === null && hasPassed(to, card);
      notify(
        isPassed
          ? t("Too late: another card got there first.")
          : t("The {card} does not fit there.", { card: cardName(card) }),
      );
      from.flyFrom(to);
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const target = /** @type {Element} */ (event.target);
    if (!this.position || target.closest("input, dialog")) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // In play, Space always flips. Enter presses whichever button has the focus.
    if (event.key === " ") event.preventDefault();
    const key = keyOf(event);
    if (event.repeat || this.narrator.read(key, this.position)) return;
    const move = keyMove(this.position, key);
    if (!move) return MOVE_KEYS.test(key) && this.narrator.say(whyNot(this.position, key));
    event.preventDefault();
    this.make(move);
  }

  /** @param {RefusedFrame} refusal @param {import("../kit/unanswered.js").Sent} sent */
  #comeBack(refusal, { move, follows }) {
    const [card, pile] = [cardIn(move), move.type === "play" ? move.pile : null];
    const { code, by, margin_ms = 0 } = refusal;
    // The first refusal is the news. Those that follow from it only add to what didn't count.
    if (!follows) {
      const winner = this.live.game.seats[by ?? -1];
      const why = winner ? tooLate(nameOf(winner), margin_ms) : reasonFor(refusal);
      this.#undone = { why, moves: [] };
    }
    if (code === "too_late") sound("lost");
    if (follows || code !== "too_late") this.#undone.moves.push(move);
    const { why, moves } = this.#undone;
    notify(
      sentences(why, moves.length && t("Did not count: {moves}.", { moves: movesText(moves) })),
      true,
    );
    if (code === "round_over" || code === "paused") return;
    if (!card) return;
    const lostOn =
      this.view.piles[pile ?? -1] ?? this.view.piles.find((spot) => hasPassed(spot, card));
    if (lostOn) this.view.near?.spots.find((spot) => spot.card === card)?.flyFrom(lostOn);
  }
}

/** @param {string} name @param {number} ms */
const tooLate = (name, ms) =>
  ms
    ? t("Too late: {name} got there first, by {time}.", { name, time: duration(ms) })
    : t("Too late: {name} got there first, by a hair.", { name });

/** For a pile that was taken while the card was in the air. The server will say by whom. @param {string} card @param {Spot} pile @returns {Move} */
const lateMove = (card, pile) => ({ type: "play", card, pile: pile.place.number });

/** @param {Spot} pile @param {string} card */
const hasPassed = ({ card: top = "" }, card) =>
  (numberOf(card) === 1 && top !== "") ||
  (colourOf(top) === colourOf(card) && numberOf(top) >= numberOf(card));
