# The shapes of moves, games, events and frames. Every answer in the tests is checked against them.

Card:
  description: A colour (R, G, B, Y) and a value from 1 to 10. A request may use lower case.
  type: string
  pattern: "^[RGBY]([1-9]|10)$"
  examples: [R7]

Status: {type: string, enum: [lobby, playing, scoring, finished, cancelled]}

Visibility: {type: string, enum: [public, private]}

BotLevel: {type: string, enum: [easy, medium, hard]}

Goal:
  description: Exactly one of these.
  type: object
  additionalProperties: false
  minProperties: 1
  maxProperties: 1
  properties:
    points: {type: integer, minimum: 1, maximum: 1000}
    round_wins: {type: integer, minimum: 1, maximum: 25}
    rounds: {type: integer, minimum: 1, maximum: 50}

RuleOptions:
  description: Options that override the preset.
  type: object
  additionalProperties: false
  properties: &options
    max_players: {type: integer, minimum: 2, maximum: 12}
    row_size: {type: [integer, "null"], minimum: 3, maximum: 5}
    goal: {$ref: "#/components/schemas/Goal"}
    row_building: {type: boolean}
    hand_step: {type: integer, enum: [1, 3]}
    shuffle_on_pickup: {type: boolean}
    manual_reveal: {type: boolean}
    manual_turn_over: {type: boolean}
    auto_call: {type: boolean}
    idle_seconds: {type: [integer, "null"], minimum: 1, maximum: 3600}
    confirm_seconds: {type: [integer, "null"], minimum: 1, maximum: 3600}
  examples:
    - {goal: {rounds: 3}, shuffle_on_pickup: true}

Rules:
  description: Every option of a game.
  type: object
  required: [max_players, row_size, goal, row_building, hand_step, shuffle_on_pickup,
    manual_reveal, manual_turn_over, auto_call, idle_seconds, confirm_seconds]
  properties: *options

Deck:
  description: Top first.
  type: array
  minItems: 40
  maxItems: 40
  uniqueItems: true
  items: {$ref: "#/components/schemas/Card"}

Deals:
  description: For each of the first rounds, a deck for each seat.
  type: array
  maxItems: 50
  items: {type: array, minItems: 2, maxItems: 12, items: {$ref: "#/components/schemas/Deck"}}

Move:
  description: "A move as a client asks for it."
  oneOf:
    - {$ref: "#/components/schemas/Play"}
    - {$ref: "#/components/schemas/Refill"}
    - {$ref: "#/components/schemas/Build"}
    - {$ref: "#/components/schemas/Flip"}
    - {$ref: "#/components/schemas/Reveal"}
    - {$ref: "#/components/schemas/TurnOver"}
    - {$ref: "#/components/schemas/Call"}
  discriminator:
    propertyName: type
    mapping:
      play: "#/components/schemas/Play"
      refill: "#/components/schemas/Refill"
      build: "#/components/schemas/Build"
      flip: "#/components/schemas/Flip"
      reveal: "#/components/schemas/Reveal"
      turn_over: "#/components/schemas/TurnOver"
      call: "#/components/schemas/Call"

Play:
  description: "Lay a card in the centre. With no `pile`, on the lowest position that fits."
  type: object
  additionalProperties: false
  required: [type, card]
  properties:
    type: {type: string, const: play}
    card: {$ref: "#/components/schemas/Card"}
    pile: {type: [integer, "null"], minimum: 0, maximum: 999}
  examples:
    - {type: play, card: R2, pile: 0}

Refill:
  description: "Move the stack's top to an empty row slot. With no `slot`, the lowest."
  type: object
  additionalProperties: false
  required: [type]
  properties:
    type: {type: string, const: refill}
    slot: {type: [integer, "null"], minimum: 0, maximum: 999}

Build:
  description: "Lay a card on a row card that is one higher and of another colour."
  type: object
  additionalProperties: false
  required: [type, card, slot]
  properties:
    type: {type: string, const: build}
    card: {$ref: "#/components/schemas/Card"}
    slot: {type: integer, minimum: 0, maximum: 999}
  examples:
    - {type: build, card: Y6, slot: 2}

