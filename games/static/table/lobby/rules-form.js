/** The controls for a game's rules: the few that matter, and the rest folded away. */

import { select } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { HIGHEST_GOALS, isSwitch, OPTIONS, PRESETS } from "../options.js";
import { labelled, numberField, presets, tick } from "./fields.js";

/** @type {Record<string, number>} */
const USUAL_TARGETS = { round_wins: 3, rounds: 5 };

/** @param {{preset: string, rules: Rules}} [present] @param {HTMLElement[]} [shown] @param {HTMLElement[]} [folded] Further controls. */
export function rulesControls(present, shown = [], folded = []) {
  const preset = presets();
  const goal = select("goal", [
    ["points", "Points"],
    ["round_wins", "Round wins"],
    ["rounds", "Rounds"],
  ]);
  const element = /** @type {HTMLFieldSetElement} */ (
    h(
      "fieldset",
      {},
      labelled("Rules", preset),
      h(
        "div.pair",
        {},
        labelled("Goal", goal),
        labelled("How many", numberField("target", 1, HIGHEST_GOALS.points)),
      ),
      shown,
      h(
        "details",
        {},
        h("summary", {}, "More options"),
        folded,
        OPTIONS.filter(isSwitch).map((option) => control(option)),
        h(
          "div.pair",
          {},
          OPTIONS.filter((option) => !isSwitch(option)).map((option) =>
            control(option, present?.rules),
          ),
        ),
      ),
    )
  );

  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (element.elements.namedItem(name));
  /** @param {number} [target] */
  const showGoal = (target) => {
    const value = target ?? USUAL_TARGETS[goal.value] ?? PRESETS[preset.value].goal.points;
    Object.assign(field("target"), { value, max: HIGHEST_GOALS[goal.value] });
  };
  /** What was set by hand stays as it is. @type {Set<string>} */
  const chosen = new Set();
  element.addEventListener("input", ({ target }) =>
    chosen.add(/** @type {HTMLInputElement} */ (target).name),
  );
  /** @param {Rules} rules */
  const show = (rules) => {
    if (!chosen.has("goal") && !chosen.has("target")) {
      const [[kind, target]] = Object.entries(rules.goal);
      goal.value = kind;
      showGoal(target);
    }
    for (const option of OPTIONS.filter(({ name }) => !chosen.has(name))) {
      const value = rules[option.name];
      if (isSwitch(option)) field(option.name).checked = Boolean(value);
      else field(option.name).value = String(value ?? "");
    }
  };
  goal.addEventListener("change", () => showGoal());
  preset.addEventListener("change", () => show(PRESETS[preset.value]));
  if (present) preset.value = present.preset;
  show(present?.rules ?? PRESETS[preset.value]);
  return element;
}

/** @param {import("../options.js").Option} option @param {Rules} [present] */
function control(option, present) {
  const { name, words, choices, bounds } = option;
  if (isSwitch(option)) return tick(name, words.label);
  if (bounds && !words.offered.length) return labelled(words.label, numberField(name, ...bounds));
  const offered = bounds
    ? words.offered.map(([value, text]) => [value ?? "", text])
    : choices.map((value) => [Number(value), Number(value)]);
  // A game that was made through the API may have a value that the form does not offer.
  const own = Number(present?.[name]);
  if (own && !offered.some(([value]) => value === own)) offered.push([own, own]);
  return labelled(words.label, select(name, offered));
}

/** @param {Record<string, string>} fields */
export function rulesChosen(fields) {
  const number = (/** @type {string} */ text) => (text === "" ? null : Number(text));
  const rules = Object.fromEntries([
    ["goal", { [fields.goal]: Number(fields.target) }],
    ...OPTIONS.map((option) => [
      option.name,
      isSwitch(option) ? option.name in fields : number(fields[option.name]),
    ]),
  ]);
  return { preset: fields.preset, rules };
}
