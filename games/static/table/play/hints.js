/** Showing the coach's advice: always in the guided round, and against bots after a pause. */

import { h } from "../dom/elements.js";
import { toggle } from "../toggle.js";
import { advise } from "./coach.js";

const PAUSE_MS = 2500;

export class Hints {
  isGuided = new URLSearchParams(location.search).has("guide");
  words = h("p.guide", { role: "status", hidden: true });
  switch = toggle("hints", "Hints");
  #about = "";
  #timer = 0;

  /** @param {import("./table-view.js").TableView} view */
  constructor(view) {
    this.view = view;
    this.switch.element.addEventListener("click", () => this.view.hint(null));
  }

  /** @param {Game} game @param {import("./gestures.js").Position} [position] */
  update(game, position) {
    // No person's game is at stake, and so no rating is.
    const isAllowed =
      game.you !== null && game.seats.every(({ seat, bot }) => bot || seat === game.you);
    this.switch.element.hidden = !isAllowed || this.isGuided;
    const advice = isAllowed && position ? advise(position) : undefined;
    const about = JSON.stringify([advice, position?.cards]);
    if (about === this.#about) return;
    this.#about = about;

    clearTimeout(this.#timer);
    this.view.hint(this.isGuided ? (advice?.place ?? null) : null);
    this.words.hidden = !this.isGuided || !advice;
    this.words.textContent = advice?.words ?? "";
    if (advice && !this.isGuided)
      this.#timer = setTimeout(() => this.switch.isOn && this.view.hint(advice.place), PAUSE_MS);
  }
}
