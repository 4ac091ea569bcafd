/** Signing in, and registering. */

import { register, session, signIn } from "../client/session.js";
import { goTo, reload } from "../client/storage.js";
import { button, form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { profilePath } from "../links.js";
import { SITE } from "../options.js";
import { ownPages } from "../site.js";
import { sentences } from "../words.js";
import { openForgotten } from "./email.js";
import { passwordField, usernameField } from "./fields.js";

export function openSignIn() {
  const dialog = openDialog(
    t("Sign in"),
    form(
      ({ username, password }) => become(() => signIn(username, password)),
      usernameField(),
      passwordField(t("Password"), "password", false),
      session.user?.guest && h("p.hint", {}, t("Your seats and games as a guest come with you.")),
      h(
        "p.buttons",
        {},
        h("button.primary", {}, t("Sign in")),
        button(t("I have no account"), () => swap(dialog, openRegister), ".quiet"),
      ),
      SITE.email
        ? button(t("I forgot my password"), () => swap(dialog, openForgotten), ".quiet")
        : h("p.hint", {}, t("Forgotten your password? Ask the staff to reset it.")),
    ),
  );
}

export function openRegister() {
  const dialog = openDialog(
    t("Register"),
    form(
      ({ username, password }) => become(() => register(username, password)),
      usernameField(session.user?.username),
      passwordField(t("Password"), "password", true),
      h(
        "p.hint",
        {},
        sentences(
          t("At least 8 characters."),
          SITE.email
            ? t("Add an email address under Account, in case you forget it.")
            : t("There is no email, so only staff can reset it."),
          session.user?.guest && t("You keep the games that you played as a guest."),
        ),
      ),
      h(
        "p.buttons",
        {},
        h("button.primary", {}, t("Create account")),
        button(t("I have an account"), () => swap(dialog, openSignIn), ".quiet"),
      ),
      h("p.hint.own-pages", {}, ownPages()),
    ),
  );
}

/** What a guest must know. */
export const guestWarning = () =>
  session.user?.guest &&
  h(
    "p.warning",
    {},
    t(
      "You are a guest. This browser holds your only key: clear its data, and your name and games are gone.",
    ),
    " ",
    button(t("Register to keep them"), openRegister, ".quiet"),
  );

/** @param {HTMLDialogElement} dialog @param {() => void} open */
function swap(dialog, open) {
  dialog.close();
  open();
}

/** One's own profile is at a new address afterwards. @param {() => Promise<void>} change */
async function become(change) {
  const here = location.pathname.replace(/\/$/, "").toLowerCase();
  const wasOwnProfile = session.user && here === profilePath(session.user.username).toLowerCase();
  await change();
  if (wasOwnProfile && session.user) goTo(profilePath(session.user.username), true);
  else reload();
}
