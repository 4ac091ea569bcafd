/** The server's problems in a player's words, chosen by code. Its own `detail` is for programmers. */

import { LOCALE, t } from "../language.js";

/** @typedef {Record<string, string | undefined>} Words */

/** By a problem's `code`. A feature's module may add its own. @type {Words} */
export const REASONS = {
  unauthenticated: t("You are signed out. Reload the page, and sign in again."),
  forbidden: t("That is not allowed here."),
  insufficient_scope: t("This sign-in may not do that. Sign in again."),
  not_found: t("That is not here, or not any more."),
  username_taken: t("That name is taken. Choose another."),
  deactivated: t("Staff have deactivated this account. Ask whoever runs this site."),
  muted: t("Staff have muted you for a while."),
  blocked: t("That player has blocked you."),
  code_required: t("That is not this site’s sign-up code. Ask whoever sent you here."),
  removed: t("You were removed. Only an invitation lets you in again."),
  bots_not_allowed: t("This game is closed to bot accounts."),
  already_rated: t("This account has a rating among people. Register another for your bot."),
  not_seated: t("You have no seat in this game."),
  not_host: t("Only the host can do that."),
  not_organiser: t("Only an organiser can do that."),
  not_member: t("Only the club’s members can do that. Join it first."),
  club_full: t("This club is full. Ask an organiser to make room."),
  too_many_clubs: t("You belong to as many clubs as one can. Leave one first."),
  too_many_games: t("This club has as many unfinished games as it may. Join or finish one."),
  season_over: t("That season has ended, so its table stays as it is."),
  round_incomplete: t("Someone’s score is still missing from an earlier round."),
  organiser_plays: t("You cannot both play in a tournament and referee it."),
  heat_not_over: t("A table of this heat is still playing. Wait for it, or end it."),
  not_enough_players: t("A game needs two players. Invite someone, or add a bot."),
  seat_changed: t("Someone else has that seat now."),
  game_full: t("Every seat is taken, or held for someone."),
  already_started: t("This game has already started."),
  deal_mismatch: t("This game’s cards were set for another number of players."),
  round_not_over: t("The round is still being played."),
  game_not_over: t("The game is still being played."),
  game_over: t("This game is over."),
  record_does_not_hold: t("This record does not hold: it has been changed, or breaks the rules."),
  idempotency_key_reused: t("That was sent twice. Try again."),
  too_large: t("That is too large to send."),
  unsupported_media_type: t("That could not be sent. Reload the page."),
  method_not_allowed: t("That could not be sent. Reload the page."),
  request_timeout: t("Your connection is too slow just now. Try again."),
  unavailable: t("The server is busy. Try again in a moment."),
  internal_error: t("The server made a mistake. Please tell whoever runs this site."),
  paused: t("The round is paused."),
  no_pauses_left: t("You have used all your pauses. Another player may have one left."),
  round_over: t("The round has ended."),
  maintenance: t("No new game can start just now. The announcement above says why."),
  not_in_rules: t("This game’s rules don’t allow that."),
  must_turn_over: t("First turn over the pile that you finished."),
  card_not_available: t("That card cannot be played from where it is."),
  too_late: t("Another card got there first."),
  does_not_fit: t("That card does not fit there."),
  no_free_slot: t("Your row has no gap."),
  nothing_to_flip: t("Your hand is empty."),
  nothing_to_reveal: t("Your stack’s top card is face up already."),
  nothing_to_turn_over: t("You have no pile to turn over."),
  stack_not_empty: t("Empty your stack before you call Ligretto."),
};

/** Where a code means something more exact, by the path that was asked. @type {[RegExp, Words][]} */
const BY_PATH = [
  [/\/invitations|^\/me\/blocks\/|^\/reports/, { not_found: t("No player has that name.") }],
  [/\/seats\/\d/, { already_started: t("That cannot be changed now that play has begun.") }],
  [
    /^\/sheets\//,
    {
      game_over: t("This sheet is finished."),
      game_full: t("This sheet is full."),
      not_enough_players: t("Too few players are left for that."),
    },
  ],
  [
    /^\/tournaments\//,
    {
      not_seated: t("You have not entered this tournament."),
      not_enough_players: t("A heat needs two players. Share the tournament’s link."),
      already_started: t("It is too late for that: the heat has begun."),
      game_full: t("This tournament is full."),
      game_over: t("This tournament is over."),
      removed: t("You were removed from this tournament."),
    },
  ],
];

/** By the code of a field's fault, in an `invalid`. @type {Words} */
const FAULTS = {
  required: t("Fill in every field."),
  blank: t("Fill in every field."),
  max_length: t("That is too long."),
  misspelt: t(
    "Use no spaces: only letters of one alphabet, digits and _ . - , starting with a letter or digit.",
  ),
  name_reserved: t("That name is reserved. Choose another."),
  name_cleared: t("Staff have taken that name from you. Choose another."),
  same_as_password: t("Choose a name that is not your password."),
  same_as_username: t("Choose a password that is not the username."),
  password_too_short: t("This password is too short. Use at least 8 characters."),
  password_too_common: t("This password is too common. Choose one that is harder to guess."),
  wrong_password: t("That is not your present password. Check it."),
  dead_link: t("This link has been used, or is over an hour old. Ask for another."),
  yourself: t("Name a player other than yourself."),
  seated: t("That player has a seat here already."),
  you_block: t("You block that player. Stop blocking them first."),
  seats_taken: t("More seats than that are taken or held. Allow more players, or free a seat."),
  bot_seated: t("A bot account has a seat. Remove it first."),
  not_in_the_coming_year: t("Choose a time in the coming year."),
  heats_begun: t("More heats than that have begun already."),
  not_in_the_round: t("That player was not in this round."),
  no_member: t("That player is no member of the club."),
  on_the_sheet: t("That player is on the sheet already."),
  unreadable: t("This file cannot be read. It is no record of a game, or it is damaged."),
};

/** By the `limit` of a `rate_limited`. @type {Words} */
const LIMITS = {
  games: t("You have too many unfinished games. Finish or leave one."),
  sheets: t("You have too many open score sheets. Finish or delete one."),
  tokens: t("You have too many sign-ins and tokens. Revoke some under Account."),
  blocks: t("You block as many players as one can. Stop blocking some."),
};

/** @param {Partial<Problem>} problem @param {string} [path] */
export function reasonFor({ code, codes = {}, limit = "", retry_after = 1 }, path = "") {
  if (!code) return t("The server did not answer.");
  if (code === "rate_limited")
    return (
      LIMITS[limit] ?? t("That was too often. Try again {when}.", { when: after(retry_after) })
    );
  if (code === "invalid") {
    const [field, [fault] = []] = Object.entries(codes)[0] ?? [];
    if (field === "email") return t("That is no email address. Check it.");
    return FAULTS[fault] ?? t("Something there is not right. Check what you entered.");
  }
  const exact = BY_PATH.find(([pattern, words]) => pattern.test(path) && words[code]);
  return exact?.[1][code] ?? REASONS[code] ?? t("That did not work.");
}

/** Such as "in 2 minutes". @param {number} seconds */
function after(seconds) {
  const units = /** @type {const} */ ([
    ["day", 86_400],
    ["hour", 3600],
    ["minute", 60],
  ]);
  const [unit, length] = units.find(([, each]) => seconds > each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(LOCALE).format(Math.ceil(seconds / length), unit);
}
