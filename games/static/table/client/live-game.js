/** A game kept true over its WebSocket, through lost connections. */

import { apiUrl, storedToken } from "./api.js";
import { applyEvent } from "./events.js";
import { predict } from "./rules.js";
import { session } from "./session.js";

/** The server sends something at least every 20 seconds. */
const SILENCE_MS = 30_000;
const CLOSED_FOR_GOOD = [4401, 4404];

/** @typedef {{id: string, round: number, move: Move, key: string}} Pending */

export class LiveGame {
  /** @type {WebSocket | undefined} */
  #socket;
  /** Moves sent whose event has not come yet. @type {Pending[]} */
  #pending = [];
  #failures = 0;
  #watchdog = 0;
  /** How far the server's clock is ahead of ours. @type {number | undefined} */
  #skew;
  /** @type {"connecting" | "open" | "lost"} */
  connection = "connecting";
  /** @type {(event?: Frame) => void} */
  onChange = () => {};
  /** @type {(refusal: Frame, move: Move) => void} */
  onRefused = () => {};

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.#connect();
    addEventListener("offline", () => this.#reconnect());
  }

  /** The table with my unanswered moves already made. */
  get table() {
    const { rules, you, status } = this.game;
    let table = /** @type {Table} */ (this.game.round);
    for (const { round, move } of this.#pending) {
      if (status === "playing" && round === table.number && you !== null) {
        table = predict(rules, table, you, move);
      }
    }
    return table;
  }

  get isWaiting() {
    return this.#pending.length > 0;
  }

  get secondsLeft() {
    const { clock } = this.game;
    const now = Date.now() + (this.#skew ?? 0);
    return clock && Math.max(0, Math.ceil((Date.parse(clock.ends_at) - now) / 1000));
  }

  /** @param {Move} move */
  play(move) {
    // Not randomUUID, which a page served over plain HTTP lacks.
    const key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const pending = { id: key, key, move, round: this.table.number };
    this.#pending.push(pending);
    if (this.connection === "open") this.#socket?.send(JSON.stringify(pending));
    this.onChange();
  }

  #connect() {
    const url = apiUrl(`/games/${this.game.id}/stream`, { after: this.game.seq });
    url.protocol = url.protocol.replace("http", "ws");
    const token = storedToken();
    const socket = new WebSocket(url, ["ligretto.v1", ...(token ? [`bearer.${token}`] : [])]);
    this.#socket = socket;
    this.#expectSomething();

    socket.onopen = () => {
      this.connection = "open";
      this.#failures = 0;
      // Each has a key, so one that the server has made already is not made again.
      for (const pending of this.#pending) socket.send(JSON.stringify(pending));
      this.onChange();
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) =>
      CLOSED_FOR_GOOD.includes(code) ? location.reload() : this.#reconnect();
  }

  #reconnect() {
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.connection = "lost";
    const delay = Math.min(4000, 250 * 2 ** this.#failures++) * (0.5 + Math.random());
    setTimeout(() => this.#connect(), delay);
    this.onChange();
  }

  #expectSomething() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#reconnect(), SILENCE_MS);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#expectSomething();
    if (frame.type === "accepted" || frame.type === "refused") this.#answered(frame);
    else if (frame.type !== "heartbeat" && frame.seq === this.game.seq + 1) this.#apply(frame);
  }

  /** @param {Frame} answer */
  #answered(answer) {
    // An accepted move stays pending until its event has come, or the card would jump back.
    if (answer.type === "accepted" && answer.seq > this.game.seq) return;
    const settled = this.#settle((pending) => pending.id === answer.id);
    this.onChange();
    if (settled && answer.type === "refused") this.onRefused(answer, settled.move);
  }

  /** @param {Frame} event */
  #apply(event) {
    this.#skew = Math.max(this.#skew ?? -Infinity, Date.parse(event.at) - Date.now());
    const game = applyEvent(this.game, event);
    const you = game.seats.find((seat) => seat.username === session.user?.username)?.seat ?? null;
    // Seats move down only in the lobby.
    const mayHaveMoved = game.status === "lobby" && event.type === "player_left";
    this.game = mayHaveMoved || (game.you === null && event.seats) ? { ...game, you } : game;

    if (event.type === "move" && event.seat === game.you) {
      const { type, card } = event.move;
      this.#settle(({ move }) => move.type === type && (move.card ?? card) === card);
    }
    this.onChange(event);
  }

  /** @param {(pending: Pending) => boolean} isIt */
  #settle(isIt) {
    const settled = this.#pending.find(isIt);
    this.#pending = this.#pending.filter((pending) => pending !== settled);
    return settled;
  }
}
