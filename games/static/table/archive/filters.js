/** The archive's form. The page's address holds its values. */

import { session } from "../client/session.js";
import { showAddress } from "../client/storage.js";
import { button, select } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { labelled } from "../lobby/fields.js";
import { PRESETS } from "../options.js";
import { presetName } from "../words.js";
import { playersLike } from "./finding-a-player.js";

const TYPING_MS = 250;
const MOST_OFFERED = 8;

export class Filters {
  #names = h("p.buttons.names");
  #timer = 0;
  /** Whom the text in the player's field stands for. @type {string | undefined} */
  #player;

  /** @param {() => void} onChange @param {string} [clubsGames] Their path. Then there is no choice of whose games. */
  constructor(onChange, clubsGames) {
    this.onChange = onChange;
    this.clubsGames = clubsGames;
    const input = (/** @type {string} */ name, type = "search", more = {}) =>
      h("input", { name, type, maxlength: 100, ...more });
    const whose = [
      ["", t("Mine")],
      ["all", t("Everyone’s")],
    ];
    const results = [
      ["", t("Any")],
      ["won", t("Won")],
      ["lost", t("Lost")],
    ];
    const presets = Object.keys(PRESETS).map((name) => [name, presetName(name)]);
    this.element = /** @type {HTMLFormElement} */ (
      h(
        "form.filters",
        { role: "search", submit: (/** @type {Event} */ event) => event.preventDefault() },
        session.user && !clubsGames && labelled(t("Games"), select("whose", whose)),
        labelled(t("Player"), input("player", "search", { autocomplete: "off" })),
        labelled(t("Result"), select("result", results)),
        labelled(t("Rules"), select("preset", [["", t("Any")], ...presets])),
        labelled(t("From"), input("from", "date", { max: "9998-12-31" })),
        labelled(t("To"), input("to", "date", { max: "9998-12-31" })),
        labelled(t("Name of the game"), input("named")),
        this.#names,
      )
    );
    for (const [name, value] of new URLSearchParams(location.search)) {
      const control = this.element.elements.namedItem(name);
      if (control && "value" in control) control.value = value;
    }
    this.#fit();
    this.element.oninput = () => {
      this.#fit();
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#keepInAddress();
        this.apply();
      }, TYPING_MS);
    };
  }

  /** Works out which player is meant, offers the others who might be, and searches. */
  async apply() {
    const typed = this.#values.player;
    const names = typed ? await playersLike(typed, this.path).catch(() => []) : [];
    if (typed !== this.#values.player) return;
    this.#player = names[0] ?? typed;
    /** @param {string} name */
    const choose = (name) => {
      this.element.player.value = name;
      this.element.dispatchEvent(new Event("input"));
    };
    const offered = names.filter((name) => name !== typed).slice(0, MOST_OFFERED);
    fill(
      this.#names,
      offered.map((name, index) => button(name, () => choose(name), index ? "" : ".primary")),
    );
    this.onChange();
  }

  get path() {
    return this.clubsGames ?? (this.isMine ? "/me/games" : "/games");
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
    return this.isMine ? session.user?.username : (this.#player ?? this.#values.player);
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
    const [player, { preset, result, named }] = [this.#player, this.#values];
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
    player.previousSibling.textContent = this.isMine ? t("Opponent") : t("Player");
    result.disabled = !this.subject;
    named.disabled = !this.isMine && !this.clubsGames;
    named.parentElement.hidden = named.disabled;
  }

  #keepInAddress() {
    const query = String(new URLSearchParams(this.#values));
    showAddress(query ? `?${query}` : location.pathname);
  }
}