Flip:
  description: "Turn cards from the hand onto the discard."
  type: object
  additionalProperties: false
  required: [type]
  properties:
    type: {type: string, const: flip}
  examples:
    - {type: flip}

Reveal:
  description: "Turn the stack's top face up."
  type: object
  additionalProperties: false
  required: [type]
  properties:
    type: {type: string, const: reveal}

TurnOver:
  description: "Turn over the pile that you have just finished."
  type: object
  additionalProperties: false
  required: [type]
  properties:
    type: {type: string, const: turn_over}

Call:
  description: "Call Ligretto, which ends the round."
  type: object
  additionalProperties: false
  required: [type]
  properties:
    type: {type: string, const: call}

MadeMove:
  description: "A move as it was made, with its blanks filled in."
  oneOf:
    - {$ref: "#/components/schemas/MadePlay"}
    - {$ref: "#/components/schemas/MadeRefill"}
    - {$ref: "#/components/schemas/Build"}
    - {$ref: "#/components/schemas/Flip"}
    - {$ref: "#/components/schemas/Reveal"}
    - {$ref: "#/components/schemas/MadeTurnOver"}
    - {$ref: "#/components/schemas/Call"}
  discriminator:
    propertyName: type
    mapping:
      play: "#/components/schemas/MadePlay"
      refill: "#/components/schemas/MadeRefill"
      build: "#/components/schemas/Build"
      flip: "#/components/schemas/Flip"
      reveal: "#/components/schemas/Reveal"
      turn_over: "#/components/schemas/MadeTurnOver"
      call: "#/components/schemas/Call"

MadePlay:
  type: object
  required: [type, card, pile]
  properties:
    type: {type: string, const: play}
    card: {$ref: "#/components/schemas/Card"}
    pile: {type: integer, minimum: 0}

MadeRefill:
  type: object
  required: [type, card, slot]
  properties:
    type: {type: string, const: refill}
    card: {$ref: "#/components/schemas/Card"}
    slot: {type: integer, minimum: 0}

MadeTurnOver:
  type: object
  required: [type, pile]
  properties:
    type: {type: string, const: turn_over}
    pile: {type: integer, minimum: 0}

Seat:
  type: object
  required: [seat, username, back, bot, left, total, round_wins]
  properties:
    seat: {type: integer}
    username: {type: string, description: "`anonymous` once the account is deleted."}
    back: {type: string, description: "The colour of its cards' backs."}
    bot: {oneOf: [{$ref: "#/components/schemas/BotLevel"}, {type: "null"}]}
    left: {type: boolean}
    total: {type: integer}
    round_wins: {type: integer}

Pile:
  type: object
  required: [pile, top, turned]
  properties:
    pile: {type: integer, description: "Its position in the centre."}
    top: {$ref: "#/components/schemas/Card"}
    turned: {type: boolean}

Cards:
  description: "All that can be seen of one seat's cards."
  type: object
  required: [seat, row, stack_top, stack_count, discard_top, discard_count, hand_count, played, owes_turn_over]
  properties:
    seat: {type: integer}
    row: {type: array, description: Each slot bottom first., items: {type: array, items: {$ref: "#/components/schemas/Card"}}}
    stack_top: {oneOf: [{$ref: "#/components/schemas/Card"}, {type: "null"}]}
    stack_count: {type: integer}
    discard_top: {oneOf: [{$ref: "#/components/schemas/Card"}, {type: "null"}]}
    discard_count: {type: integer}
    hand_count: {type: integer}
    played: {type: integer}
    owes_turn_over: {type: [integer, "null"], description: "The pile that it must turn over next."}

Score:
  type: object
  required: [seat, played, stack_left, points]
  properties:
    seat: {type: integer}
    played: {type: integer}
    stack_left: {type: integer}
    points: {type: integer}

Hash: {type: string, pattern: "^[0-9a-f]{64}$", description: 32 bytes in hex.}

