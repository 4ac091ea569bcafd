/** The form for a new game. */

import { post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { HIGHEST_GOALS, isSwitch, OPTIONS, PRESETS } from "../options.js";
import { labelled, numberField, presets, tick } from "./fields.js";

/** @type {Record<string, number>} */
const USUAL_TARGETS = { round_wins: 3, rounds: 5 };

/** @param {string} [guestName] */
export function openNewGame(guestName) {
  const preset = presets();
  const goal = select("goal", [
    ["points", "Points"],
    ["round_wins", "Round wins"],
    ["rounds", "Rounds"],
  ]);
  const shown = OPTIONS.filter(({ name }) => name === "shuffle_on_pickup");
  const folded = OPTIONS.filter((option) => !shown.includes(option));
  const element = form(
    (fields) => create(fields, guestName),
    labelled(
      "Name of the game",
      h("input", { name: "name", maxlength: 100, placeholder: "Optional" }),
    ),
    labelled("Rules", preset),
    h(
      "div.pair",
      {},
      labelled("Goal", goal),
      labelled("How many", numberField("target", 1, HIGHEST_GOALS.points)),
    ),
    tick("private", "Private: only those with the link can see it"),
    tick("rated", "Rated, if two or more registered players play in public"),
    shown.map(control),
    h("p.hint", {}, "Turn this on for two players, or most rounds get stuck."),
    h(
      "details",
      {},
      h("summary", {}, "More options"),
      folded.filter(isSwitch).map(control),
      h("div.pair", {}, folded.filter((option) => !isSwitch(option)).map(control)),
    ),
    h("button.primary", {}, "Create"),
  );

  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (element.elements.namedItem(name));
  const showGoal = () => {
    const value = USUAL_TARGETS[goal.value] ?? PRESETS[preset.value].goal.points;
    Object.assign(field("target"), { value, max: HIGHEST_GOALS[goal.value] });
  };
  /** What was set by hand stays as it is. @type {Set<string>} */
  const chosen = new Set();
  element.addEventListener("input", ({ target }) =>
    chosen.add(/** @type {HTMLInputElement} */ (target).name),
  );
  const showPreset = () => {
    if (!chosen.has("goal") && !chosen.has("target")) showGoal();
    for (const option of OPTIONS.filter(({ name }) => !chosen.has(name))) {
      const value = PRESETS[preset.value][option.name];
      if (isSwitch(option)) field(option.name).checked = Boolean(value);
      else field(option.name).value = String(value ?? "");
    }
  };
  goal.addEventListener("change", showGoal);
  preset.addEventListener("change", showPreset);
  showPreset();
  field("rated").checked = true;
  openDialog("Create a game", element);
}

/** @param {import("../options.js").Option} option */
function control(option) {
  const { name, words, choices, bounds } = option;
  if (isSwitch(option)) return tick(name, words.label);
  if (bounds && !words.offered.length) return labelled(words.label, numberField(name, ...bounds));
  const offered = bounds
    ? words.offered.map(([value, text]) => [value ?? "", text])
    : choices.map((value) => [Number(value), Number(value)]);
  return labelled(words.label, select(name, offered));
}

/** @param {Record<string, string>} fields @param {string} [guestName] */
async function create(fields, guestName) {
  await ensurePlayer(guestName);
  const number = (/** @type {string} */ text) => (text === "" ? null : Number(text));
  const rules = Object.fromEntries([
    ["goal", { [fields.goal]: Number(fields.target) }],
    ...OPTIONS.map((option) => [
      option.name,
      isSwitch(option) ? option.name in fields : number(fields[option.name]),
    ]),
  ]);
  const visibility = fields.private ? "private" : "public";
  const { id } = await post("/games", {
    name: fields.name,
    preset: fields.preset,
    visibility,
    rated: "rated" in fields,
    rules,
  });
  location.assign(`/games/${id}`);
}
