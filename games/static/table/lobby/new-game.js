/** The form for a new game. */

import { post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { SWITCHES } from "../words.js";
import { labelled, numberField, presets, tick } from "./fields.js";

/** What the form shows for each preset. @type {Record<string, Record<string, unknown>>} */
const PRESETS = {
  tabletop: { target: 99, max_players: 12, row_size: "", hand_step: 3 },
  online: {
    target: 100,
    max_players: 6,
    row_size: 3,
    hand_step: 1,
    manual_reveal: true,
    manual_turn_over: true,
    auto_call: true,
  },
};
/** For each goal, a usual target and the highest. @type {Record<string, number[]>} */
const TARGETS = { points: [99, 1000], round_wins: [3, 25], rounds: [5, 50] };
/** Where the form starts, whatever the preset. */
const STANDARD_TABLE = { countdown_seconds: 3, level_ms: 150, pace_ms: 0 };
const NUMBERS = ["max_players", "row_size", "hand_step", "idle_seconds", "confirm_seconds"];

/** @param {string} [guestName] */
export function openNewGame(guestName) {
  const preset = presets();
  const goal = select("goal", [
    ["points", "Points"],
    ["round_wins", "Round wins"],
    ["rounds", "Rounds"],
  ]);
  const [shuffle, ...otherSwitches] = SWITCHES.map(([name, words]) => tick(name, words));
  const element = form(
    (fields) => create(fields, guestName),
    labelled(
      "Name of the game",
      h("input", { name: "name", maxlength: 100, placeholder: "Optional" }),
    ),
    labelled("Rules", preset),
    h("div.pair", {}, labelled("Goal", goal), labelled("How many", numberField("target", 1, 1000))),
    tick("private", "Private: only those with the link can see it"),
    tick("rated", "Rated, if two or more registered players play in public"),
    shuffle,
    h("p.hint", {}, "Turn this on for two players, or most rounds get stuck."),
    h(
      "details",
      {},
      h("summary", {}, "More options"),
      otherSwitches,
      tick("allow_bots", "Bot accounts may join"),
      h(
        "div.pair",
        {},
        labelled("Most players", numberField("max_players", 2, 12)),
        labelled(
          "Cards in the row",
          select("row_size", [
            ["", "To suit the players"],
            [3, 3],
            [4, 4],
            [5, 5],
          ]),
        ),
        labelled(
          "Cards a flip",
          select("hand_step", [
            [3, 3],
            [1, 1],
          ]),
        ),
        labelled("End an idle round after", seconds("idle_seconds", 120)),
        labelled("Wait for others’ OK", seconds("confirm_seconds", 60)),
        labelled("Countdown, in seconds", numberField("countdown_seconds", 0, 10)),
        labelled("Level delays up to, in ms", numberField("level_ms", 0, 300)),
        labelled("Least ms between moves", numberField("pace_ms", 0, 2000)),
      ),
    ),
    h("button.primary", {}, "Create"),
  );

  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (element.elements.namedItem(name));
  const showGoal = () => {
    const [value, max] = TARGETS[goal.value];
    Object.assign(field("target"), { value, max });
  };
  /** What was set by hand stays as it is. @type {Set<string>} */
  const chosen = new Set();
  element.addEventListener("input", ({ target }) =>
    chosen.add(/** @type {HTMLInputElement} */ (target).name),
  );
  const showPreset = () => {
    if (chosen.has("goal")) chosen.add("target");
    const options = PRESETS[preset.value];
    for (const [name, value] of Object.entries(options)) {
      if (value !== true && !chosen.has(name)) field(name).value = String(value);
    }
    for (const [name] of SWITCHES) if (!chosen.has(name)) field(name).checked = name in options;
  };
  goal.addEventListener("change", showGoal);
  preset.addEventListener("change", showPreset);
  showPreset();
  for (const [name, value] of Object.entries(STANDARD_TABLE)) field(name).value = String(value);
  field("rated").checked = field("allow_bots").checked = true;
  openDialog("Create a game", element);
}

/** @param {Record<string, string>} fields @param {string} [guestName] */
async function create(fields, guestName) {
  await ensurePlayer(guestName);
  const rules = Object.fromEntries([
    ["goal", { [fields.goal]: Number(fields.target) }],
    ...NUMBERS.map((name) => [name, Number(fields[name]) || null]),
    ...Object.keys(STANDARD_TABLE).map((name) => [name, Number(fields[name])]),
    ...SWITCHES.map(([name]) => [name, name in fields]),
    ["allow_bots", "allow_bots" in fields],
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

/** @param {string} name @param {number} usual */
function seconds(name, usual) {
  const choices = select(name, [
    [30, "30 seconds"],
    [60, "1 minute"],
    [120, "2 minutes"],
    [600, "10 minutes"],
    ["", "No limit"],
  ]);
  choices.value = String(usual);
  return choices;
}
