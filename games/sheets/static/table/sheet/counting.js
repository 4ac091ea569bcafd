/** The round that is being counted, for one player's own phone or for the whole table. */

import { lasting } from "../client/storage.js";
import { button } from "../dom/controls.js";
import { fill, h, say } from "../dom/elements.js";
import { refresh } from "../dom/refresh.js";
import { t } from "../language.js";
import { HIGHEST_GOALS } from "../options.js";
import { ScoreForm } from "./score-form.js";
import { playerName, playerNames } from "./totals.js";
import { nextRound } from "./unsent.js";

/** In place of a player's number. */
export const EVERYONE = -1;

/** Remembers whose numbers this phone enters. With null, it asks again. @param {string} sheetId @param {number | null} player */
export const countFor = (sheetId, player) =>
  lasting.setItem(`ligretto.counts-for.${sheetId}`, JSON.stringify(player));

/** @param {string} sheetId @returns {number | null} */
export const countsFor = (sheetId) =>
  JSON.parse(lasting.getItem(`ligretto.counts-for.${sheetId}`) ?? "null");

/** @param {Sheet} sheet */
export function stillCountingText(sheet) {
  const awaited = sheet.ended_at ? [] : (sheet.rounds.at(-1)?.waiting_for ?? []);
  return awaited.length ? t("Still counting: {names}", { names: playerNames(sheet, awaited) }) : "";
}

/** @param {Sheet} sheet @param {Pick<SheetRound, "scores" | "waiting_for">} round */
export const playersIn = ({ players }, { scores, waiting_for }) =>
  players.filter(
    ({ player }) => waiting_for.includes(player) || scores.some((it) => it.player === player),
  );

export class Counting {
  #title = h("h2");
  #body = h("div");
  #foot = h("div");
  /** It is below the form, so that no field moves under a finger when it changes. */
  #awaited = h("p.lead", { role: "status" });
  element = h("section.panel.counting", {}, this.#title, this.#body, this.#awaited, this.#foot);
  /** @type {ScoreForm | undefined} */
  #form;
  /** What the body was drawn for. */
  #drawnFor = "";

  /** @param {import("./unsent.js").Unsent} unsent @param {() => void} redraw */
  constructor(unsent, redraw) {
    this.unsent = unsent;
    this.redraw = redraw;
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    const [who, rounds] = [countsFor(sheet.id), this.unsent.roundsOf(sheet)];
    const choose = (/** @type {number | null} */ player) => () => {
      countFor(sheet.id, player);
      this.#form = undefined;
      this.redraw();
    };
    say(this.#awaited, stillCountingText(sheet));
    const change = who === EVERYONE ? t("Enter only my own") : t("Enter for someone else");
    refresh(this.#foot, who, () => who !== null && button(change, choose(null), ".quiet"));
    if (who === null) {
      const playing = sheet.players.filter(({ left }) => !left);
      return this.#draw(t("Who are you?"), playing, () =>
        h(
          "p.buttons.choosing",
          {},
          playing.map((each) => button(playerName(each), choose(each.player))),
          button(t("I enter for everyone"), choose(EVERYONE), ".quiet"),
        ),
      );
    }
    const isMine = (/** @type {number} */ player) => who === EVERYONE || player === who;
    // A half-typed score stays in its round, though others have completed that meanwhile.
    this.#form?.show(rounds[this.#form.round - 1]?.scores ?? []);
    if (this.#form?.isChanged) return;
    const number = this.#roundToCount(sheet, rounds, isMine);
    const round = rounds[number - 1] ?? nextRound(sheet, number);
    const players = playersIn(sheet, round).filter(({ player }) => isMine(player));
    this.#draw(t("Round {number}", { number }), players, () => {
      if (number > HIGHEST_GOALS.rounds) return h("p", {}, t("This sheet is full."));
      if (!players.length) return h("p", {}, t("You are not in this round."));
      this.#form = new ScoreForm(number, players, (...entry) => this.unsent.add(...entry));
      this.#form.show(round.scores);
      return this.#form.element;
    });
  }

  /** With no signal, a phone cannot know whether others are done, so it goes on to the next round. @param {Sheet} sheet @param {SheetRound[]} rounds @param {(player: number) => boolean} isMine */
  #roundToCount(sheet, rounds, isMine) {
    let number = sheet.rounds.length + (sheet.rounds.at(-1)?.waiting_for.length ? 0 : 1);
    while (this.unsent.isStuck && rounds[number - 1]?.waiting_for.some(isMine) === false) number++;
    return number;
  }

  /** @param {string} title @param {SheetPlayer[]} players @param {() => HTMLElement} draw */
  #draw(title, players, draw) {
    const facts = JSON.stringify([title, players.map(({ player, name }) => [player, name])]);
    if (facts === this.#drawnFor) return;
    const hadFocus = this.#body.contains(document.activeElement);
    [this.#drawnFor, this.#form] = [facts, undefined];
    say(this.#title, title);
    fill(this.#body, draw());
    // A screen reader goes on from the heading. Focusing a field would cover the totals with a keyboard.
    this.#title.tabIndex = -1;
    if (hadFocus) this.#title.focus({ preventScroll: true });
  }
}
