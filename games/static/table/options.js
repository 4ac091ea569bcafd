/** A game's options and presets, as the server defines them and puts them in the page. */

import { goalText } from "./words.js";

/**
 * @typedef {object} Option
 * @property {Exclude<keyof Rules, "goal">} name
 * @property {{label: string, on: string | null, off: string, offered: [number | null, string][]}} words
 * @property {(number | boolean)[]} choices
 * @property {[number, number] | null} bounds
 */

/** @type {{options: Option[], presets: Record<string, Rules>, highest_goals: Record<string, number>}} */
const defined = JSON.parse(document.getElementById("options")?.textContent ?? "");

export const OPTIONS = defined.options;
export const PRESETS = defined.presets;
export const HIGHEST_GOALS = defined.highest_goals;

/** @param {Option} option */
export const isSwitch = ({ choices }) => choices.includes(true);

/** A line for each option that is worth a mention. @param {Rules} rules */
export function rulesText(rules) {
  /** @param {Option} option */
  const line = ({ name, words }) => {
    const value = rules[name];
    const text = value ? (words.on ?? words.label) : words.off;
    return text.replace("{n}", String(value)).replace("{s}", value === 1 ? "" : "s");
  };
  return [goalText(rules), ...OPTIONS.map(line).filter(Boolean)];
}
