/** A button that turns something on or off. It starts on, and this browser remembers the choice. */

import { isEmbedded } from "./client/api.js";
import { lasting } from "./client/storage.js";
import { h } from "./dom/elements.js";

/** @param {string} name @param {string} face @param {string} [label] */
export function toggle(name, face, label = face) {
  const key = `ligretto.${name}`;
  const element = h(
    "button.quiet.toggle",
    { type: "button", "aria-label": label, title: label },
    face,
  );
  const state = {
    element,
    get isOn() {
      return !isEmbedded && lasting.getItem(key) !== "off";
    },
  };
  element.ariaPressed = String(state.isOn);
  element.addEventListener("click", () => {
    lasting.setItem(key, state.isOn ? "off" : "on");
    element.ariaPressed = String(state.isOn);
  });
  return state;
}
