/** The archive's form. The page's address holds its values. */

import { get } from "../client/api.js";
import { session } from "../client/session.js";
import { select } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { labelled } from "../lobby/fields.js";
import { PRESETS } from "../options.js";
import { capitalised } from "../words.js";

const TYPING_MS = 250;

export class Filters {
  #names = h("datalist", { id: "names" });
  #timer = 0;

  /** @param {() => void} onChange @param {boolean} [isOfAClub] Then there is no choice of whose games. */
  constructor(onChange, isOfAClub = false) {
    this.isOfAClub = isOfAClub;
    const input = (/** @type {string} */ name, type = "search", more = {}) =>
      h("input", { name, type, maxlength: 100, ...more });
    const whose = [
      ["", "Mine"],
      ["all", "Everyone’s"],
    ];
    const results = [
      ["", "Any"],
      ["won", "Won"],
      ["lost", "Lost"],
    ];
    const presets = Object.keys(PRESETS).map((name) => [name, capitalised(name)]);
    this.element = /** @type {HTMLFormElement} */ (
      h(
        "form.filters",
        { role: "search", submit: (/** @type {Event} */ event) => event.preventDefault() },
        session.user && !isOfAClub && labelled("Games", select("whose", whose)),
        labelled("Player", input("player", "search", { list: "names", autocomplete: "off" })),
        labelled("Result", select("result", results)),
        labelled("Rules", select("preset", [["", "Any"], ...presets])),
        labelled("From", input("from", "date", { max: "9998-12-31" })),
        labelled("To", input("to", "date", { max: "9998-12-31" })),
        labelled("Name of the game", input("named")),
        this.#names,
      )
    );
    for (const [name, value] of new URLSearchParams(location.search)) {
      const control = this.element.elements.namedItem(name);
      if (control && "value" in control) control.value = value;
    }
    this.#fit();
    this.element.oninput = ({ target }) => {
      this.#fit();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#keepInAddress();
        if (target === this.element.player) this.#offerNames();
        onChange();
      }, TYPING_MS);
    };
  }

  get #values() {
    const given = [...new FormData(this.element)].map(([name, text]) => [name, `${text}`.trim()]);
    return Object.fromEntries(given.filter(([, text]) => text));
  }

  get isMine() {
    return this.element.whose?.value === "";
  }

  /** Whose results and tables are meant. @returns {string | undefined} */
  get subject() {
    return this.isMine ? session.user?.username : this.#values.player;
  }

  /** Days are the reader's own. */
  get dates() {
    /** @param {string} day @param {number} later */
    const midnight = (day, later) => {
      const date = new Date(`${day}T00:00`);
      date.setDate(date.getDate() + later);
      return date.toJSON();
    };
    const { from, to } = this.#values;
    return { ...(from && { since: midnight(from, 0) }), ...(to && { before: midnight(to, 1) }) };
  }

  /** @returns {Record<string, string | string[]>} */
  get query() {
    const { player, preset, result, named } = this.#values;
    return {
      status: "finished",
      ...this.dates,
      ...(player && { player }),
      ...(preset && { preset }),
      ...(named && { name: named }),
      ...(result && { [result === "won" ? "winner" : "loser"]: this.subject }),
    };
  }

  #fit() {
    const { player, result, named } = this.element;
    player.previousSibling.textContent = this.isMine ? "Opponent" : "Player";
    result.disabled = !this.subject;
    named.disabled = !this.isMine && !this.isOfAClub;
    named.parentElement.hidden = named.disabled;
  }

  #keepInAddress() {
    const query = String(new URLSearchParams(this.#values));
    history.replaceState(null, "", query ? `?${query}` : location.pathname);
  }

  async #offerNames() {
    const search = this.#values.player;
    /** @type {NamePage | null} */
    const page = search && (await get("/users", { search, limit: 8 }).catch(() => null));
    if (search !== this.#values.player) return;
    fill(this.#names, page?.results.map(({ username }) => h("option", { value: username })) ?? []);
  }
}