Result:
  type: object
  required: [reason, caller, seed, scores]
  properties:
    reason: {type: string, enum: [called, blocked, aborted, timeout, stopped]}
    caller: {type: [integer, "null"]}
    seed: {$ref: "#/components/schemas/Hash"}
    scores: {type: array, items: {$ref: "#/components/schemas/Score"}}

Table:
  description: "The latest round, as everyone sees it."
  type: object
  required: [number, commitment, piles, cards, abort_votes, confirmed, result]
  properties:
    number: {type: integer}
    commitment: {$ref: "#/components/schemas/Hash"}
    piles: {type: array, items: {$ref: "#/components/schemas/Pile"}}
    cards: {type: array, items: {$ref: "#/components/schemas/Cards"}}
    abort_votes: {type: array, items: {type: integer}}
    confirmed: {type: array, items: {type: integer}}
    result: {oneOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]}

Clock:
  type: object
  required: [type, ends_at]
  properties:
    type: {type: string, enum: [idle, confirm]}
    ends_at: {type: string, format: date-time}

GameSummary:
  type: object
  required: [id, name, visibility, set_deals, created_at, status, host, you, rules, seats, winners]
  properties:
    id: {type: string}
    name: {type: string}
    visibility: {$ref: "#/components/schemas/Visibility"}
    set_deals: {type: boolean}
    created_at: {type: string, format: date-time}
    status: {$ref: "#/components/schemas/Status"}
    host: {type: [integer, "null"], description: "Null once no human remains."}
    you: {type: [integer, "null"], description: "The caller's seat."}
    rules: {$ref: "#/components/schemas/Rules"}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    winners: {type: array, items: {type: integer}}

Game:
  type: object
  required: [id, name, visibility, set_deals, created_at, status, host, you, rules, seats, winners, seq, invite, round, clock, rematch]
  properties:
    id: {type: string}
    name: {type: string}
    visibility: {$ref: "#/components/schemas/Visibility"}
    set_deals: {type: boolean}
    created_at: {type: string, format: date-time}
    status: {$ref: "#/components/schemas/Status"}
    host: {type: [integer, "null"], description: "Null once no human remains."}
    you: {type: [integer, "null"], description: "The caller's seat."}
    rules: {$ref: "#/components/schemas/Rules"}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    winners: {type: array, items: {type: integer}}
    seq: {type: integer, description: "The latest event that this reflects."}
    invite: {type: [string, "null"], description: "Of a private game, for its players."}
    round: {oneOf: [{$ref: "#/components/schemas/Table"}, {type: "null"}]}
    clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}
    rematch: {type: [string, "null"], description: "The id of the next game."}

GamePage:
  type: object
  required: [results, next]
  properties:
    results: {type: array, items: {$ref: "#/components/schemas/GameSummary"}}
    next: {type: [string, "null"], description: "The URL of the next page."}

DealtDeck:
  type: object
  required: [seat, cards]
  properties:
    seat: {type: integer}
    cards: {$ref: "#/components/schemas/Deck"}

Round:
  description: "A line of the score sheet. `result` and `decks` are null while it is in play."
  type: object
  required: [number, commitment, set_deal, started_seq, started_at, ended_seq, ended_at, result, decks]
  properties:
    number: {type: integer}
    commitment: {$ref: "#/components/schemas/Hash"}
    set_deal: {type: boolean}
    started_seq: {type: integer}
    started_at: {type: string, format: date-time}
    ended_seq: {type: [integer, "null"]}
    ended_at: {type: [string, "null"], format: date-time}
    result: {oneOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]}
    decks: {type: [array, "null"], items: {$ref: "#/components/schemas/DealtDeck"}}

RoundPage:
  type: object
  required: [results, next]
  properties:
    results: {type: array, items: {$ref: "#/components/schemas/Round"}}
    next: {type: [string, "null"], description: "The URL of the next page."}

MovePage:
  type: object
  required: [results, next]
  properties:
    results: {type: array, items: {$ref: "#/components/schemas/MoveEvent"}}
    next: {type: [string, "null"], description: "The URL of the next page."}

