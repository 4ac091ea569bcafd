/** The server's problems, in a player's words. Its own `detail` is written for programmers. */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  unauthenticated: "You are signed out. Reload the page, and sign in again.",
  forbidden: "Your account may not do that.",
  insufficient_scope: "This sign-in may not do that. Sign in again.",
  not_seated: "You have no seat in this game.",
  not_host: "Only the host can do that.",
  seat_changed: "Someone else has that seat now.",
  game_full: "Every seat is taken, or held for someone.",
  already_started: "This game has already started.",
  deal_mismatch: "This game’s cards were set for another number of players.",
  round_not_over: "The round is still being played.",
  game_not_over: "The game is still being played.",
  game_over: "This game is over.",
  idempotency_key_reused: "That was sent twice. Try again.",
  too_large: "That is too large to send.",
  unsupported_media_type: "That could not be sent. Reload the page.",
  request_timeout: "Your connection is too slow just now. Try again.",
  unavailable: "The server is busy. Try again in a moment.",
  paused: "The round is paused.",
  no_pauses_left: "You have used all your pauses. Another player may have one left.",
  round_over: "The round has ended.",
  maintenance: "No new game can start just now. The announcement above says why.",
  not_in_rules: "This game’s rules don’t allow that.",
  must_turn_over: "First turn over the pile that you finished.",
  card_not_available: "That card cannot be played from where it is.",
  too_late: "Another card got there first.",
  does_not_fit: "That card does not fit there.",
  no_free_slot: "Your row has no gap.",
  nothing_to_flip: "Your hand is empty.",
  nothing_to_reveal: "Your stack’s top card is face up already.",
  nothing_to_turn_over: "You have no pile to turn over.",
  stack_not_empty: "Empty your stack before you call Ligretto.",
};
/** A field's name, a route, or a method. */
const API_WORDS = /`|(^|\s)\/\w|\b(GET|POST)\b|\bid\b/;

/** @param {Partial<Problem>} problem */
export function reasonFor(problem) {
  if (!problem.code) return "The server did not answer.";
  const { code, detail = "", errors = {} } = problem;
  if (REASONS[code]) return REASONS[code];
  const sentences = (Object.values(errors)[0]?.[0] ?? detail).split(/(?<=\.) (?=[A-Z])/);
  return sentences.filter((each) => !API_WORDS.test(each)).join(" ") || "That did not work.";
}
