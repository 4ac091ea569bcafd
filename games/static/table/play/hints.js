/** Showing the coach's advice: always in the guided round, and against bots after a pause. */

import { h, say } from "../dom/elements.js";
import { t } from "../language.js";
import { isGuided } from "../lobby/against-bots.js";
import { toggle } from "../toggle.js";
import { sentences } from "../words.js";
import { advise } from "./coach.js";

const PAUSE_MS = 2500;
const NO_TURNS = t("There are no turns: everyone plays at once, as fast as they can.");

export class Hints {
  words = h("p.guide", { role: "status", hidden: true });
  switch = toggle("hints", t("Hints"));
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
    const guides = isGuided(game);
    this.switch.element.hidden = !isAllowed || guides;
    const advice = isAllowed && position ? advise(position) : undefined;
    const about = JSON.stringify([advice, position?.cards]);
    if (about === this.#about) return;
    this.#about = about;

    clearTimeout(this.#timer);
    this.view.hint(guides ? (advice?.place ?? null) : null);
    this.words.hidden = !guides || !advice;
    const opening = position?.cards.played === 0 ? NO_TURNS : "";
    say(this.words, advice ? sentences(opening, advice.words) : "");
    if (advice && !guides)
      this.#timer = setTimeout(() => this.switch.isOn && this.view.hint(advice.place), PAUSE_MS);
  }
}
