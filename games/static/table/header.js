import { session, signIn, signOut } from "./client/session.js";
import { button, fill, form, h, openDialog } from "./dom.js";
import { openHelp } from "./help.js";

export function showHeader() {
  const user = session.user;
  fill(
    /** @type {HTMLElement} */ (document.querySelector("header")),
    h("a.logo", { href: "/" }, "Ligretto"),
    button("How to play", openHelp, ".quiet"),
    user && h("a.me", { href: `/users/${encodeURIComponent(user.username)}` }, user.username),
    user && !user.guest
      ? button("Sign out", () => signOut().then(() => location.assign("/")), ".quiet")
      : button("Sign in", openSignIn, ".quiet"),
  );
}

function openSignIn() {
  const password = { name: "password", type: "password", autocomplete: "current-password" };
  openDialog(
    "Sign in",
    form(
      async ({ route, username, password }) => {
        await signIn(route, { username, password });
        location.reload();
      },
      h(
        "label",
        {},
        "Username",
        h("input", { name: "username", required: true, autocomplete: "username" }),
      ),
      h("label", {}, "Password", h("input", { ...password, required: true })),
      h(
        "p.buttons",
        {},
        h("button.primary", { name: "route", value: "/tokens" }, "Sign in"),
        h("button", { name: "route", value: "/users" }, "Create account"),
      ),
      h("p.hint", {}, "A new account keeps the games you played as a guest, and gets a rating."),
    ),
  );
}
