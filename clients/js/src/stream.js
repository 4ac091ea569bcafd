/** A WebSocket that comes back by itself, for as long as that can work. */

import { backoffMs } from "./connection.js";

// @ts-expect-error: Node.js has no WebSocket of its own before version 22.
const Socket = globalThis.WebSocket ?? (await import("ws")).default;

/** The server sends something at least every 20 seconds, and answers whatever it is sent. */
const [SILENCE_MS, ANSWER_MS, HANDSHAKE_MS] = [30_000, 5000, 10_000];
/** Handshakes that fail in a row although the server is well. */
const MOST_REFUSALS = 6;
const SHUT_OUT = [4401, 4404];

/** @template Frame */
export class Stream {
  /** @type {WebSocket | undefined} */
  #socket;
  /** The one that the socket was opened with. @type {string | null} */
  #token = null;
  /** Connections in a row that came to nothing. */
  failures = 0;
  #refusals = 0;
  /** For the silence while there is a socket, and for the next try while there is none. */
  #timer = 0;
  #isAnswerDue = false;
  /** @type {"connecting" | "open" | "lost" | "refused" | "closed"} */
  state = "connecting";

  /**
   * A browser is never told why a handshake failed, so `mayRetry` asks by REST. It throws if it can't tell.
   * `url` and `token` are asked before each connection.
   * @param {{url: () => string, token?: () => string | null, frame: (frame: Frame) => void,
   *   mayRetry?: () => Promise<boolean>, opened?: () => void, lost?: () => void}} on
   */
  constructor(on) {
    this.on = on;
    this.#connect();
    globalThis.addEventListener?.("offline", this.#whenOffline);
  }

  #whenOffline = () => this.#reconnect();

  close() {
    this.#hangUp();
    this.state = "closed";
    globalThis.removeEventListener?.("offline", this.#whenOffline);
  }

  /** It is dropped unless the socket is open. @param {object} frame */
  send(frame) {
    if (this.state !== "open") return;
    this.#socket?.send(JSON.stringify(frame));
    if (!this.#isAnswerDue) this.#expectSomething(ANSWER_MS);
    this.#isAnswerDue = true;
  }

  /** For one that seems open, but has lost something. */
  restart() {
    this.#reconnect();
  }

  /** A socket keeps the token of its handshake, so a new token needs a new socket. */
  renewToken() {
    if (!this.#socket || this.#token === this.on.token?.()) return;
    this.#hangUp();
    this.state = "connecting";
    this.#connect();
  }

  #connect() {
    const url = this.on.url().replace(/^http/, "ws");
    this.#token = this.on.token?.() ?? null;
    const bearer = this.#token ? [`bearer.${this.#token}`] : [];
    /** @type {WebSocket} */
    const socket = new Socket(url, ["ligretto.v1", ...bearer]);
    this.#socket = socket;
    this.#expectSomething(HANDSHAKE_MS);

    socket.onopen = () => {
      this.state = "open";
      this.failures = this.#refusals = 0;
      this.#expectSomething(SILENCE_MS);
      this.on.opened?.();
    };
    socket.onmessage = ({ data }) => {
      this.#expectSomething(SILENCE_MS);
      this.on.frame(JSON.parse(data));
    };
    socket.onerror = () => {}; // it closes too
    socket.onclose = ({ code }) =>
      this.#reconnect(this.state !== "open" || SHUT_OUT.includes(code));
  }

  async #reconnect(wasRefused = false) {
    if (!this.#socket) return;
    this.#hangUp();
    this.state = "lost";
    this.on.lost?.();
    const mayRetry = wasRefused ? await this.on.mayRetry?.().catch(() => undefined) : undefined;
    if (this.state !== "lost") return;
    if (mayRetry === false || (mayRetry && ++this.#refusals >= MOST_REFUSALS)) {
      this.state = "refused";
      return this.on.lost?.();
    }
    this.#timer = setTimeout(() => this.#connect(), backoffMs(this.failures++));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} ms */
  #expectSomething(ms) {
    this.#isAnswerDue = false;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#reconnect(), ms);
  }
}
