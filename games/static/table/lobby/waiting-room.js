/** A game before its first deal. */

import { nameTag } from "../cards.js";
import { post, remove } from "../client/api.js";
import { button, form, h, refresh } from "../dom.js";
import { linkTo, share } from "../links.js";
import { gameTitle, rulesText } from "../words.js";
import { botLevels, nameField } from "./fields.js";
import { join, leave, start } from "./seating.js";

export class WaitingRoom {
  #title = h("h1");
  #seats = h("ul.seats");
  #controls = h("div");
  #advice = h("p.hint");

  /** @param {import("../client/live-game.js").LiveGame} live @param {import("./chat.js").Chat} chat */
  constructor(live, chat) {
    this.live = live;
    const link = linkTo(live.game);
    this.element = h(
      "div.panels.waiting",
      {},
      h(
        "section.panel",
        {},
        this.#title,
        h("p.hint", {}, rulesText(live.game.rules).join(" · ")),
        h(
          "p.buttons",
          {},
          h("input", { value: link, readonly: true, "aria-label": "Link to share" }),
          button("Copy link", () => share(link)),
        ),
        this.#seats,
        this.#controls,
        this.#advice,
      ),
      h("section.panel", {}, h("h2", {}, "Chat"), chat.element),
    );
  }

  update() {
    const { game } = this.live;
    const isHost = game.you !== null && game.you === game.host;
    this.#title.textContent = gameTitle(game);
    this.#advice.textContent = advice(game, isHost);
    refresh(this.#seats, [game.seats, game.host, game.you], () =>
      game.seats.map((seat) =>
        h(
          "li",
          {},
          nameTag(seat),
          h(
            "span.hint",
            {},
            seat.seat === game.host && "(host) ",
            seat.seat === game.you && "(you)",
          ),
          isHost &&
            seat.seat !== game.you &&
            button("Remove", () => remove(`/games/${game.id}/seats/${seat.seat}`), ".quiet", {
              "aria-label": `Remove ${seat.username}`,
            }),
        ),
      ),
    );
    refresh(this.#controls, [game.status, game.you === null, isHost], () => controls(game, isHost));
  }
}

/** @param {Game} game @param {boolean} isHost */
function controls(game, isHost) {
  if (game.status !== "lobby") return h("a.button", { href: "/" }, "Back to the lobby");
  if (game.you === null) {
    return form(({ guest }) => join(game, guest), nameField(), h("button.primary", {}, "Join"));
  }
  const levels = botLevels();
  levels.ariaLabel = "Level of the bot";
  return h(
    "p.buttons",
    {},
    isHost && [
      button("Start", () => start(game), ".primary"),
      levels,
      button("Add a bot", () => post(`/games/${game.id}/bots`, { level: levels.value })),
    ],
    button("Leave", () => leave(game), ".quiet"),
  );
}

/** @param {Game} game @param {boolean} isHost */
function advice({ status, seats, rules, you }, isHost) {
  if (status !== "lobby") return "This game was cancelled.";
  if (!isHost) return you === null ? "" : "Waiting for the host to start.";
  if (seats.length < 2) return "Share the link, or add a bot.";
  const getsStuck = seats.length === 2 && rules.hand_step === 3 && !rules.shuffle_on_pickup;
  return getsStuck
    ? "With two players and no shuffling, most rounds get stuck. A third player helps."
    : "";
}
