/** A game kept true over its WebSocket, with moves that are made once and in order. `Table` lets a program await it. */

import { applyEvent } from "./events.js";
import { Stream } from "./stream.js";
import { Unanswered } from "./unanswered.js";
import { withMoves } from "./view.js";

/** @import {Event, Game, Move, Shapes} from "./index.js" */
/** @import {Sent} from "./unanswered.js" */
/** @typedef {Exclude<Shapes["ServerFrame"], Shapes["UnknownServerFrame"]>} Frame */

/** A move that has waited this long on a line that works is taken for lost. */
const LOST_MS = 5000;
/** So that a dead connection is noticed before a move is lost to it. */
const PING_MS = 3000;
/** Refusals after which a move is sent again. It may even have been made. */
const PASSING = ["unavailable", "rate_limited"];

export class Live {
  /** @type {Stream<Frame> | undefined} */
  stream;
  unanswered = new Unanswered();
  /** @type {Shapes["Presence"]} */
  presence = { seats: [], watchers: 0, absent_host: false };
  /** The server's time less `performance.now()`, which no one can set. @type {number | undefined} */
  skew;
  /** @type {(event?: Event) => void} */
  onChange = () => {};
  /** Called once `game` shows the move. @type {(sent: Sent) => void} */
  onMade = () => {};
  /** @type {(refusal: Shapes["RefusedFrame"], sent: Sent) => void} */
  onRefused = () => {};
  /** The server has gone back to a backup, and `game` with it. */
  onRestored = () => {};

  /** Frames that wait while the game is being read. @type {Frame[] | undefined} */
  #held;
  #openedAt = 0;
  #pings = 0;
  #retry = 0;

  /**
   * @param {Game} game
   * @param {{url: (query: Record<string, string>) => string, token: () => string | null, read: () => Promise<Game>, patience: number}} server
   *   `url` is the stream's. A move that is put off is tried again for `patience` seconds.
   */
  constructor(game, server) {
    this.game = game;
    this.server = server;
  }

  open() {
    this.stream = new Stream({
      url: () => this.server.url({ after: String(this.game.seq), presence: "true" }),
      token: this.server.token,
      frame: (frame) => this.#receive(frame),
      mayRetry: () => this.#mayRetry(),
      opened: () => this.#opened(),
      lost: () => this.changed(),
    });
    this.#pings = setInterval(() => this.wantsPings && this.#ping(), PING_MS);
  }

  close() {
    this.stream?.close();
    this.stream = undefined;
    clearInterval(this.#pings);
    clearTimeout(this.#retry);
    this.#retry = 0;
  }

  get wantsPings() {
    return true;
  }

  /** The moves that `view` lays over `game`. */
  get shown() {
    const number = this.game.round?.number;
    return this.unanswered.moves.filter(({ isShown, round }) => isShown && round === number);
  }

  get view() {
    const moves = this.shown.map(({ move }) => move);
    return withMoves(this.game, moves);
  }

  /** How long the oldest move has waited beyond the time for which the table's pace holds it. */
  get overdueMs() {
    return this.unanswered.waitedMs - this.game.rules.pace_ms;
  }

  /** @param {Move} move */
  play(move) {
    const sent = this.unanswered.add(this.game.round?.number ?? 0, move);
    this.stream?.renewToken();
    this.#send();
    this.changed();
    return sent;
  }

  /** @param {Event} [event] */
  changed(event) {
    this.onChange(event);
  }

  /** Each move has a key, so one that the server has made already is not made again. */
  #send() {
    if (this.stream?.state !== "open" || this.#retry) return;
    for (const { key, round, move } of this.unanswered.toSend())
      this.stream.send({ id: key, key, round, move });
  }

  #ping() {
    this.stream?.send({ type: "ping" });
  }

  #opened() {
    this.#openedAt = performance.now();
    for (const sent of this.unanswered.moves) sent.isOut = Boolean(sent.seq);
    this.#ping();
    this.#send();
    this.changed();
  }

