/** Blocking and reporting another player. */

import { get, post, put, remove } from "../client/api.js";
import { session } from "../client/session.js";
import { attempt, notify } from "../dom/banners.js";
import { button, form, select } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { t } from "../language.js";
import { profilePath } from "../links.js";
import { becomePlayer } from "./guest.js";

const REASONS = [
  ["abuse", t("Abuse")],
  ["name", t("Their name, or their game’s")],
  ["cheating", t("Cheating")],
  ["other", t("Something else")],
];

const THANKS = t("Thank you. Staff will look at it.");

/** @param {string} username */
const blockPath = (username) => `/me/blocks/${encodeURIComponent(username)}`;

/** @returns {Promise<string[]>} */
async function blockedNames() {
  /** @type {BlockPage} */
  const { results } = await get("/me/blocks", { limit: 1000 });
  return results.map((block) => block.username);
}

export function blocksPanel() {
  const list = h("ul.seats");
  async function load() {
    /** @param {string} name */
    const line = (name) =>
      h(
        "li",
        {},
        h("a", { href: profilePath(name) }, name),
        button(t("Unblock"), () => remove(blockPath(name)).finally(load), ".quiet", {
          "aria-label": t("Unblock {name}", { name }),
        }),
      );
    fill(list, (await blockedNames()).map(line));
  }
  attempt(load);
  const blocking = form(
    async ({ name }) => {
      await put(blockPath(name.trim()));
      blocking.reset();
      await load();
    },
    h(
      "p.buttons",
      {},
      h("input", {
        name: "name",
        required: true,
        pattern: ".*[^.\\s].*",
        "aria-label": t("Player to block"),
      }),
      h("button", {}, t("Block")),
    ),
  );
  const advice = h(
    "p.hint",
    {},
    t("They cannot invite you, join a game or tournament that you host, or be matched with you."),
  );
  return h("section.panel", {}, h("h2", {}, t("Blocked players")), advice, list, blocking);
}

/** @param {string} username */
export function blockButton(username) {
  let isBlocked = false;
  /** @param {boolean} now */
  const show = (now) => {
    isBlocked = now;
    element.textContent = now ? t("Unblock") : t("Block");
  };
  const toggle = async () => {
    await becomePlayer();
    await (isBlocked ? remove : put)(blockPath(username));
    show(!isBlocked);
  };
  const element = button(t("Block"), toggle, ".quiet");
  if (session.user) attempt(async () => show((await blockedNames()).includes(username)));
  return element;
}

/**
 * @param {string[]} usernames Those to choose from.
 * @param {{game?: string, message?: ChatMessage}} [about]
 */
export function openReport(usernames, { game, message } = {}) {
  if (!usernames.length) return notify(t("There is no other player here to report."));
  const players = usernames.map((name) => [name, name]);
  const dialog = openDialog(
    t("Report a player"),
    form(
      async ({ username, reason, text, block }) => {
        await becomePlayer();
        // A message tells who wrote it, whatever they are called by now.
        const who = message ? { message: message.seq } : { username };
        /** @type {ReportReceipt} */
        const receipt = await post("/reports", { ...who, reason, text, game });
        if (block) await put(blockPath(receipt.username ?? username));
        dialog.close();
        notify(THANKS);
      },
      h("label", {}, t("Player"), select("username", players)),
      message && h("blockquote", {}, h("bdi", {}, message.text)),
      h("label", {}, t("What is wrong"), select("reason", REASONS)),
      h("label", {}, t("Anything to add"), h("input", { name: "text", maxlength: 500 })),
      h("label.tick", {}, h("input", { type: "checkbox", name: "block" }), t("Block them too")),
      h("button.primary", {}, t("Send the report")),
    ),
  );
}

/** For the names in something that has no one player behind it. @param {{game: string} | {club: string} | {sheet: string}} about */
export function openReportOf(about) {
  const dialog = openDialog(
    "club" in about ? t("Report this club’s name") : t("Report this game"),
    form(
      async ({ text }) => {
        await becomePlayer();
        await post("/reports", { ...about, reason: "name", text });
        dialog.close();
        notify(THANKS);
      },
      h("label", {}, t("What is wrong"), h("input", { name: "text", maxlength: 500 })),
      h("button.primary", {}, t("Send the report")),
    ),
  );
}
