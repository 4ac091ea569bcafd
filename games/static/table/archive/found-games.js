/** A list of games that grows by a page at a time. */

import { get } from "../client/api.js";
import { keepInHistory } from "../client/storage.js";
import { button } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { gameList } from "../lobby/game-list.js";

const PAGE = 20;

export class FoundGames {
  #list = h("div");
  #status = h("p.hint", { role: "status" });
  element = h("div.found", {}, this.#status, this.#list);
  #asked = 0;
  /** @type {{count: number, scrollY: number} | undefined} */
  #placeToReturnTo = history.state?.place;

  /** @param {(game: GameSummary) => HTMLElement | false} [control] What stands beside each game. */
  constructor(control) {
    this.control = control;
    // Leaving for a game notes how far the list had got, for the Back button.
    this.#list.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && target.closest("a"))) return;
      const place = { count: this.#list.querySelectorAll("a").length, scrollY };
      keepInHistory({ place });
    });
  }

  /** @param {string} path @param {Record<string, string | string[]>} query @param {GameSummary[]} [earlier] */
  async show(path, query, earlier = []) {
    const [ticket, place] = [++this.#asked, this.#placeToReturnTo];
    const limit = Math.min(1000, Math.max(PAGE, place?.count ?? 0));
    try {
      /** @type {GamePage} */
      const { results, next } = await get(path, { ...query, limit });
      if (ticket !== this.#asked) return;
      const games = [...earlier, ...results];
      const onward = next && new URL(next, location.href).searchParams.get("cursor");
      const more = () => this.show(path, { ...query, cursor: onward ?? "" }, games);
      fill(
        this.#list,
        gameList(games, undefined, this.control),
        onward && button(t("Show more"), more, ".quiet"),
      );
      this.#status.textContent = games.length ? "" : t("No game matches.");
      this.#placeToReturnTo = undefined;
      if (place) scrollTo(0, place.scrollY);
      if (earlier.length) this.#list.querySelectorAll("a")[earlier.length]?.focus();
    } catch (error) {
      if (ticket !== this.#asked) return;
      if (!earlier.length) fill(this.#list);
      this.#status.textContent = /** @type {Error} */ (error).message;
    }
  }
}
