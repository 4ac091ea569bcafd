/** A player's address, and the way from a forgotten password to a new one. */

import { get, post, put, remove } from "../client/api.js";
import { attempt, goAndSay } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { SITE } from "../options.js";
import { setTitle } from "../site.js";
import { passwordField } from "./fields.js";

export function emailPanel() {
  const element = h("section.panel", { hidden: true });
  async function load() {
    /** @type {EmailAddress} */
    const { email, confirmed, pending } = await get("/me/email");
    const state = confirmed
      ? `${email} is confirmed.${pending ? ` ${pending} takes its place once you open the link that was mailed there.` : ""}`
      : `${email} counts once you open the link that was mailed to it. Save it again for a new link.`;
    const input = h("input", {
      name: "email",
      type: "email",
      value: pending ?? email,
      required: true,
    });
    element.hidden = !SITE.email && !email;
    fill(
      element,
      h("h2", {}, "Email"),
      h(
        "p.hint",
        {},
        "It is optional, and only for a forgotten password. Other players never see it.",
      ),
      email && h("p", { role: "status" }, state),
      SITE.email &&
        form(
          (fields) => put("/me/email", fields).then(load),
          h("label", {}, "Address", input),
          passwordField("Your password", "password", false),
          h("button", {}, "Save the address"),
        ),
      email && button("Remove the address", () => remove("/me/email").then(load), ".quiet"),
    );
  }
  attempt(load);
  return element;
}

export function openForgotten() {
  /** @param {Record<string, string>} fields */
  async function ask({ who }) {
    await post("/password-resets", who.includes("@") ? { email: who } : { username: who });
    const words =
      "If that account has a confirmed address, a link is on its way. If none comes, ask the staff.";
    asking.replaceWith(h("p", { role: "status" }, words));
  }
  const input = h("input", { name: "who", required: true, autocapitalize: "none" });
  const asking = form(
    ask,
    h("label", {}, "Username or email", input),
    h("button.primary", {}, "Mail me a link"),
  );
  openDialog("Forgotten password", asking);
}

const mailedToken = () => new URLSearchParams(location.hash.slice(1)).get("token") || "none";

/** @param {HTMLElement} main @param {string} title @param {HTMLElement} asking */
function show(main, title, asking) {
  setTitle(title);
  fill(main, h("section.panel.narrow", {}, h("h1", {}, title), asking));
}

/** It waits for a press, since a mail's scanner opens links too. @param {HTMLElement} main */
export function showConfirmation(main) {
  async function confirm() {
    await post("/email-confirmations", { token: mailedToken() });
    goAndSay("Your address is confirmed.", "/account");
  }
  show(main, "Confirm your address", form(confirm, h("button.primary", {}, "Confirm")));
}

/** @param {HTMLElement} main */
export function showReset(main) {
  /** @param {Record<string, string>} fields */
  async function reset({ new_password }) {
    await post("/password-resets/confirm", { token: mailedToken(), new_password });
    goAndSay("Your password is changed. Sign in with it.", "/");
  }
  show(
    main,
    "Choose a new password",
    form(
      reset,
      passwordField("New password", "new_password", true),
      h("p.hint", {}, "This signs you out everywhere, and revokes your bots’ tokens."),
      h(
        "p.buttons",
        {},
        h("button.primary", {}, "Set the password"),
        button("Ask for another link", openForgotten, ".quiet"),
      ),
    ),
  );
}
