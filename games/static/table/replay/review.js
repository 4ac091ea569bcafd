/** `/games/{id}?review={round}`: why a round went as it did. */

import { face, nameTag } from "../cards.js";
import { lineChart } from "../chart.js";
import { get } from "../client/api.js";
import { goTo } from "../client/storage.js";
import { select } from "../dom/controls.js";
import { fill, grid, h } from "../dom/elements.js";
import { cardsOf } from "../kit/rules.js";
import { t, tn } from "../language.js";
import { linkTo, standingsLink } from "../links.js";
import { decimal, duration, endingText, gameTitle, plainName, signed } from "../words.js";
import { highlights } from "./highlights.js";
import { importNote } from "./importing.js";
import { endedRounds, loadMoments } from "./timeline.js";

/** @typedef {import("./timeline.js").Moment} Moment */
/** @typedef {import("./highlights.js").Highlight} Highlight */

const MOST_OF_A_KIND = 4;

/** @param {HTMLElement} main @param {Game} game @param {number} number */
export async function showReview(main, game, number) {
  const rounds = await endedRounds(game.id);
  const round = rounds.find((each) => each.number === number) ?? rounds[rounds.length - 1];
  /** @type {[RoundReview, Moment[], GameReview | false]} */
  const [review, moments, whole] = await Promise.all([
    get(`/games/${game.id}/rounds/${round.number}/review`),
    loadMoments(game.id, round),
    rounds.length > 1 && get(`/games/${game.id}/review`),
  ]);
  const result = /** @type {Result} */ (round.result);
  const choice = select(
    "round",
    rounds.map((each) => [each.number, t("Round {number}", { number: each.number })]),
  );
  Object.assign(choice, { value: round.number, ariaLabel: t("Round") });
  choice.onchange = () => goTo(linkTo(game, { review: choice.value }));

  fill(
    main,
    h(
      "div.review",
      {},
      h(
        "section.panel.wide",
        {},
        h("h1", {}, gameTitle(game), h("span.hint", {}, ` ${endingText(game, result)}`)),
        importNote(game),
        h(
          "p.buttons",
          {},
          choice,
          standingsLink(game),
          h("a.button", { href: linkTo(game, { at: round.started_seq }) }, t("Replay")),
          game.you !== null && h("a.button", { href: linkTo(game) }, t("Back to the game")),
        ),
      ),
      panel(t("What mattered"), whatMattered(game, highlights(review, moments))),
      panel(t("Points through the round"), pointsChart(game, moments), legend(game)),
      panel(
        t("The players"),
        comparison(game, review, (seat) => pointsOf(round, seat)),
        glossary(),
      ),
      whole &&
        panel(
          tn("{count} round in all", "All {count} rounds", rounds.length),
          comparison(game, whole, (seat) => totalAfter(rounds, seat)),
          totalsChart(game, rounds),
          legend(game),
        ),
    ),
  );
}

/** @param {string} title @param {...HTMLElement} parts */
const panel = (title, ...parts) => h("section.panel", {}, h("h2", {}, title), ...parts);

const glossary = () =>
  h(
    "p.hint",
    {},
    t("A chance is a card that fitted in the centre. A reaction is how long it took to play one."),
  );

/** The viewer's own come first. @param {Game} game @param {Highlight[]} all */
function whatMattered(game, all) {
  const mineFirst = all.toSorted(
    (a, b) => Number(b.seat === game.you) - Number(a.seat === game.you),
  );
  const chosen = ["miss", "race"].flatMap((kind) =>
    mineFirst.filter((each) => each.kind === kind).slice(0, MOST_OF_A_KIND),
  );
  if (!chosen.length)
    return h("p.hint", {}, t("No race was lost, and no card was overlooked for long."));
  /** @param {Highlight} highlight */
  const line = ({ seq, seat, card, text }) =>
    h(
      "li",
      {},
      h("a", { href: linkTo(game, { at: seq, seat, card }) }, face(card), h("span", {}, text)),
    );
  return h("ul.mattered", {}, chosen.map(line));
}

/** @param {Game} game @param {GameReview} review @param {(seat: number) => number} points */
function comparison(game, { seats }, points) {
  const rows = seats
    .toSorted((a, b) => points(b.seat) - points(a.seat))
    .map((each) => [
      nameTag(game.seats[each.seat]),
      signed(points(each.seat)),
      t("{count} of {all}", { count: each.taken, all: each.taken + each.missed }),
      each.median_reaction_ms === null
        ? "–"
        : t("{count} s", { count: decimal(each.median_reaction_ms / 1000, 2) }),
      t("{count} of {all}", { count: each.races_won, all: each.races_won + each.races_lost }),
    ]);
  return grid([t("Player"), t("Points"), t("Chances taken"), t("Reaction"), t("Races won")], rows);
}

/** @param {Round} round @param {number} seat */
const pointsOf = (round, seat) =>
  round.result?.scores.find((each) => each.seat === seat)?.points ?? 0;

/** @param {Round[]} rounds @param {number} seat */
const totalAfter = (rounds, seat) => rounds.reduce((sum, round) => sum + pointsOf(round, seat), 0);

/** What each would have scored, had the round ended then. @param {Game} game @param {Moment[]} moments */
function pointsChart(game, moments) {
  const length = moments[moments.length - 1].ms;
  const lines = (moments[0].game.round?.cards ?? []).map(({ seat }) => {
    /** @type {number[][]} */
    const points = [];
    for (const moment of moments) {
      const cards = /** @type {Cards} */ (cardsOf(/** @type {Table} */ (moment.game.round), seat));
      const [was, now] = [points.at(-1)?.[1], cards.played - 2 * cards.stack_count];
      if (was !== now) points.push([moment.ms, was ?? now], [moment.ms, now]);
    }
    points.push([length, points[points.length - 1][1]]);
    return { points, back: game.seats[seat].back, title: plainName(game.seats[seat]) };
  });
  return lineChart(t("Points through the round"), lines, [
    [0, t("The deal")],
    [length || 1, duration(length)],
  ]);
}

/** @param {Game} game @param {Round[]} rounds */
function totalsChart(game, rounds) {
  const lines = game.seats.map(({ seat, back }) => ({
    points: [0, ...rounds].map((_, count) => [count, totalAfter(rounds.slice(0, count), seat)]),
    back,
    title: plainName(game.seats[seat]),
  }));
  const labelled = rounds.filter(({ number }) => number % Math.ceil(rounds.length / 10) === 0);
  return lineChart(
    t("Total points after each round"),
    lines,
    labelled.map(({ number }) => [number, String(number)]),
  );
}

/** @param {Game} game */
const legend = (game) =>
  h(
    "ul.legend",
    {},
    game.seats.map((seat) => h("li", {}, nameTag(seat))),
  );
