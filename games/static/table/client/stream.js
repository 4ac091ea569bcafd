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

  #connect() {
    const url = apiUrl(this.path, this.on.query?.());
    url.protocol = url.protocol.replace("http", "ws");
    const token = !this.on.isPublic && storedToken();
    const socket = new WebSocket(url, ["ligretto.v1", ...(token ? [`bearer.${token}`] : [])]);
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
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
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

  /** @param {number} ms */
  #expectSomething(ms) {
    this.#isAnswerDue = false;
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#reconnect(), ms);
  }
}
