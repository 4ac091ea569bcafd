/** Starting a score sheet. */

import { get, post } from "../client/api.js";
import { ensurePlayer } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { folded, form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { labelled, numberField, tick } from "../lobby/fields.js";
import { goalKinds, USUAL_TARGETS } from "../lobby/rules-form.js";
import { HIGHEST_GOALS, PRESETS } from "../options.js";
import { countFor, EVERYONE } from "./counting.js";

const MOST_PLAYERS = PRESETS.tabletop.max_players;

/** @param {string} [guestName] @param {Club} [club] */
export async function openNewSheet(guestName, club) {
  /** @type {ClubMember[]} */
  const members = club ? (await get(`/clubs/${club.id}/members`, { limit: 500 })).results : [];
  /** @param {Record<string, string>} fields */
  async function create(fields) {
    const ticked = members.filter((_, index) => `member ${index}` in fields);
    const names = [...typed.querySelectorAll("input")].map(({ value }) => value.trim());
    const visitors = names.filter(Boolean);
    checkNames([...ticked.map(({ username }) => username), ...visitors]);
    await ensurePlayer(guestName);
    const { id } = await post(`${club ? `/clubs/${club.id}` : ""}/sheets`, {
      ...settingsChosen(fields),
      players: [
        ...ticked.map(({ username }) => ({ username })),
        ...visitors.map((name) => ({ name })),
      ],
    });
    countFor(id, EVERYONE);
    goTo(`/sheets/${id}`);
  }
  const typed = nameFields(club ? 1 : 4, Boolean(club));
  openDialog(
    t("Who is playing?"),
    form(
      create,
      members.map(({ username }, index) => tick(`member ${index}`, username)),
      typed,
      settingsControls({ name: "", goal: (club?.rules ?? PRESETS.tabletop).goal }),
      h("button.primary", {}, t("Start keeping score")),
    ),
  );
}

/** @param {string[]} names */
function checkNames(names) {
  if (names.length < 2 || names.length > MOST_PLAYERS)
    throw new Error(t("A sheet is for 2 to {most} players.", { most: MOST_PLAYERS }));
  for (const [index, name] of names.entries()) checkUnlike(name, names.slice(0, index));
}

/** Each player must be able to pick out their own name. @param {string} name @param {string[]} others */
export function checkUnlike(name, others) {
  if (others.some((other) => other.toLowerCase() === name.toLowerCase()))
    throw new Error(t("Two players are called {name}. Add a letter to one.", { name }));
}

/** A field for each name. Typing in the last adds another. @param {number} atFirst @param {boolean} areVisitors */
function nameFields(atFirst, areVisitors) {
  const element = h("div.pair");
  function add() {
    const number = element.children.length + 1;
    if (number > MOST_PLAYERS) return;
    const input = h("input", { maxlength: 30, autocomplete: "off", enterkeyhint: "next" });
    const words = areVisitors
      ? t("Visitor {number}", { number })
      : t("Player {number}", { number });
    const label = labelled(words, input);
    input.addEventListener("input", () => label.nextElementSibling || add());
    input.addEventListener("keydown", (event) => {
      const next = label.nextElementSibling?.querySelector("input");
      if (event.key !== "Enter" || !next || !label.querySelector("input")?.value) return;
      event.preventDefault();
      next.focus();
    });
    element.append(label);
  }
  for (let count = 0; count < atFirst; count++) add();
  return element;
}

/** @param {{name: string, goal: Goal}} present */
export function settingsControls({ name, goal }) {
  const [[kind, target]] = Object.entries(goal);
  const [kinds, amount] = [goalKinds(), numberField("target", 1, HIGHEST_GOALS[kind], target)];
  kinds.value = kind;
  kinds.addEventListener("change", () => {
    const value = USUAL_TARGETS[kinds.value] ?? PRESETS.tabletop.goal.points;
    Object.assign(amount, { value, max: HIGHEST_GOALS[kinds.value] });
  });
  const title = h("input", { name: "name", value: name, maxlength: 100 });
  return [
    h("div.pair", {}, labelled(t("Goal"), kinds), labelled(t("How many"), amount)),
    folded(t("More options"), labelled(t("Name of the sheet"), title)),
  ];
}

/** @param {Record<string, string>} fields */
export const settingsChosen = ({ name, goal, target }) => ({
  name,
  goal: { [goal]: Number(target) },
});
