/** The rounds so far, correcting one, and what has not been sent. */

import { button } from "../dom/controls.js";
import { openDialog } from "../dom/dialogs.js";
import { h } from "../dom/elements.js";
import { t } from "../language.js";
import { signed } from "../words.js";
import { playersIn } from "./counting.js";
import { ScoreForm } from "./score-form.js";
import { playerName, playerNames } from "./totals.js";

/** @typedef {import("./unsent.js").Unsent} Unsent */

/** Newest first. @param {Sheet} sheet @param {Unsent} unsent @param {boolean} mayCorrect */
export function roundsList(sheet, unsent, mayCorrect) {
  /** @param {import("./unsent.js").ShownRound} round */
  function line(round) {
    const { number, scores } = round;
    const points = scores.flatMap(({ player, points, isUnsent }) => [
      ", ",
      h("bdi", {}, playerName(sheet.players[player])),
      `\u00a0${signed(points)}`,
      isUnsent && h("span.unsent", {}, ` ${t("(not sent)")}`),
    ]);
    const label = { "aria-label": t("Correct round {number}", { number }) };
    return h(
      "li",
      {},
      h("div", {}, h("b", {}, t("Round {number}", { number })), h("div", {}, points.slice(1))),
      mayCorrect && button(t("Correct"), () => openRound(sheet, round, unsent), ".quiet", label),
    );
  }
  return h("ul.seats", {}, unsent.roundsOf(sheet).map(line).reverse());
}

/** @param {Sheet} sheet @param {SheetRound} round @param {Unsent} unsent */
function openRound(sheet, round, unsent) {
  const scoring = new ScoreForm(round.number, playersIn(sheet, round), (...entry) => {
    unsent.add(...entry);
    dialog.close();
  });
  scoring.show(round.scores);
  const dialog = openDialog(t("Correct round {number}", { number: round.number }), scoring.element);
}

/** @param {Sheet} sheet @param {Unsent} unsent */
export function unsentNotes(sheet, unsent) {
  if (!unsent.isStuck) return [];
  const refused = unsent.entries.filter(({ refusal }) => refusal);
  const waiting = t(
    "Not sent yet. The scores are kept on this phone, and go when it has a signal.",
  );
  return [
    refused.length < unsent.entries.length && h("p.unsent", {}, waiting),
    ...refused.map(({ key, round, scores, refusal }) => {
      const players = scores.map(({ player }) => player);
      const places = { number: round, names: playerNames(sheet, players) };
      return h(
        "p.unsent",
        {},
        `${t("Round {number} of {names} is not saved yet.", places)} ${refusal} `,
        button(t("Discard it"), () => unsent.drop(key), ".quiet"),
      );
    }),
  ];
}
