/** Moves that were sent, and whose fate is not known yet. They outlast a reload of their tab. */

import { newKey } from "../kit/connection.js";
import { cardIn } from "./predict.js";

/**
 * `follows` a move that was refused. `isShown` is false after a reload, when the table may have it already.
 * @typedef {{key: string, round: number, move: Move, sentAt: number, isShown: boolean, follows?: boolean}} Sent
 */

export class Unanswered {
  /** Oldest first. @type {Sent[]} */
  moves;
  #lastAnswerAt = 0;

  /** @param {Pick<Storage, "getItem" | "setItem">} storage @param {string} name */
  constructor(storage, name) {
    this.storage = storage;
    this.name = name;
    /** @type {Sent[]} */
    const kept = JSON.parse(storage.getItem(name) ?? "[]");
    this.moves = kept.map((sent) => ({ ...sent, sentAt: performance.now(), isShown: false }));
  }

  /** @param {number} round @param {Move} move */
  add(round, move) {
    const sent = { key: newKey(), round, move, sentAt: performance.now(), isShown: true };
    this.#keep([...this.moves, sent]);
    return sent;
  }

  /** How long the oldest has waited since it became the oldest, as a paced table takes them in turn. */
  get waitedMs() {
    const [oldest] = this.moves;
    return oldest ? performance.now() - Math.max(oldest.sentAt, this.#lastAnswerAt) : 0;
  }

  /** @param {unknown} key */
  withKey(key) {
    return this.moves.find((sent) => sent.key === key);
  }

  /** @param {unknown} key */
  answered(key) {
    return this.#take((sent) => sent.key === key);
  }

  /** @param {unknown} key */
  refused(key) {
    const sent = this.answered(key);
    if (sent) for (const later of this.moves) later.follows = true;
    return sent;
  }

  /** An event can come before its answer. @param {MadeMove} made */
  seen(made) {
    const card = cardIn(made);
    this.#take(
      ({ move, isShown }) => isShown && move.type === made.type && (cardIn(move) ?? card) === card,
    );
  }

  /** @param {(sent: Sent) => boolean} isIt */
  #take(isIt) {
    const found = this.moves.find(isIt);
    if (found && found === this.moves[0]) this.#lastAnswerAt = performance.now();
    if (found) this.#keep(this.moves.filter((sent) => sent !== found));
    return found;
  }

  /** @param {Sent[]} moves */
  #keep(moves) {
    this.moves = moves;
    this.storage.setItem(this.name, JSON.stringify(moves));
  }
}
