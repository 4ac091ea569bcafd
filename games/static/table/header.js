import { openRegister, openSignIn } from "./account/sign-in.js";
import { botTag } from "./cards.js";
import { session, signOut } from "./client/session.js";
import { button } from "./dom/controls.js";
import { fill, h } from "./dom/elements.js";
import { openHelp } from "./help.js";
import { profilePath } from "./links.js";
import { SITE } from "./options.js";

export function showHeader() {
  const user = session.user;
  fill(
    /** @type {HTMLElement} */ (document.querySelector("header")),
    h("a.logo", { href: "/" }, SITE.name),
    button("How to play", openHelp, ".quiet"),
    user && h("a.me", { href: profilePath(user.username) }, botTag(user), user.username),
    user && h("a.button.quiet.settings", { href: "/account" }, "Account"),
    user && !user.guest
      ? button("Sign out", () => signOut().then(() => location.assign("/")), ".quiet")
      : [button("Sign in", openSignIn, ".quiet"), button("Register", openRegister, ".quiet")],
  );
}
