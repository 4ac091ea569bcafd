/** Fields that several forms share. */

import { session } from "../client/session.js";
import { select } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { PRESETS } from "../options.js";
import { capitalised } from "../words.js";

export const botLevels = () =>
  select("level", [
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["hard", "Hard"],
  ]);

/** A field for a guest's name, or nothing for someone who has one. */
export const nameField = () =>
  !session.user &&
  h("label", {}, "Your name", h("input", { name: "guest", maxlength: 30, placeholder: "Guest" }));

export const presets = () =>
  select(
    "preset",
    Object.entries(PRESETS).map(([name, { hand_step }]) => {
      const cards = hand_step === 1 ? "one card" : "three cards";
      return [name, `${capitalised(name)} (${cards} a flip)`];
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
