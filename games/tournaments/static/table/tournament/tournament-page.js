/** `/tournaments/{id}`: one page for the organiser, the players and the projector. */

import { becomePlayer } from "../account/guest.js";
import { download, invite, post, remove } from "../client/api.js";
import { session } from "../client/session.js";
import { goTo, showAddress } from "../client/storage.js";
import { button, dropSecondClicks, form } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { fill, h } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { LOCALE, t } from "../language.js";
import { calendarButton, clubLink, qrButton, share } from "../links.js";
import { nameField } from "../lobby/fields.js";
import { setTitle } from "../site.js";
import { goalText, plainName, sentences } from "../words.js";
import { earlierHeats, isOn, standingsTable, tableCards } from "./boards.js";
import { followTournament } from "./following.js";
import { ENTER_IN_TIME, openPlan, progressText } from "./new-tournament.js";

export const MISSING = [
  t("No such tournament"),
  t(
    "The link may be wrong. If it is private, you need its latest link, and must not have been removed.",
  ),
];

const A_DAY_MS = 86_400_000;

/** @param {HTMLElement} main @param {string} id */
export async function showTournament(main, id) {
  const page = new TournamentPage(`/tournaments/${id}`);
  page.stream = await followTournament(page.path, (...both) => page.show(...both));
  fill(main, page.element);
}

