/** Scores that the server has not yet taken. They stay on the phone, through reloads too, until it has. */

import { becomePlayer } from "../account/guest.js";
import { codeOf, patchOnce } from "../client/api.js";
import { session } from "../client/session.js";
import { lasting } from "../client/storage.js";
import { newKey } from "../kit/connection.js";
import { CARDS } from "../options.js";

/**
 * @typedef {{key: string, round: number, scores: NewScore[], at: number, refusal?: string}} Entry
 * @typedef {Omit<SheetRound, "scores"> & {scores: (SheetScore & {isUnsent?: boolean})[]}} ShownRound
 */

/** An answer usually comes sooner than this. */
const LATE_MS = 1500;
const RETRY_MS = 3000;
/** Failures that say nothing about the entry. With no code, nothing answered. */
const PASSING = [undefined, "unknown", "unavailable", "rate_limited", "request_timeout"];

/** Shown while typing. What counts is the server's sum. @param {Omit<NewScore, "player">} score */
export const pointsOf = ({ played, stack_left }) => played - CARDS.stack_penalty * stack_left;

export class Unsent {
  #isSending = false;
  #timer = 0;

  /** @param {string} path The sheet's. @param {(answer?: Sheet) => void} onChange */
  constructor(path, onChange) {
    this.path = path;
    this.onChange = onChange;
    addEventListener("online", () => this.send());
    addEventListener("storage", () => onChange());
  }

  /** Oldest first. They are read afresh each time, since another tab may share them. @returns {Entry[]} */
  get entries() {
    return JSON.parse(lasting.getItem(`ligretto.unsent${this.path}`) ?? "[]");
  }

  set entries(entries) {
    if (entries.length) lasting.setItem(`ligretto.unsent${this.path}`, JSON.stringify(entries));
    else lasting.removeItem(`ligretto.unsent${this.path}`);
  }

  get isStuck() {
    return this.entries.some(({ at, refusal }) => refusal || Date.now() - at >= LATE_MS);
  }

  /** @param {number} round @param {NewScore[]} scores */
  add(round, scores) {
    this.entries = [...this.entries, { key: newKey(), round, scores, at: Date.now() }];
    this.onChange();
    setTimeout(() => this.onChange(), LATE_MS + 50);
    this.send();
  }

  /** @param {string} key @param {Sheet} [answer] */
  drop(key, answer) {
    this.entries = this.entries.filter((entry) => entry.key !== key);
    this.onChange(answer);
  }

  /** Sends them in order. One that is refused stays, and is tried again when the sheet changes. */
  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#timer);
    const refused = new Set();
    try {
      for (;;) {
        const entry = this.entries.find(({ key }) => !refused.has(key));
        if (!entry) break;
        if (await this.#isTaken(entry)) refused.clear();
        else refused.add(entry.key);
      }
    } catch {
      this.#timer = setTimeout(() => this.send(), RETRY_MS);
    }
    this.#isSending = false;
  }

  /** Throws if the server could not judge it. @param {Entry} entry */
  async #isTaken({ key, round, scores }) {
    try {
      if (!session.user) await becomePlayer();
      this.drop(key, await patchOnce(`${this.path}/rounds/${round}`, { scores }, key));
    } catch (error) {
      if (PASSING.includes(codeOf(error))) throw error;
      // Another tab has sent it already, with another code in its address.
      if (codeOf(error) === "idempotency_key_reused") this.drop(key);
      const refusal = /** @type {Error} */ (error).message;
      this.entries = this.entries.map((it) => (it.key === key ? { ...it, refusal } : it));
      this.onChange();
      return false;
    }
    return true;
  }

  /** The sheet's rounds, with what is unsent laid over them. @param {Sheet} sheet */
  roundsOf(sheet) {
    /** @type {ShownRound[]} */
    const rounds = structuredClone(sheet.rounds);
    for (const { round, scores } of this.entries) {
      while (rounds.length < round) rounds.push(nextRound(sheet, rounds.length + 1));
      const shown = rounds[round - 1];
      const isOther = (/** @type {number} */ player) => scores.every((it) => it.player !== player);
      shown.waiting_for = shown.waiting_for.filter(isOther);
      shown.scores = [
        ...shown.scores.filter(({ player }) => isOther(player)),
        ...scores.map((each) => ({ ...each, points: pointsOf(each), isUnsent: true })),
      ].sort((a, b) => a.player - b.player);
    }
    return rounds;
  }
}

/** A round that nobody has begun to count. @param {Sheet} sheet @param {number} number @returns {ShownRound} */
export const nextRound = ({ players }, number) => ({
  number,
  scores: [],
  waiting_for: players.filter(({ left }) => !left).map(({ player }) => player),
});
