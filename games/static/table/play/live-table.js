/** A game in play: the table, its buttons, and the score sheet. */

import { post, remove } from "../client/api.js";
import { freeSlots } from "../client/rules.js";
import { button, h, refresh } from "../dom.js";
import { leave } from "../lobby/seating.js";
import { goalText } from "../words.js";
import { Hands } from "./hands.js";
import { scoreSheet } from "./score-sheet.js";
import { TableView } from "./table-view.js";

/** The idle clock is shown only when it is about to matter. */
const WARNING_SECONDS = 30;

export class LiveTable {
  #status = h("p.status");
  #overlay = h("div.overlay");
  #call = button("Ligretto!", () => this.hands.make({ type: "call" }), ".call", {
    "aria-keyshortcuts": "L",
  });
  #abort = button("Abort", () => this.#vote(), ".quiet", { title: "Vote to end this round now" });
  #leave = button("Leave", () => leave(this.live.game), ".quiet");
  #chat = button("Chat", () => this.#toggleChat(), ".quiet.chat-button", {
    "aria-expanded": "false",
  });

  /** @param {import("../client/live-game.js").LiveGame} live @param {import("../lobby/chat.js").Chat} chat */
  constructor(live, chat) {
    this.live = live;
    const controls = h("div", {}, this.#status, this.#chat, this.#leave, this.#abort, this.#call);
    this.view = new TableView(
      controls,
      h("aside", { "aria-label": "Chat" }, chat.element),
      this.#overlay,
    );
    this.hands = new Hands(live, this.view);
    this.element = this.view.element;
    chat.onMessage = () =>
      this.#chat.classList.toggle("unread", this.#chat.ariaExpanded === "false");
    setInterval(() => this.#showStatus(), 500);
  }

  update() {
    const { game, table } = this.live;
    const seated = game.you !== null && !game.seats[game.you].left;
    const cards = this.hands.position?.cards;
    this.view.show(game, table, seated);
    this.hands.update();
    this.#showStatus();

    const voters = game.seats.filter((seat) => !seat.bot && !seat.left);
    const votes = voters.filter((seat) => table.abort_votes.includes(seat.seat));
    this.#abort.textContent = `Abort ${votes.length}/${voters.length}`;
    this.#abort.ariaPressed = String(votes.some((seat) => seat.seat === game.you));
    this.#abort.classList.toggle("unread", votes.length > 0);
    this.#abort.hidden = !cards;
    this.#call.hidden = !cards || game.rules.auto_call;
    this.#call.toggleAttribute("disabled", cards?.stack_count !== 0);
    this.#leave.hidden = !seated || (game.status !== "playing" && game.status !== "scoring");

    const { result } = table;
    const appears = result && !this.#overlay.firstChild;
    refresh(this.#overlay, result && game, () => result && scoreSheet(game, table, result));
    // The sheet, not its button: a last Space meant as a flip must not confirm the score.
    if (appears && !document.activeElement?.closest("input")) {
      Object.assign(this.#overlay, { tabIndex: -1 }).focus();
    }
  }

  #showStatus() {
    const text = this.#advice();
    if (this.#status.textContent !== text) this.#status.textContent = text;
  }

  #advice() {
    const { game, table, secondsLeft } = this.live;
    const cards = this.hands.position?.cards;
    if (secondsLeft !== null && game.clock?.type === "confirm")
      return `Next round in ${secondsLeft} s`;
    if (cards && cards.owes_turn_over !== null) return "Click the finished pile to turn it over";
    if (secondsLeft !== null && secondsLeft <= WARNING_SECONDS)
      return `Round ends in ${secondsLeft} s unless a card is played`;
    if (cards?.stack_count === 0) return "Your stack is empty. Call it!";
    if (cards && !cards.stack_top && game.rules.manual_reveal)
      return "Click your stack to reveal its next card";
    if (cards?.stack_top && freeSlots(cards).length)
      return "Fill the gap in your row from your stack";
    return `${game.you === null ? "Watching round" : "Round"} ${table.number} · ${goalText(game.rules)}`;
  }

  #vote() {
    const path = `/games/${this.live.game.id}/rounds/${this.live.table.number}/abort-vote`;
    this.#abort.blur();
    return this.#abort.ariaPressed === "true" ? remove(path) : post(path);
  }

  #toggleChat() {
    this.#chat.ariaExpanded = String(this.element.classList.toggle("chatting"));
    this.#chat.classList.remove("unread");
  }
}