class TournamentPage {
  #title = h("h1");
  #about = h("p.about");
  #controls = h("div");
  #standings = h("div");
  #tables = h("div.tables");
  #earlier = h("div");
  /** @type {import("../kit/stream.js").Stream<TournamentFrame> | undefined} */
  stream;
  /** The heat that was on when this page was opened. @type {number | undefined} */
  #firstSeen;
  #startTimer = 0;

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.element = h(
      "div.tournament",
      {},
      h("section.panel.wide", {}, this.#title, this.#about, this.#controls),
      h("section.panel", {}, h("h2", {}, t("Standings")), this.#standings),
      h("div", {}, this.#tables, this.#earlier),
    );
    dropSecondClicks(this.element);
  }

  /** @type {import("./boards.js").Act} */
  #act = async (change) => {
    await change;
    this.stream?.renewToken();
  };

  /** @param {Tournament} tournament @param {TournamentStanding[]} standings */
  show(tournament, standings) {
    const { name, organiser, players, tables, heats, status, next_heat_at } = tournament;
    const me = session.user?.username ?? "";
    const isLive = status === "open" || status === "playing";
    const isOrganiser = tournament.may_organise;
    const referee = tournament.may_referee && this.#act;
    const mine = tables.find(
      (table) => isOn(table) && table.seats.some((seat) => seat.username === me && !seat.left),
    );
    this.#firstSeen ??= heats.length;
    if (mine && heats.length > this.#firstSeen) return goTo(`/games/${mine.game}`);

    if (tournament.invite) showAddress(`?invite=${tournament.invite}`);
    setTitle(name || t("A tournament"));
    this.#title.textContent = name || t("A tournament");
    const next =
      heats.length > 0 &&
      next_heat_at &&
      t("Next heat at {time}", {
        time: new Date(next_heat_at).toLocaleTimeString(LOCALE, { timeZoneName: "short" }),
      });
    // Nothing is sent when its time passes with too few players.
    clearTimeout(this.#startTimer);
    const untilStart = Date.parse(tournament.starts_at ?? "") - Date.now();
    if (untilStart > 0 && untilStart < A_DAY_MS)
      this.#startTimer = setTimeout(() => this.show(tournament, standings), untilStart + 100);
    const isPrivate = tournament.visibility === "private";
    this.#about.textContent = [
      progressText(tournament),
      next,
      goalText(tournament.rules),
      tournament.counts_for_ratings ? t("Rated") : t("Not rated"),
      t("Run by {name}", { name: plainName({ username: organiser }) }),
      isPrivate && t("Private"),
    ]
      .filter(Boolean)
      .join(" · ");

    const stand = {
      isLive,
      isIn: players.includes(me),
      table: mine?.game,
      heatIsOn: tables.some(isOn),
      mayFinish: Boolean(referee) || players.length < 2,
      again: tournament.again,
    };
    const link = tournament.invite;
    const plan = [tournament.heat_count, tournament.starts_at, tournament.auto_start_seconds];
    refresh(this.#controls, [stand, heats.length, isOrganiser, link, name, plan], () =>
      this.#buttons(tournament, stand, isLive && isOrganiser),
    );
    refresh(this.#standings, [standings, heats.length, me, Boolean(referee)], () =>
      standingsTable(tournament, standings, referee),
    );
    refresh(this.#tables, [tables, Boolean(referee), link], () => tableCards(tournament, referee));
    refresh(this.#earlier, [heats, link], () => earlierHeats(tournament));
  }

  /** @param {Tournament} tournament @param {{isLive: boolean, isIn: boolean, table?: string, heatIsOn: boolean, mayFinish: boolean}} stand @param {boolean} isOrganiser */
  #buttons(tournament, stand, isOrganiser) {
    const { heats, heat_count, may_referee, may_organise, starts_at, again } = tournament;
    const name = tournament.name || t("A tournament");
    const { isLive, isIn, table, heatIsOn, mayFinish } = stand;
    const { path } = this;
    /** @param {Record<string, string>} fields */
    const enter = async ({ guest }) => {
      await becomePlayer(guest);
      await this.#act(post(`${path}/join`, { invite }));
    };
    const leave = () =>
      askFirst(t("Leave the tournament, and your table?"), t("Leave it"), () =>
        this.#act(post(`${path}/leave`)),
      );
    const cost = table && t("You leave your own table first, which counts as a loss.");
    const cancel = () =>
      askFirst(sentences(t("Cancel the tournament, and its tables?"), cost), t("Cancel it"), () =>
        this.#act(remove(path)),
      );
    const finish = () =>
      askFirst(t("Finish now, with the standings as they are?"), t("Finish it"), () =>
        this.#act(post(`${path}/finish`)),
      );
    const mayPlayToo = isOrganiser && !isIn && (!may_referee || !heats.length);
    const hasMore = isLive && heats.length < heat_count;
    const save = () => download(`${path}/standings.csv`, {}, `${name}.csv`);
    const runAgain = async () => goTo(`/tournaments/${(await post(`${path}/again`)).id}`);
    const next = `/tournaments/${again}${tournament.club ? "" : location.search}`;
    return [
      hasMore &&
        !isIn &&
        !isOrganiser &&
        form(enter, nameField(), h("button.primary", {}, t("Enter"))),
      isIn &&
        hasMore &&
        !table &&
        h(
          "p.entered",
          {},
          t("You are in. You will be taken to your table when the next heat starts."),
        ),
      isOrganiser &&
        !heats.length &&
        h(
          "p.hint",
          {},
          sentences(
            !isIn && ENTER_IN_TIME,
            t("If you play too, you cannot remove a player or end a table once it begins."),
          ),
        ),
      h(
        "p.buttons",
        {},
        table && h("a.button.primary", { href: `/games/${table}` }, t("Go to your table")),
        isOrganiser &&
          hasMore &&
          button(
            t("Start heat {number}", { number: heats.length + 1 }),
            () => this.#act(post(`${path}/heats`)),
            ".primary",
            { disabled: heatIsOn },
          ),
        mayPlayToo && hasMore && button(t("Play too"), () => enter({})),
        isOrganiser &&
          heats.length > 0 &&
          !heatIsOn &&
          mayFinish &&
          button(t("Finish now"), finish),
        isOrganiser && button(t("Change the plan"), () => openPlan(tournament)),
        !isLive && may_organise && button(t("Run it again"), runAgain, again ? "" : ".primary"),
        again && h("a.button.primary", { href: next }, t("To the next tournament")),
        clubLink(tournament),
        button(t("Copy link"), () => share(location.href)),
        qrButton(() => location.href),
        isLive && starts_at && !heats.length && calendarButton(path, name),
        heats.length > 0 && button(t("Download the standings"), save),
        isLive && isIn && button(t("Leave"), leave, ".quiet"),
        isOrganiser && button(t("Cancel the tournament"), cancel, ".quiet"),
      ),
    ];
  }
}
