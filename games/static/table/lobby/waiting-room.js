/** A game before its first deal. */

import { nameTag } from "../cards.js";
import { post } from "../client/api.js";
import { session } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { button, dropSecondClicks, form } from "../dom/controls.js";
import { h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { t } from "../language.js";
import { linkTo, qrButton, share } from "../links.js";
import { rulesText, STACK_SIZES } from "../options.js";
import { connectionTag, watchersText } from "../presence.js";
import { RatingNotice } from "../ratings.js";
import { gameTitle, plainName, sentences } from "../words.js";
import { botLevels, LEVELS, nameField, tick } from "./fields.js";
import { openHandicaps, stackOf } from "./handicaps.js";
import { openChanges } from "./new-game.js";
import {
  decline,
  getsStuck,
  join,
  leave,
  removeSeat,
  start,
  startWishes,
  uninvite,
} from "./seating.js";

export class WaitingRoom {
  #title = h("h1");
  #link = h("input", { readonly: true, "aria-label": t("Link to share") });
  #options = h("ul.options", { "aria-label": t("Options") });
  #changes = h("p.changes", { role: "status" });
  /** The options as they were when this page opened, and as they were last shown. @type {string[][]} */
  #optionsSeen = [];
  #shuffle = tick(
    "shuffle",
    t("Shuffle each hand after a pass, or with two players most rounds get stuck"),
    true,
  );
  #seats = h("ul.seats");
  #invited = h("ul.seats.invited");
  #rating = new RatingNotice();
  #watchers = h("p.hint");
  #controls = h("div");
  #advice = h("p.hint");

  /** @param {import("../client/live-game.js").LiveGame} live @param {import("./chat.js").Chat} chat */
  constructor(live, chat) {
    this.live = live;
    this.inviting = form(
      async ({ username }) => {
        await post(`/games/${live.game.id}/invitations`, { username });
        this.inviting.reset();
      },
      h(
        "p.buttons",
        {},
        h("input", {
          name: "username",
          required: true,
          placeholder: t("A player’s name"),
          "aria-label": t("Player to invite"),
        }),
        h("button", {}, t("Invite")),
      ),
    );
    for (const part of [this.#seats, this.#invited, this.#controls]) dropSecondClicks(part);
    this.#shuffle.addEventListener("input", ({ target }) => {
      startWishes.shuffle = /** @type {HTMLInputElement} */ (target).checked;
    });
    this.element = h(
      "div.panels.waiting",
      {},
      h(
        "section.panel",
        {},
        this.#title,
        live.game.visibility === "private" &&
          h("p.private", {}, t("Private: only those with its link, or invited, can see it.")),
        this.#changes,
        this.#shuffle,
        this.#controls,
        this.#advice,
        h(
          "p.buttons",
          {},
          this.#link,
          button(t("Copy link"), () => share(linkTo(live.game))),
          qrButton(() => linkTo(live.game)),
        ),
        this.inviting,
        this.#seats,
        this.#invited,
        this.#watchers,
        this.#options,
        this.#rating.element,
      ),
      h("section.panel", {}, h("h2", {}, t("Chat")), chat.element),
    );
  }

  /** What has changed since the page opened is marked, and the latest change is said. @param {Game} game */
  #showOptions(game) {
    const now = [...rulesText(game), ...(game.set_deals ? [t("Set deals")] : [])];
    const [first = now, last = now] = this.#optionsSeen;
    this.#optionsSeen = [first, now];
    refresh(this.#options, now, () =>
      now.map((words) => h(first.includes(words) ? "li" : "li.changed", {}, words)),
    );
    const added = now.filter((words) => !last.includes(words));
    const gone = last.filter((words) => !now.includes(words));
    if (!added.length && !gone.length) return;
    this.#changes.textContent = sentences(
      t("The host changed the rules."),
      added.length && t("Now: {rules}.", { rules: added.join("; ") }),
      gone.length && t("No longer: {rules}.", { rules: gone.join("; ") }),
    );
  }

  /** @param {GameEvent} [_event] */
  update(_event) {
    const { game, presence } = this.live;
    const isHost = game.you !== null && game.you === game.host;
    this.#title.textContent = gameTitle(game);
    if (this.#link.getAttribute("value") !== linkTo(game))
      this.#link.setAttribute("value", linkTo(game));
    this.#advice.textContent = advice(game, isHost, presence.absent_host);
    this.#watchers.textContent = watchersText(presence);
    this.#rating.update(game);
    this.#showOptions(game);
    this.#shuffle.hidden =
      !isHost || !getsStuck(game) || game.status !== "lobby" || game.deal_at !== null;
    refresh(this.#seats, [game.seats, game.host, game.you, game.deal_at, presence.seats], () =>
      game.seats.map((seat) =>
        h(
          "li",
          {},
          nameTag(seat),
          h(
            "span.hint",
            {},
            sentences(
              seat.bot && LEVELS[seat.bot],
              seat.seat === game.host && t("(host)"),
              seat.seat === game.you && t("(you)"),
              stackOf(seat) !== STACK_SIZES.usual &&
                t("stack of {count}", { count: stackOf(seat) }),
            ),
          ),
          connectionTag(presence.seats[seat.seat]),
          isHost &&
            !game.deal_at &&
            seat.seat !== game.you &&
            button(t("Remove"), () => removeSeat(game, seat), ".quiet", {
              "aria-label": t("Remove {name}", { name: plainName(seat) }),
            }),
        ),
      ),
    );
    this.inviting.hidden = !isHost || game.status !== "lobby" || game.deal_at !== null;
    refresh(this.#invited, [game.invited, isHost], () =>
      game.invited.map((name) =>
        h(
          "li",
          {},
          h("bdi", {}, name),
          h("span.hint", {}, t("(invited)")),
          isHost &&
            button(t("Withdraw"), () => uninvite(game, name), ".quiet", {
              "aria-label": t("Withdraw the invitation to {name}", { name }),
            }),
        ),
      ),
    );
    const { status, deal_at, you } = game;
    const facts = [status, deal_at, you === null, isHost, presence.absent_host, isInvited(game)];
    refresh(this.#controls, facts, () => controls(this.live, isHost));
  }
}

/** @param {import("../client/live-game.js").LiveGame} live @param {boolean} isHost */
function controls(live, isHost) {
  const { game, presence } = live;
  if (game.status !== "lobby") return h("a.button", { href: "/" }, t("Back to the lobby"));
  // The admin's link to a replay, which cannot take a seat.
  if (game.you === null && new URLSearchParams(location.search).has("at")) return null;
  if (game.deal_at) return game.you !== null && button(t("Leave"), () => leave(game), ".quiet");
  if (isInvited(game)) {
    const turnDown = () => decline(game).then(() => goTo("/"));
    return h(
      "p.buttons",
      {},
      button(t("Join"), () => join(live), ".primary"),
      button(t("Decline"), turnDown, ".quiet"),
    );
  }
  if (game.you === null) {
    return form(({ guest }) => join(live, guest), nameField(), h("button.primary", {}, t("Join")));
  }
  const levels = botLevels();
  levels.ariaLabel = t("Level of the bot");
  return h(
    "p.buttons",
    {},
    (isHost || presence.absent_host) && button(t("Start"), () => start(live.game), ".primary"),
    isHost && [
      levels,
      button(t("Add a bot"), () => post(`/games/${game.id}/bots`, { level: levels.value })),
      button(t("Change the rules"), () => openChanges(live.game)),
      button(t("Handicaps"), () => openHandicaps(live.game)),
    ],
    button(t("Leave"), () => leave(game), ".quiet"),
  );
}

/** @param {Game} game @param {boolean} isHost @param {boolean} hostIsAbsent */
function advice({ status, seats, you, deal_at, club }, isHost, hostIsAbsent) {
  if (status !== "lobby") return t("This game was cancelled.");
  if (deal_at) return t("Get ready!");
  if (you === null) return "";
  if (!isHost && hostIsAbsent) return t("The host is away, so any player may start.");
  if (!isHost) return t("Waiting for the host to start.");
  if (seats.length > 1) return "";
  return club
    ? t("The club’s members can see this game, and join it.")
    : t("Share the link, or add a bot.");
}

/** @param {Game} game */
const isInvited = (game) => game.invited.includes(session.user?.username ?? "");
