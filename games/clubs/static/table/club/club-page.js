/** `/clubs/{id}`: where its members start. */

import { becomePlayer } from "../account/guest.js";
import { openReportOf } from "../account/others.js";
import { Filters } from "../archive/filters.js";
import { FoundGames } from "../archive/found-games.js";
import { codeOf, get, invite, patch, post, remove, streamAt } from "../client/api.js";
import { GameListing } from "../client/game-listing.js";
import { onNotice } from "../client/notices.js";
import { attempt, notify } from "../dom/banners.js";
import { button, form } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { Stream } from "../kit/stream.js";
import { share } from "../links.js";
import { nameField } from "../lobby/fields.js";
import { gameList } from "../lobby/game-list.js";
import { rulesText, USUAL_PAUSES } from "../options.js";
import { setTitle } from "../site.js";
import { openNewTournament, tournamentList } from "../tournament/new-tournament.js";
import { clubName, openClubChanges } from "./club-forms.js";
import { openMembers } from "./members.js";
import { seasonsPanel } from "./seasons.js";

export const MISSING = [
  "No such club",
  "The link may be wrong, or no longer its latest. Ask a member for it.",
];
/** A heat's tables end together, and each sends a notice to every member. */
const SETTLE_MS = 3000;

/** @param {HTMLElement} main @param {string} id */
export async function showClub(main, id) {
  const path = `/clubs/${id}`;
  /** @type {Club} */
  const club = await get(path);
  setTitle(clubName(club));
  const heading = [
    h("h1", {}, clubName(club)),
    h("p.hint", {}, `House rules: ${rulesText({ ...club, pauses: 0 }).join(" · ")}`),
  ];
  if (!club.role) return fill(main, h("section.panel.narrow", {}, heading, joinForm(path, club)));

  const seasons = seasonsPanel(club);
  const tournaments = h("div");
  /** @param {GameSummary} game */
  function strikeButton({ id, status, ended_at, struck_by }) {
    const counts = Boolean(struck_by);
    const change = () => patch(`${path}/games/${id}`, { counts }).then(load);
    const ask = () =>
      askFirst(
        "Strike this game from the table? Every member is told.",
        "Strike it",
        change,
        "Keep it",
      );
    return (
      club.role === "organiser" &&
      status === "finished" &&
      seasons.isInThePresentOne(ended_at ?? "") &&
      (counts
        ? button("Put it back", change, ".quiet")
        : button("Strike from the table", ask, ".quiet"))
    );
  }
  const found = new FoundGames(strikeButton);
  const search = () => found.show(`${path}/games`, filters.query);
  const filters = new Filters(search, true);
  async function listTournaments() {
    /** @type {TournamentPage} */
    const { results } = await get(`${path}/tournaments`, { limit: 20 });
    refresh(tournaments, results, () => tournamentList(results));
  }
  fill(
    main,
    h(
      "div.archive",
      {},
      h("section.panel", {}, heading, controls(path, club)),
      h("section.panel", {}, h("h2", {}, "On now"), liveGames(path)),
      seasons.element,
      h("section.panel", {}, h("h2", {}, "Tournaments"), tournaments),
      h("section.panel", {}, h("h2", {}, "Past games"), filters.element, found.element),
    ),
  );
  const load = () => attempt(() => Promise.all([seasons.load().then(search), listTournaments()]));
  await load();
  let timer = 0;
  onNotice((notice) => {
    if (notice?.club !== id || notice.type === "club_game_opened" || timer) return;
    timer = setTimeout(() => {
      timer = 0;
      load();
    }, SETTLE_MS * Math.random());
  });
}

/** @param {string} path @param {Club} club */
function joinForm(path, club) {
  /** @param {Record<string, string>} fields */
  async function join({ guest }) {
    await becomePlayer(guest);
    await post(`${path}/join`, { invite });
    location.replace(path);
  }
  return [
    form(join, nameField(), h("button.primary", {}, "Join the club")),
    button("Report", () => openReportOf("this club’s name", { club: club.id }), ".quiet"),
  ];
}

/** @param {string} path @param {Club} club */
function controls(path, club) {
  async function openGame() {
    const { id } = await post(`${path}/games`, { pauses: USUAL_PAUSES });
    location.assign(`/games/${id}`);
  }
  // A removal replaces the invite, so it is read afresh.
  const copyLink = async () =>
    share(`${location.origin}${path}?invite=${(await get(path)).invite}`, "link to join");
  /** @param {string} question @param {string} yes @param {() => Promise<unknown>} act */
  const goAway = (question, yes, act) => () =>
    askFirst(question, yes, () => act().then(() => location.assign("/")), "No");
  async function leave() {
    const isLast = (await get(`${path}/members`, { limit: 2 })).results.length < 2;
    const question = isLast
      ? "You are the last member. If you leave, the club and its seasons are deleted for good. Leave it?"
      : "Leave the club?";
    goAway(question, "Leave it", () => post(`${path}/leave`))();
  }
  const replaceLink = () =>
    askFirst(
      "Replace the link to join? Every earlier one stops working.",
      "Replace it",
      () => post(`${path}/invite`).then(() => notify("The link to join is replaced.")),
      "Keep it",
    );
  const end = goAway("Delete the club and its seasons, for good?", "Delete it", () => remove(path));
  return h(
    "p.buttons",
    {},
    button("Open a game", openGame, ".primary"),
    button("Run a tournament", () => openNewTournament(undefined, club)),
    button("Copy the link to join", copyLink),
    button("Members", () => openMembers(club)),
    club.role === "organiser" && [
      button("Change the club", () => openClubChanges(club)),
      button("Replace the link", replaceLink, ".quiet"),
      button("Delete the club", end, ".quiet"),
    ],
    button("Leave", leave, ".quiet"),
    button("Report", () => openReportOf("this club’s name", { club: club.id }), ".quiet"),
  );
}

/** @param {string} path */
function liveGames(path) {
  const [element, listing] = [h("div.on-now"), new GameListing()];
  /** @param {GameSummary} game */
  const note = ({ status }) => h("span.call-to", {}, status === "lobby" ? "Open" : "Watch");
  /** @param {LobbyFrame} sent */
  function frame(sent) {
    listing.hear(sent);
    const games = listing.newestFirst;
    refresh(element, games, () => gameList(games, "No game is on. Open one!", note));
  }
  async function mayRetry() {
    /** @type {Club | null} */
    const club = await get(path).catch((error) => {
      if (codeOf(error) !== "not_found") throw error;
    });
    if (!club?.role) fill(element, h("p.hint", {}, "You are no longer a member of this club."));
    return Boolean(club?.role);
  }
  new Stream({ ...streamAt(`${path}/stream`), frame, mayRetry });
  return element;
}
