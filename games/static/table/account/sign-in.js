/** Signing in, and registering. */

import { register, session, signIn } from "../client/session.js";
import { button, form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { profilePath } from "../links.js";
import { SITE } from "../options.js";
import { ownPages } from "../site.js";
import { openForgotten } from "./email.js";
import { passwordField, usernameField } from "./fields.js";

export function openSignIn() {
  const dialog = openDialog(
    "Sign in",
    form(
      ({ username, password }) => become(() => signIn(username, password)),
      usernameField(),
      passwordField("Password", "password", false),
      session.user?.guest && h("p.hint", {}, "Your seats and games as a guest come with you."),
      h(
        "p.buttons",
        {},
        h("button.primary", {}, "Sign in"),
        button("I have no account", () => swap(dialog, openRegister), ".quiet"),
      ),
      SITE.email
        ? button("I forgot my password", () => swap(dialog, openForgotten), ".quiet")
        : h("p.hint", {}, "Forgotten your password? Ask the staff to reset it."),
    ),
  );
}

export function openRegister() {
  const dialog = openDialog(
    "Register",
    form(
      ({ username, password }) => become(() => register(username, password)),
      usernameField(session.user?.username),
      passwordField("Password", "password", true),
      h(
        "p.hint",
        {},
        "At least 8 characters. ",
        SITE.email
          ? "Add an email address under Account, in case you forget it. "
          : "There is no email, so only staff can reset it. ",
        session.user?.guest && "You keep the games that you played as a guest.",
      ),
      h(
        "p.buttons",
        {},
        h("button.primary", {}, "Create account"),
        button("I have an account", () => swap(dialog, openSignIn), ".quiet"),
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
    "You are a guest. This browser holds your only key: clear its data, and your name and games are gone. ",
    button("Register to keep them", openRegister, ".quiet"),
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
  if (wasOwnProfile && session.user) location.replace(profilePath(session.user.username));
  else location.reload();
}
