/** Whether a game counts and is rated, and what it did to each rating. */

import { get } from "./client/api.js";
import { fill, h } from "./dom/elements.js";
import { t } from "./language.js";
import { decimal, nameOf, signed } from "./words.js";

/** @type {Record<NonNullable<GameRating["because"]>, string>} */
const REASONS = {
  casual: t("Not rated: a casual game."),
  private: t("Not rated: a private game."),
  set_deals: t("Not rated: the deals were set."),
  rules: t(
    "Not rated: that needs a countdown of 3 seconds, an idle clock of 30 or none, and no pauses or handicap.",
  ),
  bots: t("Not rated: a built-in bot plays, or both people and bot accounts do."),
  guests: t("Not rated: it takes two registered players."),
  no_play: t("Not rated: fewer than two registered players laid a card."),
  cancelled: t("Not rated: it was cancelled."),
  repeat: t("Not rated: these players have met five times in a day."),
  voided: t("Not rated: voided by staff, or because a referee removed a player."),
};
/** @type {Record<NonNullable<GameResult["because"]>, string>} */
const UNCOUNTED = {
  unfinished: t("This game does not count: it is not over."),
  cancelled: t("This game does not count: it was cancelled."),
  set_deals: t("This game does not count: the deals were set."),
  no_play: t("This game does not count: fewer than two players laid a card."),
  voided: t("This game does not count: staff voided it, or a referee removed a player."),
  removal: t("This game does not count: the host removed a player."),
};
const RETRY_MS = 2000;

/** @param {{before: number, after: number}} change */
export const changeText = ({ before, after }) =>
  `${decimal(after, 1)} (${signed(Number((after - before).toFixed(1)))})`;

/** @param {NonNullable<GameRating["because"]>} because */
export const unratedText = (because) => REASONS[because];

/** It asks the server again whenever the answer may have changed. */
export class RatingNotice {
  element = h("p.hint.rating");
  #askedAbout = "";

  /** @param {Game} game */
  update(game) {
    const facts = JSON.stringify([game.status, game.seats, game.round ? null : game.seq]);
    if (facts === this.#askedAbout) return;
    this.#askedAbout = facts;
    this.#ask(game, facts);
  }

  /** @param {Game} game @param {string} facts */
  async #ask(game, facts) {
    /** @type {[GameRating | null, GameResult | null]} */
    const [rating, result] = await Promise.all([
      get(`/games/${game.id}/rating`),
      game.ended_at ? get(`/games/${game.id}/result`) : null,
    ]).catch(() => [null, null]);
    if (facts !== this.#askedAbout) return;
    if (rating) fill(this.element, result ? verdict(game, rating, result) : describe(game, rating));
    const isToCome = game.status === "finished" && rating?.rated && !rating.changes.length;
    if (!rating || isToCome) setTimeout(() => this.#ask(game, facts), RETRY_MS);
  }
}

/** @param {Game} game @param {GameRating} rating @param {GameResult} result */
function verdict(game, rating, { because, struck }) {
  if (because) return UNCOUNTED[because];
  if (!game.club) return `${t("This game counts in the statistics.")} ${describe(game, rating)}`;
  const counts = struck
    ? t("An organiser struck this game from the club’s table.")
    : t("This game counts for the club’s table.");
  // Nobody expects a club's private game to be rated, and saying so reads as a contradiction.
  return rating.because === "private" ? counts : `${counts} ${describe(game, rating)}`;
}

/** @param {Game} game @param {GameRating} rating */
function describe(game, { because, changes }) {
  if (because === "guests" && game.status === "lobby" && !game.deal_at)
    return t("This game will be rated if two registered players take part.");
  if (because) return unratedText(because);
  if (!changes.length) return t("This game is rated.");
  const each = changes.map((change) => `${nameOf(game.seats[change.seat])} ${changeText(change)}`);
  return t("New ratings: {ratings}", { ratings: each.join(" · ") });
}
