// The API's shapes, as far as the table reads them.

type Move = { type: string; card?: string; pile?: number; slot?: number };
type Pile = { pile: number; top: string; turned: boolean };
type Score = { seat: number; played: number; stack_left: number; points: number };
type Result = { reason: string; caller: number | null; seed: string; scores: Score[] };
type User = { id: number; username: string; guest: boolean };

type Seat = {
  seat: number;
  username: string;
  back: string;
  bot: string | null;
  left: boolean;
  total: number;
  round_wins: number;
};

type Cards = {
  seat: number;
  row: string[][];
  stack_top: string | null;
  stack_count: number;
  discard_top: string | null;
  discard_count: number;
  hand_count: number;
  played: number;
  owes_turn_over: number | null;
};

type Table = {
  number: number;
  piles: Pile[];
  cards: Cards[];
  abort_votes: number[];
  confirmed: number[];
  result: Result | null;
};

type Rules = {
  max_players: number;
  row_size: number | null;
  goal: Record<string, number>;
  row_building: boolean;
  hand_step: number;
  shuffle_on_pickup: boolean;
  manual_reveal: boolean;
  manual_turn_over: boolean;
  auto_call: boolean;
  idle_seconds: number | null;
  confirm_seconds: number | null;
};

type Game = {
  id: string;
  name: string;
  visibility: string;
  created_at: string;
  status: string;
  seq: number;
  host: number | null;
  you: number | null;
  invite: string | null;
  rules: Rules;
  seats: Seat[];
  round: Table | null;
  clock: { type: string; ends_at: string } | null;
  winners: number[];
  rematch: string | null;
};

type Round = {
  number: number;
  commitment: string;
  started_seq: number;
  ended_seq: number;
  result: Result | null;
  decks: { seat: number; cards: string[] }[];
};

// biome-ignore lint/suspicious/noExplicitAny: the further fields depend on `type`
type Frame = { type: string; seq: number; at: string; [field: string]: any };

/** Somewhere a card can lie. `number` is a pile's position or a row's slot. */
type Place = { kind: "pile" | "row" | "stack" | "discard" | "hand"; number: number };
