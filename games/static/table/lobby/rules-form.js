/** The controls for a game's rules: the few that matter, and the rest folded away. */

import { folded, select } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { HIGHEST_GOALS, isSwitch, OPTIONS, PRESETS } from "../options.js";
import { labelled, numberField, presets, tick } from "./fields.js";

/** @type {Record<string, number>} */
export const USUAL_TARGETS = { round_wins: 3, rounds: 5 };

export const goalKinds = () =>
  select("goal", [
    ["points", t("Points")],
    ["round_wins", t("Round wins")],
    ["rounds", t("Rounds")],
  ]);

/** @param {{preset: string, rules: Rules}} [present] @param {HTMLElement[]} [shown] @param {HTMLElement[]} [rare] Further controls. */
export function rulesControls(present, shown = [], rare = []) {
  const preset = presets();
  const goal = goalKinds();
  const element = /** @type {HTMLFieldSetElement} */ (
    h(
      "fieldset",
      {},
      labelled(t("Rules"), preset),
      h(
        "div.pair",
        {},
        labelled(t("Goal"), goal),
        labelled(t("How many"), numberField("target", 1, HIGHEST_GOALS.points)),
      ),
      shown,
      folded(
        t("More options"),
        rare,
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
  // So does what the host chose earlier, which is whatever differs from the preset.
  for (const [name, value] of Object.entries(present?.rules ?? {})) {
    const usual = PRESETS[preset.value][/** @type {keyof Rules} */ (name)];
    if (JSON.stringify(value) !== JSON.stringify(usual)) chosen.add(name);
  }
  return element;
}

/** @param {import("../options.js").Option} option @param {Rules} [present] */
function control(option, present) {
  const { name, words, choices, bounds } = option;
  const label = t(words.label);
  if (isSwitch(option)) return tick(name, label);
  if (bounds && !words.offered.length) return labelled(label, numberField(name, ...bounds));
  const offered = bounds
    ? words.offered.map(([value, text]) => [value ?? "", t(text)])
    : choices.map((value) => [Number(value), Number(value)]);
  // A game that was made through the API may have a value that the form does not offer.
  const own = Number(present?.[name]);
  if (own && !offered.some(([value]) => value === own)) offered.push([own, own]);
  return labelled(label, select(name, offered));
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