Event:
  description: "Where an event has `seats`, `host` or `clock`, it replaces the game's. Ignore types that you don't know."
  oneOf:
    - {$ref: "#/components/schemas/GameCreatedEvent"}
    - {$ref: "#/components/schemas/PlayerJoinedEvent"}
    - {$ref: "#/components/schemas/PlayerLeftEvent"}
    - {$ref: "#/components/schemas/PlayerRenamedEvent"}
    - {$ref: "#/components/schemas/RoundStartedEvent"}
    - {$ref: "#/components/schemas/MoveEvent"}
    - {$ref: "#/components/schemas/AbortVotedEvent"}
    - {$ref: "#/components/schemas/AbortVoteWithdrawnEvent"}
    - {$ref: "#/components/schemas/RoundEndedEvent"}
    - {$ref: "#/components/schemas/ScoreConfirmedEvent"}
    - {$ref: "#/components/schemas/ClockExtendedEvent"}
    - {$ref: "#/components/schemas/GameEndedEvent"}
    - {$ref: "#/components/schemas/RematchOpenedEvent"}
    - {$ref: "#/components/schemas/MessageEvent"}
    - {$ref: "#/components/schemas/MessageHiddenEvent"}
  discriminator:
    propertyName: type
    mapping:
      game_created: "#/components/schemas/GameCreatedEvent"
      player_joined: "#/components/schemas/PlayerJoinedEvent"
      player_left: "#/components/schemas/PlayerLeftEvent"
      player_renamed: "#/components/schemas/PlayerRenamedEvent"
      round_started: "#/components/schemas/RoundStartedEvent"
      move: "#/components/schemas/MoveEvent"
      abort_voted: "#/components/schemas/AbortVotedEvent"
      abort_vote_withdrawn: "#/components/schemas/AbortVoteWithdrawnEvent"
      round_ended: "#/components/schemas/RoundEndedEvent"
      score_confirmed: "#/components/schemas/ScoreConfirmedEvent"
      clock_extended: "#/components/schemas/ClockExtendedEvent"
      game_ended: "#/components/schemas/GameEndedEvent"
      rematch_opened: "#/components/schemas/RematchOpenedEvent"
      message: "#/components/schemas/MessageEvent"
      message_hidden: "#/components/schemas/MessageHiddenEvent"

GameCreatedEvent:
  type: object
  required: [seq, type, at, seats, host]
  properties:
    seq: {type: integer}
    type: {type: string, const: game_created}
    at: {type: string, format: date-time}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    host: {type: [integer, "null"], description: "Null once no human remains."}

PlayerJoinedEvent:
  type: object
  required: [seq, type, at, seat, seats, host]
  properties:
    seq: {type: integer}
    type: {type: string, const: player_joined}
    at: {type: string, format: date-time}
    seat: {type: integer}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    host: {type: [integer, "null"], description: "Null once no human remains."}

PlayerLeftEvent:
  description: "In the lobby, later seats move down."
  type: object
  required: [seq, type, at, seat, seats, host]
  properties:
    seq: {type: integer}
    type: {type: string, const: player_left}
    round: {type: integer, description: "The latest round, once there is one."}
    at: {type: string, format: date-time}
    seat: {type: integer}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    host: {type: [integer, "null"], description: "Null once no human remains."}

PlayerRenamedEvent:
  description: "A guest has registered under another name, or an account was deleted."
  type: object
  required: [seq, type, at, seat, seats, host]
  properties:
    seq: {type: integer}
    type: {type: string, const: player_renamed}
    at: {type: string, format: date-time}
    seat: {type: integer}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    host: {type: [integer, "null"], description: "Null once no human remains."}

RoundStartedEvent:
  type: object
  required: [seq, type, at, round, commitment, cards, seats, host]
  properties:
    seq: {type: integer}
    type: {type: string, const: round_started}
    at: {type: string, format: date-time}
    round: {type: integer}
    commitment: {$ref: "#/components/schemas/Hash"}
    cards: {type: array, items: {$ref: "#/components/schemas/Cards"}}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    host: {type: [integer, "null"], description: "Null once no human remains."}
    clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}

