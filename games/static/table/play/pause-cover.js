/** What is shown in place of the cards during a pause. */

import { remove } from "../client/api.js";
import { GET_READY_SECONDS } from "../countdown.js";
import { button } from "../dom/controls.js";
import { h, say } from "../dom/elements.js";
import { t } from "../language.js";
import { nameOf } from "../words.js";

export class PauseCover {
  #title = h("h2");
  #left = h("p.hint");
  #resume = button(t("Resume"), () => remove(`/games/${this.live.game.id}/pause`), ".primary");
  element = h(
    "div.cover",
    { hidden: true, tabindex: -1, role: "group", "aria-label": t("Paused") },
    h("section.panel", {}, this.#title, this.#left, this.#resume),
  );

  /** @param {import("../client/live-game.js").LiveGame} live */
  constructor(live) {
    this.live = live;
  }

  update() {
    const { game, secondsPaused: left } = this.live;
    const appears = game.pause && this.element.hidden;
    this.element.hidden = !game.pause;
    if (!game.pause) return;
    const isEnding = left !== null && left <= GET_READY_SECONDS;
    const time = left && `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    this.element.classList.toggle("ending", isEnding);
    say(this.#title, t("{name} paused the round", { name: nameOf(game.seats[game.pause.seat]) }));
    say(
      this.#left,
      time ? t("Any player can resume. It goes on by itself in {time}.", { time }) : "",
    );
    this.#resume.hidden = game.you === null || game.seats[game.you].left;
    if (appears && !document.activeElement?.closest("input, dialog")) this.element.focus();
  }
}
