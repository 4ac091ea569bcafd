/** How a sheet stands: who leads, how far the goal is, and the chart of its rounds. */

import { lineChart } from "../chart.js";
import { grid, h } from "../dom/elements.js";
import { numberText, t, tn } from "../language.js";
import { CARDS } from "../options.js";
import { listOf, plainName, sentences } from "../words.js";

/** @param {Sheet} sheet */
export const sheetTitle = ({ name }) => name || t("Score sheet");

/** @param {SheetPlayer} player */
export const playerName = ({ name }) => plainName({ username: name });

/** @param {Sheet} sheet @param {number[]} numbers */
export const playerNames = ({ players }, numbers) =>
  listOf(numbers.map((number) => playerName(players[number])));

/** @param {Sheet} sheet */
const completeRounds = ({ rounds }) => rounds.filter(({ waiting_for }) => !waiting_for.length);

/** Below 0 if the first is ahead. Leavers, and those with no round yet, come last. @param {Sheet} sheet @returns {(a: SheetPlayer, b: SheetPlayer) => number} */
function byMerit(sheet) {
  const scored = completeRounds(sheet).flatMap(({ scores }) => scores.map((it) => it.player));
  const isOut = (/** @type {SheetPlayer} */ { player, left }) =>
    2 * Number(left) + Number(!scored.includes(player));
  return (a, b) =>
    isOut(a) - isOut(b) ||
    (sheet.goal.round_wins ? b.round_wins - a.round_wins : 0) ||
    b.total - a.total;
}

/** @param {Sheet} sheet */
export const bestFirst = (sheet) => sheet.players.toSorted(byMerit(sheet));

/** @param {Sheet} sheet */
export function leadText(sheet) {
  const { winners } = sheet;
  if (sheet.ended_at && !winners.length) return t("This sheet is finished.");
  if (sheet.ended_at) {
    const names = playerNames(sheet, winners);
    return tn("{names} wins", "{names} share the win", winners.length, { names });
  }
  if (!completeRounds(sheet).length) return "";
  const [[first], compare] = [bestFirst(sheet), byMerit(sheet)];
  const leaders = sheet.players.filter((each) => !compare(first, each)).map((it) => it.player);
  const names = playerNames(sheet, leaders);
  const lead = tn("{names} leads.", "{names} share the lead.", leaders.length, { names });
  return sentences(lead, distanceText(sheet, first));
}

/** @param {Sheet} sheet @param {SheetPlayer} leader */
function distanceText(sheet, { total, round_wins }) {
  const { goal } = sheet;
  if (sheet.goal_met) return t("That could be the end of the game.");
  if (goal.points) return tn("{count} point to go.", "{count} points to go.", goal.points - total);
  if (goal.round_wins)
    return tn(
      "{count} round win to go.",
      "{count} round wins to go.",
      goal.round_wins - round_wins,
    );
  const count = (goal.rounds ?? 0) - completeRounds(sheet).length;
  return tn("{count} round to go.", "{count} rounds to go.", count);
}

/** @param {Sheet} sheet @param {number} [own] The reader's player. */
export function totalsTable(sheet, own) {
  const [players, compare] = [bestFirst(sheet), byMerit(sheet)];
  const rows = players.map((each) => [
    h(
      "span.entrant",
      {},
      h("span.rank", {}, 1 + players.findIndex((other) => !compare(other, each))),
      h("span.swatch", { "data-back": CARDS.backs[each.player] }),
      h("bdi", {}, playerName(each)),
      each.left && h("span.hint", {}, ` ${t("(left)")}`),
    ),
    numberText(each.round_wins),
    h("b", {}, numberText(each.total)),
  ]);
  const mine = players.findIndex(({ player }) => player === own);
  return grid([t("Player"), t("Round wins"), t("Points")], rows, mine);
}

/** @param {Sheet} sheet */
export function roundsChart(sheet) {
  const rounds = completeRounds(sheet);
  if (!rounds.length) return false;
  const lines = sheet.players.map((each) => {
    let total = 0;
    const points = rounds.map(({ number, scores }) => {
      total += scores.find(({ player }) => player === each.player)?.points ?? 0;
      return [number, total];
    });
    return { points: [[0, 0], ...points], back: CARDS.backs[each.player], title: playerName(each) };
  });
  const step = Math.ceil(rounds.length / 10);
  const marked = rounds.filter(({ number }) => number % step === 0);
  /** @type {[number, string][]} */
  const ticks = marked.map(({ number }) => [number, numberText(number)]);
  return lineChart(t("Points after each round"), lines, ticks);
}