MoveEvent:
  description: "`cards` is the seat's afterwards, and `pile` the pile that changed."
  type: object
  required: [seq, type, at, round, seat, move, cards, pile]
  properties:
    seq: {type: integer}
    type: {type: string, const: move}
    at: {type: string, format: date-time}
    round: {type: integer}
    seat: {type: integer}
    move: {$ref: "#/components/schemas/MadeMove"}
    cards: {$ref: "#/components/schemas/Cards"}
    pile: {oneOf: [{$ref: "#/components/schemas/Pile"}, {type: "null"}]}
    clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}
  examples:
    - seq: 19
      type: move
      at: "2026-01-31T18:04:05.120000Z"
      round: 1
      seat: 0
      move: {type: play, card: R2, pile: 0}
      cards: {seat: 0, row: [[G2], [], [B7]], stack_top: R9, stack_count: 9, discard_top: B1,
        discard_count: 3, hand_count: 24, played: 2, owes_turn_over: null}
      pile: {pile: 0, top: R2, turned: false}

AbortVotedEvent:
  type: object
  required: [seq, type, at, round, seat]
  properties:
    seq: {type: integer}
    type: {type: string, const: abort_voted}
    at: {type: string, format: date-time}
    round: {type: integer}
    seat: {type: integer}

AbortVoteWithdrawnEvent:
  type: object
  required: [seq, type, at, round, seat]
  properties:
    seq: {type: integer}
    type: {type: string, const: abort_vote_withdrawn}
    at: {type: string, format: date-time}
    round: {type: integer}
    seat: {type: integer}

RoundEndedEvent:
  type: object
  required: [seq, type, at, round, result, seats, host]
  properties:
    seq: {type: integer}
    type: {type: string, const: round_ended}
    at: {type: string, format: date-time}
    round: {type: integer}
    result: {$ref: "#/components/schemas/Result"}
    seats: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    host: {type: [integer, "null"], description: "Null once no human remains."}
    clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}

ScoreConfirmedEvent:
  type: object
  required: [seq, type, at, round, seat]
  properties:
    seq: {type: integer}
    type: {type: string, const: score_confirmed}
    at: {type: string, format: date-time}
    round: {type: integer}
    seat: {type: integer}
    clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}

ClockExtendedEvent:
  description: "The clock ran out while the server was down."
  type: object
  required: [seq, type, at]
  properties:
    seq: {type: integer}
    type: {type: string, const: clock_extended}
    at: {type: string, format: date-time}
    clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}

GameEndedEvent:
  type: object
  required: [seq, type, at, status, winners]
  properties:
    seq: {type: integer}
    type: {type: string, const: game_ended}
    at: {type: string, format: date-time}
    status: {$ref: "#/components/schemas/Status"}
    winners: {type: array, items: {type: integer}}
    clock: {oneOf: [{$ref: "#/components/schemas/Clock"}, {type: "null"}]}

RematchOpenedEvent:
  type: object
  required: [seq, type, at, game]
  properties:
    seq: {type: integer}
    type: {type: string, const: rematch_opened}
    at: {type: string, format: date-time}
    game: {type: string}

MessageEvent:
  type: object
  required: [seq, type, at, seat, username, text]
  properties:
    seq: {type: integer}
    type: {type: string, const: message}
    at: {type: string, format: date-time}
    seat: {type: integer}
    username: {type: string}
    text: {type: string}
    hidden: {type: boolean, description: "If so, `text` is empty."}

MessageHiddenEvent:
  type: object
  required: [seq, type, at, message]
  properties:
    seq: {type: integer}
    type: {type: string, const: message_hidden}
    at: {type: string, format: date-time}
    message: {type: integer, description: "The seq of the message."}

EventList:
  type: object
  required: [events, seq]
  properties:
    events: {type: array, items: {$ref: "#/components/schemas/Event"}}
    seq: {type: integer, description: "The game's latest."}

