/** A WebSocket that comes back by itself, for as long as that can work. */

import { apiUrl, storedToken } from "./api.js";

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
  #failures = 0;
  #refusals = 0;
  #watchdog = 0;
  #isAnswerDue = false;
  /** @type {"connecting" | "open" | "lost" | "refused"} */
  state = "connecting";

  /**
   * A browser is never told why a handshake failed, so `mayRetry` asks by REST. It throws if it can't tell.
   * @param {string} path
   * @param {{query?: () => Record<string, string | number | null>, frame: (frame: Frame) => void,
   *   mayRetry?: () => Promise<boolean>, opened?: () => void, lost?: () => void, isPublic?: boolean}} on
   */
  constructor(path, on) {
    this.path = path;
    this.on = on;
    this.#connect();
    addEventListener("offline", () => this.#reconnect());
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
    if (!this.#socket || this.#token === storedToken()) return;
    this.#hangUp();
    this.state = "connecting";
    this.#connect();
  }

  #connect() {
    const url = apiUrl(this.path, this.on.query?.());
    url.protocol = url.protocol.replace("http", "ws");
    this.#token = this.on.isPublic ? null : storedToken();
    const bearer = this.#token ? [`bearer.${this.#token}`] : [];
    const socket = new WebSocket(url, ["ligretto.v1", ...bearer]);
    this.#socket = socket;
    this.#expectSomething(HANDSHAKE_MS);

    socket.onopen = () => {
      this.state = "open";
      this.#failures = this.#refusals = 0;
      this.#expectSomething(SILENCE_MS);
      this.on.opened?.();
    };
    socket.onmessage = ({ data }) => {
      this.#expectSomething(SILENCE_MS);
      this.on.frame(JSON.parse(data));
    };
    socket.onclose = ({ code }) =>
      this.#reconnect(this.state !== "open" || SHUT_OUT.includes(code));
  }

  async #reconnect(wasRefused = false) {
    if (!this.#socket) return;
    this.#hangUp();
    this.state = "lost";
    this.on.lost?.();
    const mayRetry = wasRefused ? await this.on.mayRetry?.().catch(() => undefined) : undefined;
    if (mayRetry === false || (mayRetry && ++this.#refusals >= MOST_REFUSALS)) {
      this.state = "refused";
      return this.on.lost?.();
    }
    const delay = Math.min(4000, 250 * 2 ** this.#failures++) * (0.5 + Math.random());
    setTimeout(() => this.#connect(), delay);
  }

  #hangUp() {
    if (this.#socket)
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /** @param {number} ms */
  #expectSomething(ms) {
    this.#isAnswerDue = false;
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#reconnect(), ms);
  }
}
