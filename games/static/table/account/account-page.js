/** `/account` */

import { download, post, remove } from "../client/api.js";
import { forgetToken, rename, session } from "../client/session.js";
import { goTo, reload } from "../client/storage.js";
import { notify } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { showHeader, signOutButton } from "../header.js";
import { t } from "../language.js";
import { setTitle } from "../site.js";
import { emailPanel } from "./email.js";
import { passwordField, usernameField } from "./fields.js";
import { blocksPanel } from "./others.js";
import { guestWarning, openRegister, openSignIn } from "./sign-in.js";
import { tokenPanels } from "./tokens.js";

/** @param {HTMLElement} main */
export function showAccount(main) {
  setTitle(t("Your account"));
  const { user } = session;
  if (!user) {
    const ways = [
      button(t("Sign in"), openSignIn, ".primary"),
      button(t("Register"), openRegister),
    ];
    const advice = h("p", {}, t("Nobody is signed in in this browser."));
    return fill(
      main,
      h(
        "section.panel.narrow",
        {},
        h("h1", {}, t("Your account")),
        advice,
        h("p.buttons", {}, ways),
      ),
    );
  }
  fill(
    main,
    h(
      "div.narrow.account",
      {},
      h("h1", {}, t("Your account")),
      guestWarning(),
      h(
        "p.buttons",
        {},
        user.guest ? button(t("I have an account"), openSignIn) : signOutButton(""),
      ),
      namePanel(user),
      !user.guest && passwordPanel(main),
      !user.guest && emailPanel(),
      ...tokenPanels(),
      !user.guest && !user.automated && botPanel(),
      blocksPanel(),
      h(
        "section.panel",
        {},
        h("h2", {}, t("Your data")),
        h("p.hint", {}, t("All that this site stores about you, with every move of your games.")),
        button(t("Download my data"), () =>
          download("/me/export", { format: "zip" }, "ligretto-my-data.zip"),
        ),
      ),
      h(
        "section.panel",
        {},
        h("h2", {}, t("Delete your account")),
        h(
          "p.hint",
          {},
          t("You leave your games and become “anonymous” in them. Your chat is erased."),
        ),
        button(t("Delete my account…"), askBeforeDeleting, ".danger"),
      ),
    ),
  );
}

/** @param {User} user */
function namePanel({ username, guest }) {
  /** @param {Record<string, string>} fields */
  const change = async (fields) => {
    await rename(fields.username);
    showHeader();
    notify(t("You are now {name}.", { name: session.user?.username ?? "" }));
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, t("Name")),
    form(
      change,
      usernameField(username),
      !guest && h("p.hint", {}, t("You can change it once in 30 days.")),
      h("button", {}, t("Change name")),
    ),
  );
}

/** @param {HTMLElement} main */
function passwordPanel(main) {
  /** @param {Record<string, string>} fields */
  const change = async ({ password, new_password }) => {
    await post("/me/password", { password, new_password });
    showAccount(main);
    notify(t("Your password is changed."));
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, t("Password")),
    form(
      change,
      passwordField(t("Present password"), "password", false),
      passwordField(t("New password"), "new_password", true),
      h("p.hint", {}, t("This signs you out everywhere else, and revokes your bots’ tokens.")),
      h("button", {}, t("Change password")),
    ),
  );
}

function botPanel() {
  const become = () => post("/me/bot").then(() => reload());
  const ask = () =>
    openDialog(
      t("Make {name} a bot account?", { name: session.user?.username ?? "" }),
      form(
        become,
        h("p", {}, t("This cannot be undone.")),
        h("button.danger", {}, t("Make it a bot for good")),
      ),
    );
  return h(
    "section.panel",
    {},
    h("h2", {}, t("Is this account for a program?")),
    h(
      "p.hint",
      {},
      t(
        "A bot account is marked, has its own ladder, and is matched only with other bots. It must have no rated game yet.",
      ),
    ),
    button(t("Make it a bot account…"), ask),
  );
}

function askBeforeDeleting() {
  const erase = async () => {
    await remove("/me");
    forgetToken();
    goTo("/");
  };
  const dialog = openDialog(
    t("Delete {name}?", { name: session.user?.username ?? "" }),
    form(
      erase,
      h("p", {}, t("This cannot be undone.")),
      h(
        "p",
        {},
        t(
          "Any club, season, tournament or game that you named loses its name. A club’s other organisers are told.",
        ),
      ),
      h(
        "p.buttons",
        {},
        button(t("Keep it"), () => dialog.close(), ".primary"),
        h("button.danger", {}, t("Delete for good")),
      ),
    ),
  );
}
