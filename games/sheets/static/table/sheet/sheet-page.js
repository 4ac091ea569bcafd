/** `/sheets/{id}`: a score sheet, on each player's phone or, with `?view=tv`, on a television. */

import { becomePlayer } from "../account/guest.js";
import { codeOf, get, post, remove, streamAt } from "../client/api.js";
import { session } from "../client/session.js";
import { goTo, reload } from "../client/storage.js";
import { attempt, warn } from "../dom/banners.js";
import { button, dropSecondClicks, folded } from "../dom/controls.js";
import { askFirst } from "../dom/dialogs.js";
import { fill, h, say } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { Stream } from "../kit/stream.js";
import { t } from "../language.js";
import { clubLink, qrCode, share } from "../links.js";
import { setTitle } from "../site.js";
import { goalText, sentences } from "../words.js";
import { seldomDone, sheetLink } from "./changes.js";
import { Counting, countFor, countsFor, EVERYONE, stillCountingText } from "./counting.js";
import { roundsList, unsentNotes } from "./past-rounds.js";
import { leadText, roundsChart, sheetTitle, totalsTable } from "./totals.js";
import { Unsent } from "./unsent.js";

export const MISSING = [
  t("No such score sheet"),
  t("The link may be wrong or out of date, or the sheet has been deleted."),
];

const isTelevision = new URLSearchParams(location.search).get("view") === "tv";

/** @param {HTMLElement} main @param {string} id */
export async function showSheet(main, id) {
  const path = `/sheets/${id}`;
  const page = new SheetPage(path, await get(path));
  fill(main, page.element);
  async function mayRetry() {
    const isThere = await get(path).then(Boolean, (error) => {
      if (codeOf(error) !== "not_found") throw error;
    });
    if (!isThere) reload();
    return Boolean(isThere);
  }
  /** @param {SheetFrame} sent */
  function frame(sent) {
    if (sent.type !== "sheet") return;
    warn("");
    page.show(sent.sheet);
    page.unsent.send();
  }
  const lost = () => warn(t("This page is out of date: its connection is lost."));
  new Stream({ ...streamAt(`${path}/stream`), frame, mayRetry, lost });
  page.unsent.send();
}

class SheetPage {
  #title = h("h1");
  #goal = h("p.hint");
  #news = h("p.lead", { role: "status" });
  #notes = h("div", { role: "status" });
  #ending = h("p.buttons");
  #totals = h("div");
  #chart = h("div");
  #joining = h("section.panel.joining");
  #rounds = h("section.panel");
  #seldom = h("p.buttons");

  /** @param {string} path @param {Sheet} sheet */
  constructor(path, sheet) {
    this.path = path;
    this.sheet = sheet;
    this.unsent = new Unsent(path, (answer) => this.show(answer));
    this.counting = new Counting(this.unsent, () => this.show());
    const own = sheet.players.find(({ username }) => username === session.user?.username);
    if (own && countsFor(sheet.id) === null) countFor(sheet.id, own.player);
    this.element = h(
      isTelevision ? "div.real-cards.television" : "div.real-cards",
      {},
      h("section.panel.wide", {}, this.#title, this.#goal, this.#news, this.#notes, this.#ending),
      this.counting.element,
      h("section.panel", {}, h("h2.unseen", {}, t("Standings")), this.#totals, this.#chart),
      this.#joining,
      !isTelevision && [
        this.#rounds,
        h("section.panel.seldom.wide", {}, folded(t("More"), this.#seldom)),
      ],
    );
    dropSecondClicks(this.#ending);
    this.show();
  }

  /** @type {import("./changes.js").Write} */
  #write = async (request) => {
    if (!session.user) await becomePlayer();
    this.show(await request());
  };

  /** An answer can arrive after a newer frame, and is then passed over. @param {Sheet} [latest] */
  show(latest) {
    if (latest && latest.version >= this.sheet.version) {
      const isPlayedAgain = latest.again && !this.sheet.again;
      this.sheet = latest;
      if (isPlayedAgain) attempt(() => this.#follow(latest.again));
    }
    const { sheet, unsent } = this;
    const { entries, isStuck } = unsent;
    const mayWrite = Boolean(sheet.invite) && !isTelevision;
    const [mayScore, own] = [mayWrite && !sheet.ended_at, countsFor(sheet.id) ?? EVERYONE];
    setTitle(sheetTitle(sheet));
    say(this.#title, sheetTitle(sheet));
    say(this.#goal, goalText(sheet));
    say(this.#news, sentences(leadText(sheet), !mayScore && stillCountingText(sheet)));
    refresh(this.#notes, [isStuck && entries], () => unsentNotes(sheet, unsent));
    refresh(this.#ending, sheet, () => (mayWrite ? this.#endingButtons() : []));
    this.counting.element.hidden = !mayScore;
    if (mayScore) this.counting.show(sheet);
    refresh(this.#totals, [sheet, own], () => totalsTable(sheet, isTelevision ? EVERYONE : own));
    refresh(this.#chart, sheet, () => roundsChart(sheet));
    this.#joining.hidden = !sheet.invite || Boolean(sheet.ended_at);
    refresh(this.#joining, sheet.invite, () => (sheet.invite ? joining(sheet) : []));
    this.#rounds.hidden = !sheet.rounds.length && !entries.length;
    refresh(this.#rounds, [sheet, entries], () => [
      h("h2", {}, t("Rounds")),
      roundsList(sheet, unsent, mayScore),
    ]);
    refresh(this.#seldom, sheet, () => [
      mayScore && !sheet.goal_met && button(t("Finish now"), () => this.#finish()),
      ...seldomDone(sheet, this.#write),
    ]);
  }

  #endingButtons() {
    const { sheet, path } = this;
    if (!sheet.ended_at)
      return [sheet.goal_met && button(t("Finish the game"), () => this.#finish(), ".primary")];
    const playAgain = async () => {
      if (!session.user) await becomePlayer();
      await this.#follow((await post(`${path}/again`)).id);
    };
    const again = sheet.again ? t("To the next sheet") : t("Play again with the same people");
    return [
      button(again, playAgain, ".primary"),
      !new URLSearchParams(location.search).has("invite") && clubLink(sheet),
      button(t("Open it again"), () => this.#write(() => remove(`${path}/finish`)), ".quiet"),
    ];
  }

  #finish() {
    const finish = () => this.#write(() => post(`${this.path}/finish`));
    const isCounting = stillCountingText(this.sheet) || this.unsent.entries.length;
    if (!isCounting) return finish();
    return askFirst(
      t("A round is still being counted, and would not count. Finish all the same?"),
      t("Finish it"),
      finish,
    );
  }

  /** Goes to the next sheet, as the same player. @param {string | null} id */
  async #follow(id) {
    /** @type {Sheet} */
    const next = await get(`/sheets/${id}`);
    const who = countsFor(this.sheet.id);
    const same = next.players.find(
      ({ name }) => name === this.sheet.players[who ?? EVERYONE]?.name,
    );
    countFor(next.id, who === EVERYONE ? who : (same?.player ?? null));
    goTo(`/sheets/${next.id}${location.search}`);
  }
}

/** @param {Sheet} sheet */
function joining(sheet) {
  const link = sheetLink(sheet, sheet.invite);
  return [
    h("h2", {}, t("Everyone can count at once")),
    qrCode(link),
    h("p.hint", {}, t("Scan this, pick your name, and enter your own two numbers.")),
    !isTelevision && button(t("Copy link"), () => share(link)),
  ];
}
