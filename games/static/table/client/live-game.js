/** A game kept true over its WebSocket, through lost connections. */

import { applyEvent } from "../kit/events.js";
import { Stream } from "../kit/stream.js";
import { codeOf, get, invite, post, streamAt } from "./api.js";
import { predict } from "./predict.js";
import { session } from "./session.js";
import { ofThisTab } from "./storage.js";
import { Unanswered } from "./unanswered.js";

/** A move that has waited this long is in doubt, and then taken for lost. */
const [LATE_MS, LOST_MS] = [1200, 5000];
/** In play, so that a dead connection is noticed before a move is lost to it. */
const PING_MS = 3000;

/** @typedef {import("./unanswered.js").Sent} Sent */
/** @typedef {"signed out" | "no seat" | "restored"} ShutOut */

export class LiveGame {
  /** @type {Stream<Exclude<ServerFrame, UnknownServerFrame>>} */
  #stream;
  #unanswered;
  /** The server's time less `performance.now()`, which no one can set. @type {number | undefined} */
  #skew;
  #lateTimer = 0;
  #openedAt = 0;
  /** @type {Presence} */
  presence = { seats: [], watchers: 0, absent_host: false };
  /** @type {(event?: GameEvent) => void} */
  onChange = () => {};
  /** @type {(refusal: RefusedFrame, sent: Sent) => void} */
  onRefused = () => {};
  /** @type {(why: ShutOut) => void} */
  onShutOut = () => {};

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#unanswered = myUnanswered(game);
    this.#stream = new Stream({
      ...streamAt(`/games/${game.id}/stream`, () => ({ after: this.game.seq, presence: "true" })),
      frame: (frame) => this.#receive(frame),
      mayRetry: () => this.#mayRetry(),
      opened: () => this.#opened(),
      lost: () => this.onChange(),
    });
    setInterval(() => this.game.status === "playing" && !document.hidden && this.#ping(), PING_MS);
  }

  get connection() {
    return this.#stream.state;
  }

  /** The table with my unanswered moves already made. */
  get table() {
    const { rules, you, status } = this.game;
    let table = /** @type {Table} */ (this.game.round);
    for (const { round, move, isShown } of this.#unanswered.moves) {
      if (isShown && status === "playing" && round === table.number && you !== null) {
        table = predict(rules, table, you, move);
      }
    }
    return table;
  }

  get isWaiting() {
    return this.#unanswered.moves.length > 0;
  }

  /** My unanswered moves, once the oldest is late. */
  get inDoubt() {
    const isLate = this.#overdueMs >= LATE_MS || this.connection === "lost";
    return isLate ? this.#unanswered.moves.map((sent) => sent.move) : [];
  }

  /** How long the oldest move has waited beyond the time for which the table's pace holds it. */
  get #overdueMs() {
    return this.#unanswered.waitedMs - this.game.rules.pace_ms;
  }

  get secondsLeft() {
    const { clock } = this.game;
    return clock && this.#secondsUntil(clock.ends_at);
  }

  get secondsPaused() {
    const { pause } = this.game;
    return pause && this.#secondsUntil(pause.until);
  }

  get secondsToDeal() {
    const { deal_at, rules } = this.game;
    return deal_at === null ? null : (this.#secondsUntil(deal_at) ?? rules.countdown_seconds);
  }

  /** Null until the server has told its time. @param {string} moment */
  #secondsUntil(moment) {
    if (this.#skew === undefined) return null;
    return Math.max(0, Math.ceil((Date.parse(moment) - performance.now() - this.#skew) / 1000));
  }

  /** What the server says is never newer than its arrival. @param {string} moment */
  #setClockBy(moment) {
    this.#skew = Math.max(this.#skew ?? -Infinity, Date.parse(moment) - performance.now());
  }

  /** For whoever is signed in now, who may have been nobody when the page opened. */
  async join() {
    if (!this.game.round) this.#unanswered = myUnanswered(this.game);
    this.#stream.renewToken();
    /** @type {Game} */
    const seated = await post(`/games/${this.game.id}/join`, { invite });
    // No event carries the codes, and none comes for a seat that was held already.
    const codes = { invite: seated.invite, watch: seated.watch };
    this.game = { ...this.game, ...codes, you: this.game.you ?? mySeat(this.game) };
    this.#changed();
  }

  /** @param {Move} move */
  play(move) {
    this.#send(this.#unanswered.add(this.table.number, move));
    this.#changed();
  }

  /** It has a key, so one that the server has made already is not made again. @param {Sent} sent */
  #send({ key, round, move }) {
    this.#stream.send({ id: key, key, round, move });
  }

  /** @param {unknown} key */
  #sendAgain(key) {
    const sent = this.#unanswered.withKey(key);
    if (sent) this.#send(sent);
  }

  #ping() {
    this.#stream.send({ type: "ping" });
  }

  /** @param {GameEvent} [event] */
  #changed(event) {
    clearTimeout(this.#lateTimer);
    const untilLate = LATE_MS - this.#overdueMs;
    if (this.isWaiting && untilLate > 0)
      this.#lateTimer = setTimeout(() => this.#changed(), untilLate + 1);
    this.onChange(event);
  }

  #opened() {
    this.#openedAt = performance.now();
    this.#ping();
    for (const sent of this.#unanswered.moves) this.#send(sent);
    this.#changed();
  }

  async #mayRetry() {
    /** @type {ShutOut | undefined} */
    let why;
    try {
      if ((await get(`/games/${this.game.id}`)).seq < this.game.seq) why = "restored";
    } catch (error) {
      if (codeOf(error) === "unauthenticated") why = "signed out";
      else if (codeOf(error) === "not_found") why = "no seat";
      else throw error;
    }
    if (why) this.onShutOut(why);
    return !why;
  }

  /** An event of a type that is new passes for any other. @param {Exclude<ServerFrame, UnknownServerFrame>} frame */
  #receive(frame) {
    if (frame.type === "accepted" || frame.type === "refused") this.#answered(frame);
    else if (frame.type === "pong") this.#ponged(frame);
    else if (frame.type === "presence") {
      this.presence = frame;
      this.#changed();
    } else if ("at" in frame && frame.seq === this.game.seq + 1) this.#apply(frame);
    else if ("at" in frame && frame.seq > this.game.seq) this.#stream.restart();
  }

  /** @param {PongFrame} pong */
  #ponged({ now }) {
    this.#setClockBy(now);
    // The line works, and yet a move has had no answer. Sending it again is safe.
    if (Math.min(this.#overdueMs, performance.now() - this.#openedAt) > LOST_MS)
      this.#stream.restart();
  }

  /** @param {AcceptedFrame | RefusedFrame} answer */
  #answered(answer) {
    // It may have been made all the same, which only sending it again can tell.
    if (answer.type === "refused" && answer.code === "unavailable") {
      setTimeout(() => this.#sendAgain(answer.id), 1000 * (answer.retry_after ?? 1));
      return;
    }
    if (answer.type === "refused") {
      const sent = this.#unanswered.refused(answer.id);
      this.#changed();
      if (sent) this.onRefused(answer, sent);
      return;
    }
    const sent = this.#unanswered.withKey(answer.id);
    // It stays until its event has come, or the card would jump back.
    if (sent?.isShown && answer.seq > this.game.seq) return;
    this.#unanswered.answered(answer.id);
    this.#changed();
  }

  /** @param {GameEvent} event */
  #apply(event) {
    this.#setClockBy(event.at);
    const game = applyEvent(this.game, event);
    if (event.type === "player_renamed" && event.seat === game.you && session.user) {
      session.user.username = event.seats[event.seat].username;
    }
    this.game = game.you === null && "seats" in event ? { ...game, you: mySeat(game) } : game;
    if (event.type === "move" && event.seat === game.you) this.#unanswered.seen(event.move);
    if (event.type === "player_left" && event.removed && game.watch) this.#readNewInvite();
    this.#changed(event);
  }

  /** A removal replaces the invite, and no event carries the new one. */
  async #readNewInvite() {
    /** @type {Game | null} */
    const now = await get(`/games/${this.game.id}`).catch(() => null);
    if (now) this.game = { ...this.game, invite: now.invite, watch: now.watch };
    this.#changed();
  }
}

/** @param {Game} game */
const mySeat = ({ seats }) =>
  seats.find((seat) => seat.username === session.user?.username)?.seat ?? null;

/** @param {Game} game */
const myUnanswered = ({ id }) =>
  new Unanswered(ofThisTab, `ligretto.unanswered ${id} ${session.user?.id}`);
