/** A player's address, and the way from a forgotten password to a new one. */

import { get, patch, post, put, remove } from "../client/api.js";
import { attempt, goAndSay } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { LANGUAGE, t } from "../language.js";
import { SITE } from "../options.js";
import { setTitle } from "../site.js";
import { sentences } from "../words.js";
import { passwordField } from "./fields.js";

export function emailPanel() {
  const element = h("section.panel", { hidden: true });
  /** @param {Record<string, string>} fields */
  async function save(fields) {
    await patch("/me", { language: LANGUAGE }); // mails come in the language of this page
    await put("/me/email", fields);
    await load();
  }
  async function load() {
    /** @type {EmailAddress} */
    const { email, confirmed, pending } = await get("/me/email");
    const state = confirmed
      ? sentences(
          t("{address} is confirmed.", { address: email ?? "" }),
          pending &&
            t("{address} takes its place once you open the link that was mailed there.", {
              address: pending,
            }),
        )
      : t(
          "{address} counts once you open the link that was mailed to it. Save it again for a new link.",
          { address: email ?? "" },
        );
    const input = h("input", {
      name: "email",
      type: "email",
      value: pending ?? email,
      required: true,
    });
    element.hidden = !SITE.email && !email;
    fill(
      element,
      h("h2", {}, t("Email")),
      h(
        "p.hint",
        {},
        t("It is optional, and only for a forgotten password. Other players never see it."),
      ),
      email && h("p", { role: "status" }, state),
      SITE.email &&
        form(
          save,
          h("label", {}, t("Address"), input),
          passwordField(t("Your password"), "password", false),
          h("button", {}, t("Save the address")),
        ),
      email && button(t("Remove the address"), () => remove("/me/email").then(load), ".quiet"),
    );
  }
  attempt(load);
  return element;
}

export function openForgotten() {
  /** @param {Record<string, string>} fields */
  async function ask({ who }) {
    await post("/password-resets", who.includes("@") ? { email: who } : { username: who });
    const words = t(
      "If that account has a confirmed address, a link is on its way. If none comes, ask the staff.",
    );
    asking.replaceWith(h("p", { role: "status" }, words));
  }
  const input = h("input", { name: "who", required: true, autocapitalize: "none" });
  const asking = form(
    ask,
    h("label", {}, t("Username or email"), input),
    h("button.primary", {}, t("Mail me a link")),
  );
  openDialog(t("Forgotten password"), asking);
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
    goAndSay(t("Your address is confirmed."), "/account");
  }
  show(main, t("Confirm your address"), form(confirm, h("button.primary", {}, t("Confirm"))));
}

/** @param {HTMLElement} main */
export function showReset(main) {
  /** @param {Record<string, string>} fields */
  async function reset({ new_password }) {
    await post("/password-resets/confirm", { token: mailedToken(), new_password });
    goAndSay(t("Your password is changed. Sign in with it."), "/");
  }
  show(
    main,
    t("Choose a new password"),
    form(
      reset,
      passwordField(t("New password"), "new_password", true),
      h("p.hint", {}, t("This signs you out everywhere, and revokes your bots’ tokens.")),
      h(
        "p.buttons",
        {},
        h("button.primary", {}, t("Set the password")),
        button(t("Ask for another link"), openForgotten, ".quiet"),
      ),
    ),
  );
}
