/** On any page: an invitation, a game of mine that is on somewhere else, or what was done to me. */

import { get } from "./client/api.js";
import { onNotice } from "./client/notices.js";
import { checkSession, session } from "./client/session.js";
import { goTo, lasting, ofThisTab } from "./client/storage.js";
import { button } from "./dom/controls.js";
import { h } from "./dom/elements.js";
import { refresh } from "./dom/refresh.js";
import { showHeader } from "./header.js";
import { t, tParts } from "./language.js";
import { decline } from "./lobby/seating.js";
import { gameTitle } from "./words.js";

const MOST_SHOWN = 2;
const DISMISSED = "ligretto.dismissed";
/** @type {Record<string, string>} */
const STARTS = {
  matched: t("Your game is ready."),
  heat_started: t("Your tournament table is ready."),
  game_starting: t("A game of yours is starting."),
  game_started: t("A game of yours has started."),
};

/** What was done to a player. They are told until they dismiss it, though it was while they were away. @param {Notice} notice */
function personalNews({ type, tournament, club }) {
  if (type === "renamed")
    return t("Staff changed your name to {name}. Choose another under Account.", {
      name: session.user?.username ?? "",
    });
  if (type === "removed" && club) return t("You were removed from a club.");
  if (type === "removed")
    return tournament
      ? t("You were removed from a tournament.")
      : t("You were removed from a game.");
  if (type === "club_name_erased")
    return t(
      "Someone deleted their account, so your club, or a season or tournament in it, has lost the name that they gave it.",
    );
  if (type !== "seat_lost") return undefined;
  return tournament
    ? t("You made no move, so you lost your seat. You play again in the next heat.")
    : t("You were away for too long, so a game went on without you.");
}

/** @param {string} [here] The id of this page's game. @param {boolean} [isHome] That page lists games and invitations itself. */
export function showWhatNeedsMe(here, isHome = false) {
  const element = h("div.needs-me", { role: "status" });
  document.body.append(element);
  /** The latest news of each game. @type {Map<string, string>} */
  const starts = new Map();
  /** @type {Map<number, Notice>} */
  const personal = new Map();
  /** @type {GameSummary[]} */
  let invitations = [];
  /** @type {GameSummary[]} */
  let running = [];
  /** What members of their clubs have opened, by its path. @type {Map<string, string>} */
  const opened = new Map();
  /** Where this browser keeps the latest notice that needs no more telling. */
  const toldKey = () => `ligretto.told ${session.user?.id}`;
  const told = () => Number(lasting.getItem(toldKey()));

  /** @param {() => void} dismiss @param {...(HTMLElement | string | false)} parts */
  function line(dismiss, ...parts) {
    const close = () => {
      dismiss();
      draw();
    };
    return h("p", {}, ...parts, button("✕", close, ".quiet", { "aria-label": t("Dismiss") }));
  }
  /** @param {string} id */
  const hide = (id) => () => {
    starts.delete(id);
    ofThisTab.setItem(`${DISMISSED} ${id}`, "yes");
  };
  /** @param {string} id @param {string} words */
  const link = (id, words) => h("a.button.primary", { href: `/games/${id}` }, words);

  function draw() {
    /** @param {GameSummary} game */
    const isShown = ({ id }) =>
      id !== here && !starts.has(id) && !ofThisTab.getItem(`${DISMISSED} ${id}`);
    const untold = [...personal.values()].filter(({ seq }) => seq > told());
    const open = invitations.filter(isShown);
    const mine = running.some(({ id }) => id === here) ? [] : running.filter(isShown).slice(0, 1);
    const facts = [
      untold.map(personalNews),
      [...starts],
      [...opened],
      [...open, ...mine].map(gameTitle),
    ];
    refresh(element, [facts, open.map(({ id }) => id)], () =>
      [
        ...[...starts].map(([id, words]) =>
          line(hide(id), h("span", {}, words), link(id, t("Go"))),
        ),
        ...untold.map((notice) =>
          line(
            () => lasting.setItem(toldKey(), String(notice.seq)),
            h("span", {}, personalNews(notice)),
          ),
        ),
        ...open.map((game) =>
          line(
            hide(game.id),
            h(
              "span",
              {},
              tParts("You are invited to {game}", { game: h("bdi", {}, gameTitle(game)) }),
            ),
            link(game.id, t("Open")),
            button(t("Decline"), () => decline(game), ".quiet"),
          ),
        ),
        ...[...opened]
          .reverse()
          .map(([href, words]) =>
            line(
              () => opened.delete(href),
              h("span", {}, words),
              h("a.button.primary", { href }, t("Open")),
            ),
          ),
        ...mine.map((game) =>
          line(
            hide(game.id),
            h(
              "span",
              {},
              tParts("You are playing in {game}", { game: h("bdi", {}, gameTitle(game)) }),
            ),
            link(game.id, t("Go back")),
          ),
        ),
      ].slice(0, MOST_SHOWN),
    );
  }

  async function readWhatWasMissed() {
    /** @type {NoticeList} */
    const { events, seq } = await get("/me/events", { after: told(), limit: 1000 });
    for (const notice of events.filter(personalNews)) personal.set(notice.seq, notice);
    if (!personal.size) lasting.setItem(toldKey(), String(events.at(-1)?.seq ?? seq));
  }

  /** @param {Notice} notice */
  async function hearOfClub({ type, club, game, tournament }) {
    const path = game ? `/games/${game}` : `/tournaments/${tournament}`;
    if (!type.endsWith("_opened")) return opened.delete(path);
    /** @type {[Club, Game & Tournament]} */
    const [{ name }, thing] = await Promise.all([get(`/clubs/${club}`), get(path)]);
    const by = game ? thing.seats[0]?.username : thing.organiser;
    if (by === session.user?.username || !["lobby", "open"].includes(thing.status)) return;
    const places = { name: by ?? "", club: name || t("A club") };
    opened.set(
      path,
      game
        ? t("{name} opened a game in {club}.", places)
        : t("{name} opened a tournament in {club}.", places),
    );
  }

  let asked = 0;
  async function readLists() {
    const ticket = ++asked;
    /** @type {GamePage[]} */
    const [invited, active] = await Promise.all([
      get("/me/invitations"),
      get("/me/games", { active: "true" }),
    ]);
    if (ticket !== asked) return;
    invitations = invited.results;
    running = active.results.filter(({ status }) => status !== "lobby");
  }

  onNotice(async (notice) => {
    const { game = "", type = "" } = notice ?? {};
    // Unless they are in the middle of another round.
    const isPlaying = document.querySelector(".table:not(.replay) .overlay[hidden] ~ .bar button");
    if (type === "heat_started" && game !== here && !isPlaying) return goTo(`/games/${game}`);
    if (type in STARTS && game !== here) starts.set(game, STARTS[type]);
    if (notice && personalNews(notice)) personal.set(notice.seq, notice);
    if (type === "game_ended" || personal.has(notice?.seq ?? 0)) {
      starts.delete(game);
      running = running.filter(({ id }) => id !== game);
    }
    // A banner that cannot be read now comes with the next page.
    await Promise.allSettled([
      type === "renamed" && checkSession().then(showHeader),
      notice?.club && (game || notice.tournament) && hearOfClub(notice),
      !notice && readWhatWasMissed(),
      !isHome && (!notice || type.startsWith("invit")) && readLists(),
    ]);
    draw();
  });
}
