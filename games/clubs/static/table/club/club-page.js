/** `/clubs/{id}`: a game to join or open, then the table, and the rest folded away. */

import { becomePlayer } from "../account/guest.js";
import { openRegister, openSignIn } from "../account/sign-in.js";
import { codeOf, get, invite, post, streamAt } from "../client/api.js";
import { GameListing } from "../client/game-listing.js";
import { onNotice } from "../client/notices.js";
import { rename, session } from "../client/session.js";
import { goTo } from "../client/storage.js";
import { attempt, goAndSay } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { Stream } from "../kit/stream.js";
import { t } from "../language.js";
import { qrButton, share } from "../links.js";
import { nameField } from "../lobby/fields.js";
import { gameList } from "../lobby/game-list.js";
import { USUAL_PAUSES } from "../options.js";
import { clubSheets } from "../sheet/lists.js";
import { openNewSheet } from "../sheet/new-sheet.js";
import { setTitle } from "../site.js";
import { tournamentList } from "../tournament/new-tournament.js";
import { clubName } from "./club-forms.js";
import { nextEvening } from "./evening.js";
import { houseRules, reportButton, seldomWanted } from "./folded-away.js";
import { openMembers } from "./members.js";
import { pastGamesPanel } from "./past-games.js";
import { seasonsPanel } from "./seasons.js";

export const MISSING = [
  t("No such club"),
  t("The link may be wrong, or no longer its latest. Ask a member for it."),
];
/** A heat's tables end together, and each sends a notice to every member. */
const SETTLE_MS = 3000;

/** @param {HTMLElement} main @param {string} id */
export async function showClub(main, id) {
  const path = `/clubs/${id}`;
  /** @type {Club} */
  let club = await get(path);
  setTitle(clubName(club));
  if (club.claims) return fill(main, claimPanel(path, club, club.claims));
  if (!club.role) return fill(main, joinPanel(path, club));

  const [title, rest] = [h("h1", {}, clubName(club)), h("section.panel.seldom")];
  const [onNow, tournaments] = [h("div.on-now"), h("section.panel", { hidden: true })];
  const [seasons, sheets, evening] = [seasonsPanel(club), clubSheets(path), h("p.evening")];
  const past = pastGamesPanel(() => club, seasons, load);
  /** @type {Awaited<ReturnType<typeof openMembers>> | undefined} */
  let members;
  async function showMembers() {
    members = await openMembers(club, seasons.load);
  }
  async function listSheets() {
    await sheets.load();
    seasons.cards.hidden = sheets.finished.hidden && !seasons.cards.value;
  }
  async function listTournaments() {
    /** @type {TournamentPage} */
    const { results } = await get(`${path}/tournaments`, { limit: 20 });
    tournaments.hidden = !results.length;
    refresh(tournaments, results, () => [h("h2", {}, t("Tournaments")), tournamentList(results)]);
  }
  async function load() {
    club = await get(path);
    title.textContent = clubName(club);
    const { name, role, rules } = club;
    refresh(evening, [name, club.next_evening], () => nextEvening(club) || []);
    refresh(rest, [name, role, rules, club.evening], () => seldomWanted(club, seasons, load));
    const openList = members?.dialog.open && members.load();
    await Promise.all([seasons.load().then(past.load), listTournaments(), listSheets(), openList]);
  }
  let timer = 0;
  function loadSoon() {
    if (timer) return;
    timer = setTimeout(() => {
      timer = 0;
      attempt(load);
    }, SETTLE_MS * Math.random());
  }

  fill(
    main,
    h(
      "div.archive.club",
      {},
      h(
        "section.panel",
        {},
        title,
        evening,
        sheets.open,
        onNow,
        mainButtons(() => club, showMembers),
        passwordAdvice(),
      ),
      seasons.element,
      tournaments,
      sheets.finished,
      past.element,
      rest,
    ),
  );
  followGames(path, onNow, loadSoon);
  await attempt(load);
  onNotice((notice) => notice?.club === id && notice.type !== "club_game_opened" && loadSoon());
}

