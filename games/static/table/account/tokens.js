/** Sign-ins and tokens. */

import { get, post, remove } from "../client/api.js";
import { attempt } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { share } from "../links.js";

/** @type {[Token["scopes"][number], string][]} */
const SCOPES = [
  ["read", "Read: my games, private ones too"],
  ["play", "Play: create and join games, move and chat"],
  ["account", "Account: change my name, password and tokens, or delete me"],
];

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
    if (!scopes.length) throw new Error("Tick at least one thing that it may do.");
    /** @type {MadeToken} */
    const { token } = await post("/me/tokens", { label: fields.label, scopes });
    fill(
      made,
      h(
        "p.buttons",
        {},
        h("input", { value: token, readonly: true, "aria-label": "Your new token" }),
        button("Copy", () => share(token, "token")),
      ),
      h("p.hint", {}, "Copy it now. It is never shown again."),
    );
    await load();
  }

  attempt(load);
  return [
    h("section.panel", {}, h("h2", {}, "Sign-ins and tokens"), list),
    h(
      "section.panel",
      {},
      h("h2", {}, "A token for a client or bot"),
      form(
        make,
        h("label", {}, "What it is for", h("input", { name: "label", maxlength: 100 })),
        SCOPES.map(([name, words]) =>
          h(
            "label.tick",
            {},
            h("input", { type: "checkbox", name, checked: name !== "account" }),
            words,
          ),
        ),
        h("button", {}, "Make a token"),
      ),
      made,
    ),
  ];
}

/** @param {Token} token @param {() => Promise<void>} reload */
function line({ id, label, scopes, created_at, current }, reload) {
  const name = current ? "This browser" : label || "A sign-in";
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
        `${scopes.join(", ")} · since ${new Date(created_at).toLocaleDateString()}`,
      ),
    ),
    !current && button("Revoke", revoke, ".quiet", { "aria-label": `Revoke ${name}` }),
  );
}
