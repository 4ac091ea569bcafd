/** A game, plus an event, is the next game. Nothing is changed in place. */

/** @import {Event, Game, Shapes} from "./index.js" */
/** @typedef {Shapes["Table"]} Round */

const REPLACED = ["seq", "seats", "host", "clock", "invited"];

/** An event of an unknown type moves `seq` on. @param {Game} game @param {Event} event @returns {Game} */
export function applyEvent(game, event) {
  const replaced = Object.entries(event).filter(([name]) => REPLACED.includes(name));
  /** @type {Game} */
  const next = { ...game, ...Object.fromEntries(replaced) };
  const table = /** @type {Round} */ (game.round);
  /** @param {Partial<Round>} changes */
  const withTable = (changes) => ({ ...next, round: { ...table, ...changes } });

  switch (event.type) {
    case "player_left":
      // In the lobby, later seats move down.
      if (game.round || game.you === null || game.you < event.seat) return next;
      return { ...next, you: game.you === event.seat ? null : game.you - 1 };
    case "round_starting":
      return { ...next, deal_at: event.deal_at };
    case "countdown_stopped":
      return { ...next, deal_at: null };
    case "round_started": {
      const fresh = { piles: [], abort_votes: [], confirmed: [], result: null };
      return {
        ...withTable({
          ...fresh,
          number: event.round,
          commitment: event.commitment,
          cards: event.cards,
        }),
        status: "playing",
        deal_at: null,
      };
    }
    case "move":
      return withTable(withMove(table, event.cards, event.pile));
    case "abort_voted":
      return withTable({ abort_votes: withSeat(table.abort_votes, event.seat) });
    case "abort_vote_withdrawn":
      return withTable({ abort_votes: table.abort_votes.filter((seat) => seat !== event.seat) });
    case "pause_started":
      return { ...next, pause: { seat: event.seat, until: event.until } };
    case "pause_ending":
      return { ...next, pause: game.pause && { ...game.pause, until: event.until } };
    case "pause_ended":
      return { ...next, pause: null };
    case "game_changed":
      return { ...next, preset: event.preset, rules: event.rules, pauses: event.pauses };
    case "score_confirmed":
      return withTable({ confirmed: withSeat(table.confirmed, event.seat) });
    case "round_ended":
      return { ...withTable({ result: event.result }), status: "scoring" };
    case "game_ended":
      return { ...next, status: event.status, winners: event.winners, ended_at: event.at };
    case "game_renamed":
      return { ...next, name: event.name };
    case "rematch_opened":
      return { ...next, rematch: event.game };
    default:
      return next;
  }
}

/** The table with one seat's cards, and perhaps one pile, replaced. @param {Round} table @param {Shapes["Cards"]} cards @param {Shapes["Pile"] | null} pile */
export function withMove(table, cards, pile) {
  const others = table.piles.filter((old) => old.pile !== pile?.pile);
  return {
    ...table,
    cards: table.cards.map((old) => (old.seat === cards.seat ? cards : old)),
    piles: pile ? [...others, pile].sort((a, b) => a.pile - b.pile) : table.piles,
  };
}

/** @param {number[]} seats @param {number} seat */
const withSeat = (seats, seat) => [...seats, seat].sort((a, b) => a - b);