MoveFrame:
  description: "What a client sends on `/api/v1/games/{game_id}/stream`."
  type: object
  additionalProperties: false
  required: [round, move]
  properties:
    id: {type: [string, integer, "null"], maxLength: 100, description: "Comes back in the answer."}
    round: {type: integer, minimum: 0}
    move: {$ref: "#/components/schemas/Move"}
    key: {type: [string, "null"], minLength: 1, maxLength: 100, description: An idempotency key.}
  examples:
    - {id: m1, round: 1, move: {type: flip}}

ServerFrame:
  description: "What the server sends on `/api/v1/games/{game_id}/stream`: an event, or one of four more."
  oneOf:
    - {$ref: "#/components/schemas/SnapshotFrame"}
    - {$ref: "#/components/schemas/HeartbeatFrame"}
    - {$ref: "#/components/schemas/AcceptedFrame"}
    - {$ref: "#/components/schemas/RefusedFrame"}
    - {$ref: "#/components/schemas/GameCreatedEvent"}
    - {$ref: "#/components/schemas/PlayerJoinedEvent"}
    - {$ref: "#/components/schemas/PlayerLeftEvent"}
    - {$ref: "#/components/schemas/PlayerRenamedEvent"}
    - {$ref: "#/components/schemas/RoundStartedEvent"}
    - {$ref: "#/components/schemas/MoveEvent"}
    - {$ref: "#/components/schemas/AbortVotedEvent"}
    - {$ref: "#/components/schemas/AbortVoteWithdrawnEvent"}
    - {$ref: "#/components/schemas/RoundEndedEvent"}
    - {$ref: "#/components/schemas/ScoreConfirmedEvent"}
    - {$ref: "#/components/schemas/ClockExtendedEvent"}
    - {$ref: "#/components/schemas/GameEndedEvent"}
    - {$ref: "#/components/schemas/RematchOpenedEvent"}
    - {$ref: "#/components/schemas/MessageEvent"}
    - {$ref: "#/components/schemas/MessageHiddenEvent"}
  discriminator:
    propertyName: type
    mapping:
      snapshot: "#/components/schemas/SnapshotFrame"
      heartbeat: "#/components/schemas/HeartbeatFrame"
      accepted: "#/components/schemas/AcceptedFrame"
      refused: "#/components/schemas/RefusedFrame"
      game_created: "#/components/schemas/GameCreatedEvent"
      player_joined: "#/components/schemas/PlayerJoinedEvent"
      player_left: "#/components/schemas/PlayerLeftEvent"
      player_renamed: "#/components/schemas/PlayerRenamedEvent"
      round_started: "#/components/schemas/RoundStartedEvent"
      move: "#/components/schemas/MoveEvent"
      abort_voted: "#/components/schemas/AbortVotedEvent"
      abort_vote_withdrawn: "#/components/schemas/AbortVoteWithdrawnEvent"
      round_ended: "#/components/schemas/RoundEndedEvent"
      score_confirmed: "#/components/schemas/ScoreConfirmedEvent"
      clock_extended: "#/components/schemas/ClockExtendedEvent"
      game_ended: "#/components/schemas/GameEndedEvent"
      rematch_opened: "#/components/schemas/RematchOpenedEvent"
      message: "#/components/schemas/MessageEvent"
      message_hidden: "#/components/schemas/MessageHiddenEvent"

SnapshotFrame:
  type: object
  required: [type, game]
  properties:
    type: {type: string, const: snapshot}
    game: {$ref: "#/components/schemas/Game"}

HeartbeatFrame:
  type: object
  required: [type, seq]
  properties:
    type: {type: string, const: heartbeat}
    seq: {type: integer}

AcceptedFrame:
  type: object
  required: [type, id, seq]
  properties:
    type: {type: string, const: accepted}
    id: {type: [string, integer, "null"], maxLength: 100}
    seq: {type: integer}

RefusedFrame:
  type: object
  required: [type, id, code, detail, seq]
  properties:
    type: {type: string, const: refused}
    id: {type: [string, integer, "null"], maxLength: 100}
    code: {$ref: "#/components/schemas/ProblemCode"}
    detail: {type: string}
    seq: {type: integer}
    by: {type: integer}
    errors: {$ref: "#/components/schemas/FieldErrors"}
    retry_after: {type: integer}

