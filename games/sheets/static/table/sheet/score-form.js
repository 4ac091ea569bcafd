/** The form for one round: two numbers for each player. What is typed survives what others enter. */

import { form } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { h, say } from "../dom/elements.js";
import { t } from "../language.js";
import { CARDS, STACK_SIZES } from "../options.js";
import { sentences, signed } from "../words.js";
import { doubtAbout, readScore } from "./checks.js";
import { playerName } from "./totals.js";
import { pointsOf } from "./unsent.js";

/** The doubts that have been answered on this page, each a player's number and a kind. @type {Set<string>} */
const confirmed = new Set();

class Row {
  #points = h("output", { "aria-live": "off" });
  /** The two numbers as the sheet has them. */
  #known = ["", ""];

  /** @param {SheetPlayer} player */
  constructor(player) {
    this.player = player.player;
    const name = playerName(player);
    this.name = name;
    this.fields = [
      // A 4 is far likelier than 40, and a 2 than 20. Either can be typed on coming back to the field.
      digitsField(t("{name}: cards in the centre", { name }), CARDS.in_a_deck - 1),
      digitsField(t("{name}: cards left in the stack", { name }), STACK_SIZES.most - 1),
    ];
    const input = () => this.#showPoints();
    this.element = h(
      "div.score-row",
      { input },
      h("bdi.entrant", {}, name),
      this.fields,
      this.#points,
    );
  }

  get typed() {
    return this.fields.map(({ value }) => value.trim().replace(/^0+(?=\d)/, ""));
  }

  get isChanged() {
    return this.typed.join() !== this.#known.join();
  }

  /** @param {NewScore} [score] */
  show(score) {
    const keepsTyping = this.isChanged;
    this.#known = score ? [String(score.played), String(score.stack_left)] : ["", ""];
    for (const [index, field] of this.fields.entries())
      if (!keepsTyping && field.value !== this.#known[index]) field.value = this.#known[index];
    this.#showPoints();
  }

  #showPoints() {
    const [played, stack_left] = this.typed.map(Number);
    const points = pointsOf({ played, stack_left });
    say(this.#points, this.typed.join("") && Number.isInteger(points) ? signed(points) : "");
    this.element.classList.toggle("entered", !this.isChanged && this.#known[0] !== "");
  }
}

/** A field that sends `done` once no further digit is likely, unless it is being corrected. @param {string} label @param {number} likeliestMost */
function digitsField(label, likeliestMost) {
  let isCorrection = false;
  const done = () => field.dispatchEvent(new Event("done", { bubbles: true }));
  const field = /** @type {HTMLInputElement} */ (
    h("input", {
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      "aria-label": label,
      focus() {
        isCorrection = field.value !== "";
        field.select();
      },
      input() {
        const { value } = field;
        const mayGoOn = /^[1-9]$/.test(value) && 10 * Number(value) <= likeliestMost;
        if (/^\d+$/.test(value) && !mayGoOn && !isCorrection) done();
      },
      keydown(/** @type {KeyboardEvent} */ event) {
        if (event.key !== "Enter") return;
        event.preventDefault();
        done();
      },
    })
  );
  return field;
}

export class ScoreForm {
  /** @type {NewScore[]} */
  #scores = [];
  #saveButton = h("button.primary", {}, t("Save"));

  /** @param {number} round @param {SheetPlayer[]} players @param {(round: number, scores: NewScore[]) => void} save */
  constructor(round, players, save) {
    this.round = round;
    this.rows = players.map((player) => new Row(player));
    this.element = form(
      async () => this.#check((scores) => save(round, scores)),
      h(
        "div.score-row.hint",
        { "aria-hidden": "true" },
        ["", t("In the centre"), t("Left in the stack"), t("Points")].map((it) =>
          h("span", {}, it),
        ),
      ),
      this.rows.map(({ element }) => element),
      this.#saveButton,
    );
    this.element.addEventListener("done", ({ target }) => {
      const fields = this.rows.flatMap((row) => row.fields);
      const later = fields.slice(1 + fields.indexOf(/** @type {HTMLInputElement} */ (target)));
      (later.find(({ value }) => !value) ?? this.#saveButton).focus();
    });
  }

  get isChanged() {
    return this.rows.some((row) => row.isChanged);
  }

  /** @param {NewScore[]} scores All that the round has so far. */
  show(scores) {
    this.#scores = scores;
    for (const row of this.rows) row.show(scores.find(({ player }) => player === row.player));
  }

  /** Only changed rows are saved, so that nothing from another phone is overwritten. @param {(scores: NewScore[]) => void} save */
  #check(save) {
    const rows = this.rows.filter((row) => row.isChanged);
    if (!rows.length) {
      if (this.rows.some(({ typed }) => typed[0])) return;
      throw new Error(t("Type the numbers first."));
    }
    const scores = rows.map(({ player, name, typed }) => ({ player, ...readScore(name, typed) }));
    const kept = this.#scores.filter(({ player }) => rows.every((row) => row.player !== player));
    const doubts = scores.flatMap((score, index) => {
      const doubt = doubtAbout(rows[index].name, score, [...kept, ...scores.slice(0, index)]);
      const about = `${score.player} ${doubt?.kind}`;
      return doubt && !(doubt.kind && confirmed.has(about)) ? [{ ...doubt, about }] : [];
    });
    if (!doubts.length) return save(scores);
    const agree = () => {
      for (const { about } of doubts) confirmed.add(about);
      save(scores);
    };
    const question = sentences(...doubts.map(({ words }) => words), t("Is that right?"));
    askFirst(question, t("Yes, save it"), agree, t("No, correct it"));
  }
}
