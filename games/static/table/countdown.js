/** The seconds before a deal, or the end of a pause: over the page, and in the title of a tab that is out of sight. */

import { h } from "./dom/elements.js";
import { t } from "./language.js";
import { setTitle } from "./site.js";
import { sound } from "./sounds.js";
import { gameTitle } from "./words.js";

export const GET_READY_SECONDS = 3;

export class Countdown {
  element = h("div.countdown", { role: "timer", "aria-live": "assertive", hidden: true });
  #timer = 0;

  /** @param {import("./client/live-game.js").LiveGame} live */
  constructor(live) {
    this.live = live;
  }

  update() {
    const { secondsToDeal, secondsPaused, game } = this.live;
    const left =
      secondsToDeal ??
      (secondsPaused !== null && secondsPaused <= GET_READY_SECONDS ? secondsPaused : null);
    const text = left === null ? "" : String(Math.max(1, left));
    if (this.element.textContent !== text) {
      this.element.textContent = text;
      if (text) sound("tick");
    }
    this.element.hidden = !text;
    const soon = game.pause
      ? t("Playing in {count}", { count: text })
      : t("Dealing in {count}", { count: text });
    setTitle(text ? `${soon} · ${gameTitle(game)}` : gameTitle(game));
    clearTimeout(this.#timer);
    if (text || game.pause) this.#timer = setTimeout(() => this.update(), 100);
  }
}