Record:
  description: A game's ended rounds, whole. `ligretto verify` replays one.
  type: object
  required: [format, version, rules_version, game, departures, rounds]
  properties:
    format: {type: string, const: ligretto-record}
    version: {type: integer, minimum: 1}
    rules_version: {type: integer, minimum: 1}
    game: {$ref: "#/components/schemas/RecordedGame"}
    departures: {type: array, maxItems: 12, items: {$ref: "#/components/schemas/Departure"}}
    rounds: {type: array, maxItems: 50, items: {$ref: "#/components/schemas/RecordedRound"}}

RecordedGame:
  type: object
  required: [id, name, created_at, status, set_deals, rules, seats, winners]
  properties:
    id: {type: string}
    name: {type: string}
    created_at: {type: string, format: date-time}
    status: {$ref: "#/components/schemas/Status"}
    set_deals: {type: boolean}
    rules: {$ref: "#/components/schemas/Rules"}
    seats: {type: array, maxItems: 12, items: {$ref: "#/components/schemas/Seat"}}
    winners: {type: array, items: {type: integer}}

Departure:
  description: A seat left after the first deal.
  type: object
  required: [seq, at, seat]
  properties:
    seq: {type: integer}
    at: {type: string, format: date-time}
    seat: {type: integer}

RecordedRound:
  type: object
  required: [number, commitment, set_deal, started_seq, started_at, ended_seq, ended_at, decks,
    moves, result, checksum]
  properties:
    number: {type: integer}
    commitment: {$ref: "#/components/schemas/Hash"}
    set_deal: {type: boolean}
    started_seq: {type: integer}
    started_at: {type: string, format: date-time}
    ended_seq: {type: integer}
    ended_at: {type: string, format: date-time}
    decks: {type: array, items: {$ref: "#/components/schemas/DealtDeck"}}
    moves: {type: array, items: {$ref: "#/components/schemas/TimedMove"}}
    result: {$ref: "#/components/schemas/Result"}
    checksum: {$ref: "#/components/schemas/Hash"}

TimedMove:
  type: object
  required: [seq, at, seat, move]
  properties:
    seq: {type: integer}
    at: {type: string, format: date-time}
    seat: {type: integer}
    move: {$ref: "#/components/schemas/MadeMove"}

Rating:
  description: By openskill. `rating` is `mu` less three `sigma`, and starts at 0.
  type: object
  required: [rating, mu, sigma, games]
  properties: &rating
    rating: {type: number}
    mu: {type: number}
    sigma: {type: number}
    games: {type: integer, description: Rated games.}

RatedPlayer:
  type: object
  required: [username, rating, mu, sigma, games]
  properties:
    username: {type: string}
    <<: *rating

Leaderboard:
  type: object
  required: [results, next]
  properties:
    results: {type: array, items: {$ref: "#/components/schemas/RatedPlayer"}}
    next: {type: [string, "null"], description: The URL of the next page.}

Statistics:
  description: Of finished public games without set deals.
  type: object
  required: [games, wins, rounds, mean_points, ligrettos, cards_a_minute]
  properties:
    games: {type: integer}
    wins: {type: integer}
    rounds: {type: integer}
    mean_points: {type: [number, "null"], description: A round.}
    ligrettos: {type: integer, description: Rounds that this player called.}
    cards_a_minute: {type: [number, "null"], description: Laid in the centre.}

Profile:
  type: object
  required: [id, username, guest, created_at, statistics, rating, recent_games]
  properties:
    id: {type: integer}
    username: {type: string}
    guest: {type: boolean}
    created_at: {type: string, format: date-time}
    statistics: {$ref: "#/components/schemas/Statistics"}
    rating: {oneOf: [{$ref: "#/components/schemas/Rating"}, {type: "null"}]}
    recent_games: {type: array, items: {$ref: "#/components/schemas/GameSummary"}}