/** @param {string} path @param {Club} club */
function joinPanel(path, club) {
  /** @param {Record<string, string>} fields */
  async function join({ guest }) {
    await becomePlayer(guest);
    await post(`${path}/join`, { invite });
    goTo(path, true);
  }
  const alreadyIn = [
    h("h2", {}, t("Already a member?")),
    h(
      "p.hint",
      {},
      t(
        "Then sign in, or you will be in the club twice. If you have no password yet, first set one in the browser in which you joined.",
      ),
    ),
    button(t("Sign in"), openSignIn),
  ];
  return h(
    "section.panel.narrow",
    {},
    h("h1", {}, clubName(club)),
    form(join, nameField(), h("button.primary", {}, t("Join the club"))),
    (!session.user || session.user.guest) && h("div.already", {}, alreadyIn),
    houseRules(club),
    reportButton(club),
  );
}

/** For a link that hands over the row of a member with no phone. @param {string} path @param {Club} club @param {string} name */
function claimPanel(path, club, name) {
  async function claim() {
    const isNew = !session.user;
    await becomePlayer();
    await post(`${path}/join`, { invite });
    // The name is free now, unless someone has just taken it.
    if (isNew) await rename(name).catch(() => {});
    goTo(path, true);
  }
  const places = { name, own: session.user?.username ?? "" };
  return h(
    "section.panel.narrow",
    {},
    h("h1", {}, clubName(club)),
    h(
      "p",
      {},
      t("This link is for {name}, and gives their place and results in the club.", places),
    ),
    session.user && h("p", {}, t("They would pass to you, {own}, for good.", places)),
    h(
      "p.buttons",
      {},
      button(t("I am {name}", places), claim, ".primary"),
      h("a.button", { href: club.role ? path : "/" }, t("That is not me")),
    ),
  );
}

/** @param {() => Club} club @param {() => unknown} showMembers */
function mainButtons(club, showMembers) {
  const path = `/clubs/${club().id}`;
  async function openGame() {
    const { id } = await post(`${path}/games`, { pauses: USUAL_PAUSES });
    goTo(`/games/${id}`);
  }
  // A removal replaces the invite, so it is read afresh.
  const link = async () => `${location.origin}${path}?invite=${(await get(path)).invite}`;
  const copyLink = async () => share(await link(), t("The link to join is copied."));
  return h(
    "p.buttons",
    {},
    button(t("Open a game"), openGame, ".primary"),
    button(t("Keep score with real cards"), () => openNewSheet(undefined, club())),
    button(t("Copy the link to join"), copyLink),
    qrButton(link),
    button(t("Members"), showMembers, ".quiet"),
  );
}

/** Safari deletes what a site has stored after a week without a visit. */
const passwordAdvice = () =>
  session.user?.guest &&
  h(
    "p.warning",
    {},
    t("You are a guest, and a phone may forget you after a week away."),
    " ",
    button(t("Set a password, to keep your place"), openRegister, ".quiet"),
  );

/** Lists the games that are on. @param {string} path @param {HTMLElement} element @param {() => void} onChange When anything else about the club has changed. */
function followGames(path, element, onChange) {
  const listing = new GameListing();
  /** @param {GameSummary} game */
  const note = ({ status }) =>
    status === "lobby"
      ? h("span.button.primary", {}, t("Go to the game"))
      : h("span.call-to", {}, t("Watch"));
  /** @param {LobbyFrame | ClubChangedFrame} sent */
  function frame(sent) {
    if (sent.type === "club_changed") return onChange();
    listing.hear(sent);
    const games = listing.newestFirst;
    return refresh(element, games, () => games.length > 0 && gameList(games, note));
  }
  async function mayRetry() {
    /** @type {Club | null} */
    const club = await get(path).catch((error) => {
      if (codeOf(error) !== "not_found") throw error;
    });
    if (club?.role) onChange();
    else goAndSay(t("You are no longer a member of that club."), "/");
    return Boolean(club?.role);
  }
  new Stream({ ...streamAt(`${path}/stream`), frame, mayRetry });
}
