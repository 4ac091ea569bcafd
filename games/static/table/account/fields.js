/** Fields for a name and a password. */

import { h } from "../dom/elements.js";
import { t } from "../language.js";

/** @param {string} [value] */
export const usernameField = (value) =>
  h(
    "label",
    {},
    t("Username"),
    h("input", {
      name: "username",
      value,
      required: true,
      maxlength: 30,
      autocomplete: "username",
      autocapitalize: "none",
      spellcheck: "false",
    }),
  );

/** With a box to show it. @param {string} words @param {string} name @param {boolean} isNew */
export function passwordField(words, name, isNew) {
  const input = h("input", {
    name,
    type: "password",
    required: true,
    autocomplete: isNew ? "new-password" : "current-password",
  });
  /** @param {{target: HTMLInputElement}} event */
  const change = ({ target }) => input.setAttribute("type", target.checked ? "text" : "password");
  return h(
    "div.password",
    {},
    h("label", {}, words, input),
    h("label.tick", {}, h("input", { type: "checkbox", change }), t("Show")),
  );
}