  async #mayRetry() {
    const { seq } = this.game;
    const game = await this.server.read();
    if (game.seq < seq) {
      this.game = game;
      for (const sent of this.unanswered.moves) sent.seq = undefined;
      this.onRestored();
    }
    return true;
  }

  /** An event of a type that is new passes for any other. @param {Frame} frame */
  #receive(frame) {
    if (this.#held) this.#held.push(frame);
    else if (frame.type === "accepted" || frame.type === "refused") this.#answered(frame);
    else if (frame.type === "pong") this.#ponged(frame);
    else if (frame.type === "presence") {
      const { type: _, ...presence } = frame;
      this.presence = presence;
      this.changed();
    } else if ("at" in frame && frame.seq === this.game.seq + 1) this.#hear(frame);
    else if ("at" in frame && frame.seq > this.game.seq) this.stream?.restart();
  }

  /** @param {Shapes["PongFrame"]} pong */
  #ponged({ now }) {
    // What the server says is never newer than its arrival.
    const isFirst = this.skew === undefined;
    this.skew = Math.max(this.skew ?? -Infinity, Date.parse(now) - performance.now());
    if (isFirst) this.changed();
    const waitedMs = Math.min(this.overdueMs, performance.now() - this.#openedAt);
    const [oldest] = this.unanswered.moves;
    if (waitedMs > LOST_MS && !oldest?.putOff) this.stream?.restart();
  }

  /** @param {Shapes["AcceptedFrame"] | Shapes["RefusedFrame"]} answer */
  #answered(answer) {
    const sent = this.unanswered.moves.find(({ key }) => key === answer.id);
    if (!sent) return;
    if (answer.type === "accepted") sent.seq = answer.seq;
    else if (!this.#putOff(sent, answer)) this.#refuse(sent, answer);
    this.#settle();
    this.changed();
  }

  /** Returns whether the move will be sent again. @param {Sent} sent @param {Shapes["RefusedFrame"]} refusal */
  #putOff(sent, refusal) {
    const ms = 1000 * (refusal.retry_after ?? 1);
    if (!PASSING.includes(refusal.code)) return false;
    if (this.unanswered.waitedMs + ms >= 1000 * this.server.patience) return false;
    Object.assign(sent, { putOff: refusal, isOut: false });
    this.#retry ||= setTimeout(() => {
      this.#retry = 0;
      this.#send();
    }, ms);
    return true;
  }

  /** @param {Sent} sent @param {Shapes["RefusedFrame"]} refusal */
  #refuse(sent, refusal) {
    this.unanswered.remove(sent);
    for (const later of this.unanswered.moves) later.follows = true;
    this.changed();
    this.onRefused(refusal, sent);
  }

  /** An accepted move stays until its event has come, or the card would jump back. */
  #settle() {
    for (const sent of this.unanswered.moves.filter(({ seq }) => seq && seq <= this.game.seq)) {
      const earlier = this.unanswered.moves.slice(0, this.unanswered.moves.indexOf(sent));
      this.unanswered.remove(sent);
      this.onMade(sent);
      // A move that was put off, and has now been overtaken, can no longer be made in its turn.
      for (const each of earlier) if (each.putOff && !each.isSeen) this.#refuse(each, each.putOff);
    }
    this.#send();
  }

  /** @param {Event} event */
  #hear(event) {
    const game = applyEvent(this.game, event);
    const mayBeMe = game.you === null && ["player_joined", "player_renamed"].includes(event.type);
    if (this.server.token() && (mayBeMe || ("removed" in event && game.watch)))
      this.#showAfterReading(event);
    else this.#show(game, event);
  }

  /** No event says which seat is the caller's, or carries the codes that a removal brings. @param {Event} event */
  async #showAfterReading(event) {
    const { seq } = this.game;
    this.#held = [];
    const now = await this.server.read().catch(() => this.stream?.restart());
    const held = this.#held;
    this.#held = undefined;
    if (!now) return;
    if (seq === this.game.seq) this.#show(withOwnFields(applyEvent(this.game, event), now), event);
    for (const frame of held) this.#receive(frame);
  }

  /** @param {Game} game @param {Event} event */
  #show(game, event) {
    this.game = game;
    if (event.type === "move" && event.seat === game.you) this.unanswered.seen(event);
    this.changed(event);
    const waiting = this.unanswered.moves.length;
    this.#settle();
    if (waiting !== this.unanswered.moves.length) this.changed();
  }
}

/** The game, with what a fresh copy of it says of its reader. Seats may have moved between the two. @param {Game} game @param {Game} fresh @returns {Game} */
export function withOwnFields(game, { you, seats, invite, watch }) {
  const own = game.seats.find(({ username }) => you !== null && username === seats[you].username);
  return { ...game, you: game.you ?? own?.seat ?? null, invite, watch };
}
