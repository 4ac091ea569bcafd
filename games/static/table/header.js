import { openRegister, openSignIn } from "./account/sign-in.js";
import { botTag } from "./cards.js";
import { languageButton } from "./choosing-a-language.js";
import { session, signOut } from "./client/session.js";
import { goTo } from "./client/storage.js";
import { button } from "./dom/controls.js";
import { fill, h } from "./dom/elements.js";
import { openHelp } from "./help.js";
import { t } from "./language.js";
import { profilePath } from "./links.js";
import { SITE } from "./options.js";

/** A phone leaves out what is `roomy`. The account page and the form for signing in have it too. */
export function showHeader() {
  const user = session.user;
  fill(
    /** @type {HTMLElement} */ (document.querySelector("header")),
    h("a.logo", { href: "/" }, SITE.name),
    button(t("How to play"), openHelp, ".quiet"),
    languageButton(),
    user && h("a.me", { href: profilePath(user.username) }, botTag(user), user.username),
    user && h("a.button.quiet", { href: "/account" }, t("Account")),
    user && !user.guest
      ? signOutButton(".quiet.roomy")
      : [
          button(t("Sign in"), openSignIn, user ? ".quiet.roomy" : ".quiet"),
          button(t("Register"), openRegister, ".quiet.roomy"),
        ],
  );
}

/** @param {string} classes */
export const signOutButton = (classes) =>
  button(t("Sign out"), () => signOut().then(() => goTo("/")), classes);
