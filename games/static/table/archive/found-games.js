/** A list of games that grows by a page at a time. */

import { get } from "../client/api.js";
import { button } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { gameList } from "../lobby/game-list.js";

const PAGE = 20;

export class FoundGames {
  #list = h("div");
  #status = h("p.hint", { role: "status" });
  element = h("div.found", {}, this.#status, this.#list);
  #asked = 0;

  /** @param {(game: GameSummary) => HTMLElement | false} [control] What stands beside each game. */
  constructor(control) {
    this.control = control;
  }

  /** @param {string} path @param {Record<string, string | string[]>} query @param {GameSummary[]} [earlier] */
  async show(path, query, earlier = []) {
    const ticket = ++this.#asked;
    try {
      /** @type {GamePage} */
      const { results, next } = await get(path, { ...query, limit: PAGE });
      if (ticket !== this.#asked) return;
      const games = [...earlier, ...results];
      const onward = next && new URL(next, location.href).searchParams.get("cursor");
      const more = () => this.show(path, { ...query, cursor: onward ?? "" }, games);
      fill(
        this.#list,
        gameList(games, "", undefined, this.control),
        onward && button("Show more", more, ".quiet"),
      );
      this.#status.textContent = games.length ? "" : "No game matches.";
      if (earlier.length) this.#list.querySelectorAll("a")[earlier.length]?.focus();
    } catch (error) {
      if (ticket !== this.#asked) return;
      if (!earlier.length) fill(this.#list);
      this.#status.textContent = /** @type {Error} */ (error).message;
    }
  }
}
