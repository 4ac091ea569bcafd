/** Sign-ins and tokens. */

import { get, post, remove } from "../client/api.js";
import { attempt } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { share } from "../links.js";
import { dayOf } from "../words.js";

/** @type {[Token["scopes"][number], string][]} */
const SCOPES = [
  ["read", t("Read: my games, private ones too")],
  ["play", t("Play: create and join games, move and chat")],
  ["account", t("Account: change my name, password and tokens, or delete me")],
];

const SHORT = { read: t("read"), play: t("play"), account: t("account") };

export function tokenPanels() {
  const list = h("ul.seats");
  const made = h("div", { role: "status" });

  async function load() {
    /** @type {TokenPage} */
    const { results } = await get("/tokens", { limit: 1000 });
    fill(
      list,
      results.map((token) => line(token, load)),
    );
  }

  /** @param {Record<string, string>} fields */
  async function make(fields) {
    const scopes = SCOPES.map(([scope]) => scope).filter((scope) => scope in fields);
    if (!scopes.length) throw new Error(t("Tick at least one thing that it may do."));
    /** @type {MadeToken} */
    const { token } = await post("/me/tokens", { label: fields.label, scopes });
    fill(
      made,
      h(
        "p.buttons",
        {},
        h("input", { value: token, readonly: true, "aria-label": t("Your new token") }),
        button(t("Copy"), () => share(token, t("The token is copied."))),
      ),
      h("p.hint", {}, t("Copy it now. It is never shown again.")),
    );
    await load();
  }

  attempt(load);
  return [
    h("section.panel", {}, h("h2", {}, t("Sign-ins and tokens")), list),
    h(
      "section.panel",
      {},
      h("h2", {}, t("A token for a client or bot")),
      form(
        make,
        h("label", {}, t("What it is for"), h("input", { name: "label", maxlength: 100 })),
        SCOPES.map(([name, words]) =>
          h(
            "label.tick",
            {},
            h("input", { type: "checkbox", name, checked: name !== "account" }),
            words,
          ),
        ),
        h("button", {}, t("Make a token")),
      ),
      made,
    ),
  ];
}

/** @param {Token} token @param {() => Promise<void>} reload */
function line({ id, label, scopes, created_at, current }, reload) {
  const name = current ? t("This browser") : label || t("A sign-in");
  const revoke = () => remove(`/tokens/${id}`).finally(reload);
  return h(
    "li",
    {},
    h(
      "span",
      {},
      h("bdi", {}, name),
      h(
        "small.hint",
        {},
        t("{scopes} · since {day}", {
          scopes: scopes.map((each) => SHORT[each]).join(", "),
          day: dayOf(created_at),
        }),
      ),
    ),
    !current &&
      button(t("Revoke"), revoke, ".quiet", { "aria-label": t("Revoke {name}", { name }) }),
  );
}
