/** A game's options and presets, as the server defines them and puts them in the page. */

import { t, tn } from "./language.js";
import { goalText } from "./words.js";

/**
 * @typedef {object} Option
 * @property {Exclude<keyof Rules, "goal">} name
 * @property {{label: string, on: string | [string, string] | null, off: string, offered: [number | null, string][]}} words
 * @property {(number | boolean)[]} choices
 * @property {[number, number] | null} bounds
 */

/** @type {{site: {name: string, email: boolean, is_private: boolean}, languages: [string, string][], links: [string, string][], options: Option[], presets: Record<string, Rules>, highest_goals: Record<string, number>, stack_sizes: {least: number, usual: number, most: number}, cards: {in_a_deck: number, stack_penalty: number, backs: string[]}}} */
const defined = JSON.parse(document.getElementById("options")?.textContent ?? "");

export const SITE = defined.site;
/** The words and address of each link that a feature has asked for on the home page. */
export const LINKS = defined.links;
/** The code of each language, and its name for itself. */
export const LANGUAGES = defined.languages;
export const OPTIONS = defined.options;
export const PRESETS = defined.presets;
export const STACK_SIZES = defined.stack_sizes;
export const CARDS = defined.cards;
export const USUAL_PAUSES = 3;
export const HIGHEST_GOALS = defined.highest_goals;

/** @param {Option} option */
export const isSwitch = ({ choices }) => choices.includes(true);

/** A line for each option that is worth a mention. @param {{rules: Rules, pauses: number}} game */
export function rulesText({ rules, pauses }) {
  /** @param {Option} option */
  const line = ({ name, words }) => {
    const value = rules[name];
    const text = value ? (words.on ?? words.label) : words.off;
    return typeof text === "string" ? t(text) : tn(...text, Number(value));
  };
  const pausing = pauses
    ? tn("{count} pause for each player", "{count} pauses for each player", pauses)
    : "";
  return [goalText(rules), pausing, ...OPTIONS.map(line)].filter(Boolean);
}
