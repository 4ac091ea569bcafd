/** `/account` */

import { download, post, remove } from "../client/api.js";
import { forgetToken, rename, session } from "../client/session.js";
import { notify } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { showHeader } from "../header.js";
import { setTitle } from "../site.js";
import { emailPanel } from "./email.js";
import { passwordField, usernameField } from "./fields.js";
import { blocksPanel } from "./others.js";
import { guestWarning, openRegister, openSignIn } from "./sign-in.js";
import { tokenPanels } from "./tokens.js";

/** @param {HTMLElement} main */
export function showAccount(main) {
  setTitle("Your account");
  const { user } = session;
  if (!user) {
    const ways = [button("Sign in", openSignIn, ".primary"), button("Register", openRegister)];
    const advice = h("p", {}, "Nobody is signed in in this browser.");
    return fill(
      main,
      h("section.panel.narrow", {}, h("h1", {}, "Your account"), advice, h("p.buttons", {}, ways)),
    );
  }
  fill(
    main,
    h(
      "div.narrow.account",
      {},
      h("h1", {}, "Your account"),
      guestWarning(),
      namePanel(user),
      !user.guest && passwordPanel(main),
      !user.guest && emailPanel(),
      ...tokenPanels(),
      !user.guest && !user.automated && botPanel(),
      blocksPanel(),
      h(
        "section.panel",
        {},
        h("h2", {}, "Your data"),
        h("p.hint", {}, "All that this site stores about you, with every move of your games."),
        button("Download my data", () =>
          download("/me/export", { format: "zip" }, "ligretto-my-data.zip"),
        ),
      ),
      h(
        "section.panel",
        {},
        h("h2", {}, "Delete your account"),
        h(
          "p.hint",
          {},
          "You leave your games and become “anonymous” in them. Your chat is erased.",
        ),
        button("Delete my account…", askBeforeDeleting, ".danger"),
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
    notify(`You are now ${session.user?.username}.`);
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, "Name"),
    form(
      change,
      usernameField(username),
      !guest && h("p.hint", {}, "You can change it once in 30 days."),
      h("button", {}, "Change name"),
    ),
  );
}

/** @param {HTMLElement} main */
function passwordPanel(main) {
  /** @param {Record<string, string>} fields */
  const change = async ({ password, new_password }) => {
    await post("/me/password", { password, new_password });
    showAccount(main);
    notify("Your password is changed.");
  };
  return h(
    "section.panel",
    {},
    h("h2", {}, "Password"),
    form(
      change,
      passwordField("Present password", "password", false),
      passwordField("New password", "new_password", true),
      h("p.hint", {}, "This signs you out everywhere else, and revokes your bots’ tokens."),
      h("button", {}, "Change password"),
    ),
  );
}

function botPanel() {
  const become = () => post("/me/bot").then(() => location.reload());
  const ask = () =>
    openDialog(
      `Make ${session.user?.username} a bot account?`,
      form(
        become,
        h("p", {}, "This cannot be undone."),
        h("button.danger", {}, "Make it a bot for good"),
      ),
    );
  return h(
    "section.panel",
    {},
    h("h2", {}, "Is this account for a program?"),
    h(
      "p.hint",
      {},
      "A bot account is marked, has its own ladder, and is matched only with other bots. It must have no rated game yet.",
    ),
    button("Make it a bot account…", ask),
  );
}

function askBeforeDeleting() {
  const erase = async () => {
    await remove("/me");
    forgetToken();
    location.assign("/");
  };
  const dialog = openDialog(
    `Delete ${session.user?.username}?`,
    form(
      erase,
      h("p", {}, "This cannot be undone."),
      h(
        "p",
        {},
        "Any club, season, tournament or game that you named loses its name. A club’s other organisers are told.",
      ),
      h(
        "p.buttons",
        {},
        button("Keep it", () => dialog.close(), ".primary"),
        h("button.danger", {}, "Delete for good"),
      ),
    ),
  );
}
