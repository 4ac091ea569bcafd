/** A game in play: the table, its buttons, and the score sheet. */

import { post, remove } from "../client/api.js";
import { button } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { h, say } from "../dom/elements.js";
import { freeSlots } from "../kit/rules.js";
import { t, tn } from "../language.js";
import { leave } from "../lobby/seating.js";
import { watchersText } from "../presence.js";
import { sound, soundSwitch } from "../sounds.js";
import { gameTitle, goalText, namesOf } from "../words.js";
import { AbsentPlayers } from "./absent-players.js";
import { Hands } from "./hands.js";
import { Hints } from "./hints.js";
import { Narrator } from "./narrator.js";
import { PauseCover } from "./pause-cover.js";
import { mayRemove, openRemoval } from "./removing.js";
import { ScoreSheet } from "./score-sheet.js";
import { TableView } from "./table-view.js";

/** The idle clock is shown only when it is about to matter. */
const WARNING_SECONDS = 30;

export class LiveTable {
  #status = h("p.status");
  #sheet = new ScoreSheet();
  #call = button(t("Ligretto!"), () => this.hands.make({ type: "call" }), ".call", {
    "aria-keyshortcuts": "L",
  });
  #abort = button(t("End round"), () => this.#vote(), ".quiet", { title: t("End this round now") });
  #pause = button(t("Pause"), () => post(`/games/${this.live.game.id}/pause`), ".quiet");
  #narrator = new Narrator();
  #absent = new AbsentPlayers();
  #heading = h("h1.unseen");
  /** The round that I am playing in just now, if any. @type {number | undefined} */
  #playingIn;
  #leave = button(t("Leave"), () => leave(this.live.game, this.live.presence), ".quiet");
  #remove = button(t("Remove a player"), () => openRemoval(this.live.game), ".quiet.report");
  #chat = button(
    t("Chat"),
    () => this.#showChat(this.#chat.ariaExpanded === "false"),
    ".quiet.chat-button",
    {
      "aria-expanded": "false",
    },
  );

  /** @param {import("../client/live-game.js").LiveGame} live @param {import("../lobby/chat.js").Chat} chat */
  constructor(live, chat) {
    this.live = live;
    this.chat = chat;
    const controls = h("div");
    const side = h("aside", { "aria-label": t("Chat") }, chat.element);
    this.cover = new PauseCover(live);
    this.view = new TableView(controls, side, this.cover.element, this.#sheet.element);
    this.hands = new Hands(live, this.view, this.#narrator);
    this.hints = new Hints(this.view);
    const switches = [soundSwitch.element, this.hints.switch.element];
    controls.append(this.#status, this.#chat, ...switches, this.#leave, this.#abort);
    controls.append(this.#pause, this.#call);
    this.view.felt.prepend(this.hints.words);
    this.element = this.view.element;
    this.element.prepend(this.#heading);
    this.element.append(this.#narrator.element, this.#narrator.news);
    chat.extra.append(this.#remove);
    chat.onMessage = () =>
      this.#chat.classList.toggle("unread", this.#chat.ariaExpanded === "false");
    setInterval(() => this.#showStatus(), 500);
  }

  /** @param {GameEvent} [event] */
  update(event) {
    const { game, table } = this.live;
    const seated = game.you !== null && !game.seats[game.you].left;
    say(this.#heading, gameTitle(game));
    if (event) this.#react(event);
    this.view.show(game, table, seated, this.live.presence);
    this.hands.update();
    this.hints.update(game, this.hands.position);
    this.#showStatus();
    this.#showButtons(seated);
    this.#sheet.update(game, table);
    this.#absent.update(game, this.live.presence);
    const place = table.result ? this.#sheet.extra : this.view.felt;
    if (this.#absent.element.parentNode !== place) place.prepend(this.#absent.element);
    this.#turnToMyCards(event);
  }

  /** At the deal, on coming back to the page, and after a pause. @param {GameEvent} [event] */
  #turnToMyCards(event) {
    const { position } = this.hands;
    const isNew = position && position.table.number !== this.#playingIn;
    this.#playingIn = position?.table.number;
    if (!isNew) return;
    if (!document.activeElement?.closest("input, dialog"))
      this.view.near?.element.focus({ preventScroll: true });
    if (event?.type !== "pause_ended") this.#narrator.begin(position);
  }

  /** @param {GameEvent} event */
  #react(event) {
    this.#narrator.hear(event, this.live.game, this.hands.position);
    if (event.type === "move" && event.move.type === "play")
      sound(event.seat === this.live.game.you ? "mine" : "theirs");
    if (event.type === "round_ended" && event.result.reason === "called") sound("call");
    if (event.type === "round_started") sound("deal");
    // On a phone the chat lies over the table and the score sheet.
    if (["round_started", "round_ended", "game_ended"].includes(event.type)) this.#showChat(false);
  }

  /** A player's buttons keep their places, so that none comes under a finger aimed at another. @param {boolean} seated */
  #showButtons(seated) {
    const { game, table } = this.live;
    const cards = this.hands.position?.cards;
    const votes = this.#voters.filter(({ seat }) => table.abort_votes.includes(seat)).length;
    this.#abort.ariaPressed = String(table.abort_votes.includes(game.you ?? -1));
    this.#abort.classList.toggle("unread", game.status === "playing" && votes > 0);
    this.#remove.hidden = !mayRemove(game);
    this.#abort.hidden = this.#leave.hidden = !seated;
    this.#call.hidden = !seated || game.rules.auto_call;
    this.#pause.hidden = !seated || !game.pauses;
    this.#pause.toggleAttribute("disabled", !cards);
    this.#abort.toggleAttribute("disabled", game.status !== "playing");
    this.#call.toggleAttribute("disabled", cards?.stack_count !== 0);
    this.#leave.toggleAttribute("disabled", game.status !== "playing" && game.status !== "scoring");
  }

  get #voters() {
    return this.live.game.seats.filter((seat) => !seat.bot && !seat.left);
  }

  #showStatus() {
    say(this.#status, this.#advice());
    this.#narrator.watchClock(this.live.game.clock, this.live.secondsLeft, WARNING_SECONDS);
    this.cover.update();
  }

  #advice() {
    const { game, table, secondsLeft } = this.live;
    const cards = this.hands.position?.cards;
    const asking = this.#voters.filter(
      ({ seat }) => seat !== game.you && table.abort_votes.includes(seat),
    );
    if (secondsLeft !== null && game.clock?.type === "confirm")
      return t("Next round in {count} s", { count: secondsLeft });
    if (cards && cards.owes_turn_over !== null) return t("Tap the finished pile to turn it over");
    if (secondsLeft !== null && secondsLeft <= WARNING_SECONDS)
      return t("Round ends in {count} s unless a card is played", { count: secondsLeft });
    if (cards?.stack_count === 0) return t("Your stack is empty. Call it!");
    if (asking.length && game.status === "playing")
      return tn("{names} asks to end the round", "{names} ask to end the round", asking.length, {
        names: namesOf(asking),
      });
    if (game.status === "playing" && table.abort_votes.includes(game.you ?? -1))
      return t("The round ends once everyone agrees");
    if (cards && !cards.stack_top && game.rules.manual_reveal)
      return t("Tap your stack to reveal its next card");
    if (cards?.stack_top && freeSlots(cards).length)
      return t("Fill the gap in your row from your stack");
    const { number } = table;
    const round =
      game.you === null
        ? t("Watching round {number}", { number })
        : t("Round {number}", { number });
    const facts = [round, watchersText(this.live.presence), goalText(game.rules)];
    return facts.filter(Boolean).join(" · ");
  }

  #vote() {
    const path = `/games/${this.live.game.id}/rounds/${this.live.table.number}/abort-vote`;
    if (this.#abort.ariaPressed === "true") return remove(path);
    if (this.#voters.length > 1) return post(path);
    return askFirst(t("End this round now, and score it as it stands?"), t("End the round"), () =>
      post(path),
    );
  }

  /** @param {boolean} isShown */
  #showChat(isShown) {
    this.#chat.ariaExpanded = String(this.element.classList.toggle("chatting", isShown));
    if (isShown) {
      this.#chat.classList.remove("unread");
      this.chat.showLatest();
    }
  }
}
