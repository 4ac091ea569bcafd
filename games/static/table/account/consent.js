/** `/oauth/authorize`: an app asks to act for the player. */

import { post } from "../client/api.js";
import { session } from "../client/session.js";
import { button, dropSecondClicks, form } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { t, tParts } from "../language.js";
import { nameField } from "../lobby/fields.js";
import { setTitle } from "../site.js";
import { becomePlayer } from "./guest.js";
import { openRegister, openSignIn } from "./sign-in.js";

/** @type {Record<string, string>} */
const MAY = {
  read: t(
    "See your games, clubs and notices, private games and their chat too, and whom you have blocked",
  ),
  play: t(
    "Play as you: see, create, join and leave games and tournaments, private ones too, make moves and chat. That can change your rating. It can join clubs and play in them.",
  ),
};
const FIELDS = [
  "response_type",
  "client_id",
  "redirect_uri",
  "code_challenge",
  "code_challenge_method",
  "scope",
  "state",
];

/** Signing in reloads this same address, so the request is not lost. @param {HTMLElement} main */
export function showConsent(main) {
  /** @type {{app?: string, scopes?: string[], fault?: string, way_back: string | null}} */
  const {
    app,
    scopes = [],
    fault,
    way_back,
  } = JSON.parse(document.getElementById("asking")?.textContent ?? "");
  setTitle(t("Connect an app"));
  /** @param {string} words */
  const goBack = (words) => way_back && button(words, () => window.location.assign(way_back));
  const panel = h("section.panel.narrow.consent");
  dropSecondClicks(panel);
  fill(main, panel);
  if (fault) {
    return fill(
      panel,
      h("h1", {}, t("This app’s request is faulty")),
      h("p", {}, t("Nothing was shared. Its author needs to know this:")),
      h("p", {}, h("code", { lang: "en" }, fault)),
      h(
        "p.buttons",
        {},
        goBack(
          t("Tell {app}", { app: new URL(way_back ?? location.href).hostname || t("the app") }),
        ),
        h("a.button", { href: "/" }, t("To the lobby")),
      ),
    );
  }

  /** @param {Record<string, string>} fields */
  async function allow({ guest }) {
    await becomePlayer(guest);
    const asked = [...new URLSearchParams(location.search)].filter(([name]) =>
      FIELDS.includes(name),
    );
    /** @type {Authorization} */
    const { redirect_to } = await post("/me/authorizations", Object.fromEntries(asked));
    window.location.assign(redirect_to);
  }
  const { user } = session;
  fill(
    panel,
    h(
      "h1",
      {},
      user
        ? tParts("{app} wants to connect to {name}", {
            app: h("span.app", {}, app),
            name: h("bdi", {}, user.username),
          })
        : tParts("{app} wants to connect to your account", { app: h("span.app", {}, app) }),
    ),
    h("p", {}, t("It will be able to:")),
    h(
      "ul",
      {},
      scopes.map((scope) => h("li", {}, MAY[scope])),
    ),
    h(
      "p.hint",
      {},
      t(
        "It cannot see your password, change your account, or manage or leave your clubs. This site has not checked the app, so allow it only if you came from there. You can disconnect it under Account.",
      ),
    ),
    (!user || user.guest) &&
      h(
        "p.buttons",
        {},
        button(t("Sign in first"), openSignIn),
        button(t("Register first"), openRegister),
      ),
    form(
      allow,
      nameField(),
      h(
        "p.buttons",
        {},
        h("button.primary", {}, user ? t("Allow") : t("Allow, as a new guest")),
        goBack(t("Deny")),
      ),
    ),
  );
}
