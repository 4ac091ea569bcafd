/** Moves whose fate is not known yet, and which of them may be sent now. */

import { newKey } from "./connection.js";
import { cardIn } from "./view.js";

/** @import {Move, Shapes} from "./index.js" */

/**
 * @typedef {object} Sent
 * @property {string} key
 * @property {number} round
 * @property {Move} move
 * @property {number} askedAt
 * @property {boolean} isShown Whether the view has it. Not once the game has, or may have.
 * @property {boolean} [isSeen] An event like it has come.
 * @property {boolean} [isOut] It has been sent on this connection.
 * @property {number} [seq] Its event's, once it is accepted.
 * @property {Shapes["RefusedFrame"]} [putOff] Why it has to be sent again.
 * @property {boolean} [follows] A move before it was refused.
 */

/** The server takes 30 moves a second, after a burst of 60. A little of that burst is left spare. */
const [MOVE_MS, BURST_MS] = [1000 / 30, 1700];

export class Unanswered {
  /** Oldest first. @type {Sent[]} */
  moves;
  #lastAnswerAt = 0;
  /** When the server's allowance of moves will be whole again. */
  #restedAt = 0;

  /** With a `storage`, they outlast a reload of their page. @param {Pick<Storage, "getItem" | "setItem">} [storage] */
  constructor(storage, name = "") {
    this.storage = storage;
    this.name = name;
    /** @type {Pick<Sent, "key" | "round" | "move">[]} */
    const kept = JSON.parse(storage?.getItem(name) ?? "[]");
    this.moves = kept.map((sent) => ({ ...sent, askedAt: performance.now(), isShown: false }));
  }

  /** @param {number} round @param {Move} move @returns {Sent} */
  add(round, move) {
    const sent = { key: newKey(), round, move, askedAt: performance.now(), isShown: true };
    this.#keep([...this.moves, sent]);
    return sent;
  }

  /** @param {Sent} sent */
  remove(sent) {
    if (sent === this.moves[0]) this.#lastAnswerAt = performance.now();
    this.#keep(this.moves.filter((other) => other !== sent));
  }

  /** How long the oldest has waited since it became the oldest, as a paced table takes them in turn. */
  get waitedMs() {
    const [oldest] = this.moves;
    return oldest ? performance.now() - Math.max(oldest.askedAt, this.#lastAnswerAt) : 0;
  }

  /** Those to send now. A move that the server may put off goes alone, so that none overtakes it. */
  *toSend() {
    for (const sent of this.moves.filter(({ isOut }) => !isOut)) {
      const now = performance.now();
      const isRisky = this.#restedAt - now > BURST_MS || this.moves.some(({ putOff }) => putOff);
      if (isRisky && this.moves.some(({ isOut }) => isOut)) return;
      this.#restedAt = Math.min(Math.max(this.#restedAt, now) + MOVE_MS, now + 60 * MOVE_MS);
      sent.isOut = true;
      yield sent;
    }
  }

  /** An event can come before its answer, and the view must not make the move twice. @param {Shapes["MoveEvent"]} event */
  seen({ seq, move: made }) {
    const card = cardIn(made);
    /** @param {Sent} sent */
    const isLike = ({ move, ...sent }) =>
      !sent.seq && !sent.isSeen && move.type === made.type && (cardIn(move) ?? card) === card;
    const sent = this.moves.find((each) => each.seq === seq) ?? this.moves.find(isLike);
    if (sent) Object.assign(sent, { isShown: false, isSeen: true });
  }

  /** @param {Sent[]} moves */
  #keep(moves) {
    this.moves = moves;
    const kept = moves.map(({ key, round, move }) => ({ key, round, move }));
    this.storage?.setItem(this.name, JSON.stringify(kept));
  }
}
