/** The chat box. It also takes `/join` and `/start`. */

import { openReport } from "../account/others.js";
import { botTag } from "../cards.js";
import { get, post } from "../client/api.js";
import { session } from "../client/session.js";
import { attempt, notify } from "../dom/banners.js";
import { button } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { plainName } from "../words.js";
import { join, start } from "./seating.js";

const MOST_SHOWN = 200;

export class Chat {
  #lines = h("div.lines", { role: "log", "aria-label": t("Messages"), tabindex: 0 });
  /** @type {Map<number, {message: ChatMessage, line: HTMLElement}>} */
  #bySeq = new Map();
  #sending = Promise.resolve();
  #isAtEnd = true;
  #readers = h("p.hint.readers");
  onMessage = () => {};
  /** For a screen's own button. */
  extra = h("span");

  /** @param {import("../client/live-game.js").LiveGame} live */
  constructor(live) {
    this.live = live;
    this.seats = live.game.seats;
    const input = /** @type {HTMLInputElement} */ (
      h("input", {
        name: "text",
        maxlength: 500,
        autocomplete: "off",
        "aria-label": t("Message"),
        placeholder: t("Message"),
      })
    );
    /** The box is free at once. Messages go in order, and one that fails comes back. @param {Event} event */
    const submit = (event) => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      this.#sending = this.#sending
        .then(() => this.#send(text))
        .catch((error) => {
          input.value = `${text} ${input.value}`.trim();
          notify(error.message);
        });
    };
    this.element = h(
      "div.chat",
      {},
      h(
        "div.about-players",
        {},
        this.extra,
        button(t("Report a player"), () => this.#report(), ".quiet.report"),
      ),
      this.#lines,
      h("form", { submit }, input, h("button", {}, t("Send"))),
      this.#readers,
    );
    this.#readers.textContent = readersText(live.game);
    this.#lines.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#lines;
      if (clientHeight) this.#isAtEnd = scrollTop + clientHeight > scrollHeight - 24;
    });
    // It loses its place whenever it is hidden, or moved to another screen.
    new ResizeObserver(() => this.#stayAtEnd()).observe(this.#lines);
    attempt(() => this.#catchUp(live.game));
  }

  /** After it has been put on a screen. */
  showLatest() {
    this.#isAtEnd = true;
    this.#stayAtEnd();
  }

  #stayAtEnd() {
    if (this.#isAtEnd) this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {string} text */
  async #send(text) {
    const { game } = this.live;
    const [, command, name] = text.trim().match(/^\/(join|start)(?:\s+(.*))?$/i) ?? [];
    const typed = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=guest]"));
    if (!text.trim()) return;
    if (command?.toLowerCase() === "join") await join(this.live, name ?? typed?.value);
    else if (game.you === null)
      throw new Error(t("Only players can do that. Join the game first."));
    else if (command) await start(game);
    else await post(`/games/${game.id}/messages`, { text });
  }

  /** @param {GameEvent} event */
  hear(event) {
    if (event.type === "message_hidden") this.#bySeq.get(event.message)?.line.remove();
    if (event.type === "player_renamed") this.#rename(event);
    if ("seats" in event) this.seats = event.seats;
    if (event.type === "game_ended") this.#readers.textContent = readersText(this.live.game);
    if (event.type !== "message" || event.hidden) return;
    this.#lines.append(this.#line(event));
    if (event.seat === this.live.game.you) this.#isAtEnd = true;
    this.#stayAtEnd();
    this.onMessage();
  }

  /** @param {Game} game */
  async #catchUp({ id, seq }) {
    /** @type {MessagePage} */
    const { results } = await get(`/games/${id}/messages`, { limit: MOST_SHOWN });
    // Later ones come on the stream.
    const said = results.filter((each) => each.seq <= seq && !each.hidden).reverse();
    this.#lines.prepend(...said.map((message) => this.#line(message)));
    this.#stayAtEnd();
  }

  /** @param {ChatMessage} message */
  #line(message) {
    const { seq, username, text } = message;
    const report = () => openReport([username], { game: this.live.game.id, message });
    const flag =
      username !== session.user?.username &&
      button("⚑", report, ".quiet.flag", {
        "aria-label": t("Report what {name} said", { name: username }),
      });
    const line = h(
      "div",
      {},
      flag,
      h(
        "strong",
        {},
        botTag(this.live.game.seats.find((seat) => seat.username === username)),
        plainName(message),
      ),
      " ",
      h("bdi", {}, text),
    );
    this.#bySeq.set(seq, { message, line });
    return line;
  }

  /** The old name may be one that staff have taken away. @param {PlayerRenamedEvent} event */
  #rename({ seat, seats }) {
    const [was, username] = [this.seats[seat].username, seats[seat].username];
    for (const { message, line } of [...this.#bySeq.values()]) {
      if (message.username === was) line.replaceWith(this.#line({ ...message, username }));
    }
  }

  #report() {
    const { id, seats, you } = this.live.game;
    const others = seats.filter((seat) => !seat.bot && seat.seat !== you);
    openReport(
      others.map((seat) => seat.username),
      { game: id },
    );
  }
}

/** @param {Game} game */
function readersText({ status, visibility }) {
  if (status === "finished" || status === "cancelled")
    return t("Only this game’s players, and staff, can read this.");
  return visibility === "private"
    ? t(
        "Anyone with the link can read this until the game ends. Then only its players and staff can.",
      )
    : t("Anyone can read this until the game ends. Then only its players and staff can.");
}
