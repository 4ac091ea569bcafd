/** `/users/{username}` */

import { blockButton, openReport } from "../account/others.js";
import { headToHead } from "../archive/head-to-head.js";
import { progressCharts } from "../archive/progress.js";
import { botTag } from "../cards.js";
import { lineChart } from "../chart.js";
import { get } from "../client/api.js";
import { session } from "../client/session.js";
import { button } from "../dom/controls.js";
import { fill, h } from "../dom/elements.js";
import { numberText, t } from "../language.js";
import { archivePath } from "../links.js";
import { changeText, unratedText } from "../ratings.js";
import { setTitle } from "../site.js";
import { dayOf, decimal, duration } from "../words.js";
import { gameList } from "./game-list.js";

export const MISSING = [t("No such player"), t("Nobody here has that name.")];
const MOST_CHARTED = 200;

/** @param {HTMLElement} main @param {string} name As it stands in the address. */
export async function showProfile(main, name) {
  /** @type {Profile} */
  const profile = await get(`/users/${name}`);
  const { id, username, guest, automated, rating, recent_games } = profile;
  const [me, isMe] = [session.user, id === session.user?.id];
  /** @type {[RatingChangePage, OwnStatistics | false, Versus | false | null]} */
  const [{ results: changes }, own, versus] = await Promise.all([
    get(`/users/${name}/ratings`, { limit: MOST_CHARTED }),
    isMe && get("/me/statistics"),
    me && !isMe && get(`/users/${encodeURIComponent(me.username)}/versus/${name}`),
  ]);
  const { statistics } = own || profile;
  setTitle(username);
  const figures = [
    [
      rating?.provisional ? t("Provisional rating") : t("Rating"),
      rating && decimal(rating.rating, 1),
    ],
    [t("Games"), statistics.games],
    [t("Wins"), statistics.wins],
    [t("Rounds"), statistics.rounds],
    [t("Points a round"), statistics.mean_points],
    [t("Ligrettos called"), statistics.ligrettos],
    [t("Cards a minute"), statistics.cards_a_minute],
    [
      t("Reaction time"),
      statistics.median_reaction_ms === null ? null : duration(statistics.median_reaction_ms),
    ],
    [
      t("Races won"),
      t("{count} of {all}", {
        count: statistics.races_won,
        all: statistics.races_won + statistics.races_lost,
      }),
    ],
  ];
  fill(
    main,
    h(
      "section.panel.narrow",
      {},
      h("h1", {}, botTag({ automated }), username, guest && h("span.hint", {}, ` ${t("guest")}`)),
      h(
        "p.buttons",
        {},
        isMe
          ? h("a.button", { href: "/account" }, t("Your account"))
          : [blockButton(username), button(t("Report"), () => openReport([username]), ".quiet")],
      ),
      h(
        "dl.figures",
        {},
        figures.map(([what, figure]) =>
          h(
            "div",
            {},
            h("dt", {}, what),
            h("dd", {}, typeof figure === "number" ? numberText(figure) : (figure ?? "–")),
          ),
        ),
      ),
      own && h("p.hint", {}, t("Only you see these figures with your private games counted in.")),
      own && progressCharts(own.latest_games),
      versus && headToHead(username, versus),
      changes.length > 0 && [h("h2", {}, t("Rating")), ratingChart(changes)],
      rating?.provisional &&
        h("p.hint", {}, t("It is provisional until its games span three days and five opponents.")),
      h("h2", {}, t("Recent games")),
      !recent_games.length && h("p.hint", {}, t("None yet.")),
      gameList(recent_games, (game) => ratingNote(game, changes)),
      h(
        "a.button",
        { href: isMe ? "/archive" : archivePath({ whose: "all", player: username }) },
        isMe ? t("All your games") : t("All their games"),
      ),
    ),
  );
}

/** What a finished game did to the rating, or why it did nothing. @param {GameSummary} game @param {RatingChange[]} changes */
function ratingNote(game, changes) {
  const change = changes.find((each) => each.game === game.id);
  const note = h("span.hint", {}, change && t("Rating {change}", { change: changeText(change) }));
  /** @param {GameRating} rating */
  const explain = ({ because }) =>
    fill(
      note,
      because
        ? unratedText(because)
        : t("Not rated for this player, who was a guest or laid no card."),
    );
  // The list is whole without it.
  if (!change && game.status === "finished")
    get(`/games/${game.id}/rating`).then(explain, () => {});
  return note;
}

/** @param {RatingChange[]} newestFirst */
function ratingChart(newestFirst) {
  const changes = newestFirst.toReversed();
  const ratings = [changes[0].before, ...changes.map((change) => change.after)];
  return lineChart(
    t("{figure}, from {first} to {last}", {
      figure: t("Rating"),
      first: decimal(ratings[0], 1),
      last: decimal(newestFirst[0].after, 1),
    }),
    [{ points: ratings.map((rating, game) => [game, rating]) }],
    [
      [0, dayOf(changes[0].at)],
      [changes.length, dayOf(newestFirst[0].at)],
    ],
    (rating) => decimal(rating, 1),
  );
}
