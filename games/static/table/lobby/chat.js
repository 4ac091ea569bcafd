/** The chat box. It also takes `/join` and `/start`. */

import { get, post } from "../client/api.js";
import { attempt, form, h } from "../dom.js";
import { join, start } from "./seating.js";

const RECENT_EVENTS = 1000;

export class Chat {
  #lines = h("ol", { role: "log", "aria-label": "Messages", tabindex: 0 });
  /** @type {Map<number, HTMLElement>} */
  #bySeq = new Map();
  onMessage = () => {};

  /** @param {import("../client/live-game.js").LiveGame} live */
  constructor(live) {
    const input = /** @type {HTMLInputElement} */ (
      h("input", {
        name: "text",
        maxlength: 500,
        autocomplete: "off",
        "aria-label": "Message",
        placeholder: "Message, /join or /start",
      })
    );
    /** @param {Record<string, string>} fields */
    const send = async ({ text }) => {
      const { game } = live;
      if (text.trim() === "/join") await join(game);
      else if (game.you === null) throw new Error("Only players can do that. Type /join first.");
      else if (text.trim() === "/start") await start(game);
      else if (text.trim()) await post(`/games/${game.id}/messages`, { text });
      if (input.value === text) input.value = "";
    };
    this.element = h("div.chat", {}, this.#lines, form(send, input, h("button", {}, "Send")));
    attempt(() => this.#catchUp(live.game));
  }

  /** @param {Frame} event */
  hear(event) {
    if (event.type === "message_hidden") this.#bySeq.get(event.message)?.remove();
    if (event.type !== "message") return;
    this.#lines.append(this.#line(event));
    this.#lines.scrollTop = this.#lines.scrollHeight;
    this.onMessage();
  }

  /** @param {Game} game */
  async #catchUp({ id, seq }) {
    const after = Math.max(0, seq - RECENT_EVENTS);
    /** @type {{events: Frame[]}} */
    const { events } = await get(`/games/${id}/events`, { after, limit: seq - after });
    const said = events.filter((event) => event.type === "message" && !event.hidden);
    this.#lines.prepend(...said.map((message) => this.#line(message)));
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {Frame} message */
  #line({ seq, username, text }) {
    const line = h("li", {}, h("strong", {}, username), " ", h("bdi", {}, text));
    this.#bySeq.set(seq, line);
    return line;
  }
}
