/** Fields that several forms share. */

import { session } from "../client/session.js";
import { select } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { t, tn } from "../language.js";
import { PRESETS } from "../options.js";
import { presetName } from "../words.js";

/** @type {Record<string, string>} */
export const LEVELS = { easy: t("Easy"), medium: t("Medium"), hard: t("Hard") };

export const botLevels = () => select("level", Object.entries(LEVELS));

/** A field for a guest's name, or nothing for someone who has one. */
export const nameField = () =>
  !session.user &&
  h(
    "label",
    {},
    t("Your name"),
    h("input", { name: "guest", maxlength: 30, placeholder: t("Guest") }),
  );

export const presets = () =>
  select(
    "preset",
    Object.entries(PRESETS).map(([name, { hand_step }]) => {
      const preset = presetName(name);
      return [
        name,
        tn("{preset} ({count} card a flip)", "{preset} ({count} cards a flip)", hand_step, {
          preset,
        }),
      ];
    }),
  );

/** @param {string} words @param {HTMLElement} control */
export const labelled = (words, control) => h("label", {}, words, control);

/** @param {string} name @param {string} words */
export const tick = (name, words, checked = false) =>
  h("label.tick", {}, h("input", { type: "checkbox", name, checked }), words);

/** @param {string} name @param {number} min @param {number} max @param {number} [value] */
export const numberField = (name, min, max, value) =>
  h("input", { type: "number", name, min, max, value, required: true });
