"""Made from docs/openapi.yaml by `npm run types`. Do not edit."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class AcceptedFrame(TypedDict):
    type: Literal['accepted']
    id: str | int | None
    seq: int


class Announcement(TypedDict):
    text: str
    until: str


class Authorization(TypedDict):
    redirect_to: str


class Block(TypedDict):
    username: str
    created_at: str


class BlockPage(TypedDict):
    next: str | None
    results: list[Block]


BotLevel: TypeAlias = Literal['easy', 'medium', 'hard']


class Call(TypedDict):
    type: Literal['call']


Card: TypeAlias = str


class Cards(TypedDict):
    seat: int
    row: list[list[Card]]
    stack_top: Card | None
    stack_count: int
    discard_top: Card | None
    discard_count: int
    hand_count: int
    played: int
    owes_turn_over: int | None


class Clock(TypedDict):
    type: Literal['idle', 'confirm']
    ends_at: str


class ClockExtendedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['clock_extended']
    clock: NotRequired[Clock | None]


class ClubChangedFrame(TypedDict):
    type: Literal['club_changed']


ClubRole: TypeAlias = Literal['organiser', 'member']


class ClubStanding(TypedDict):
    rank: int
    username: str
    automated: bool
    score: float
    points: int
    games: int
    wins: int
    left: bool


class ClubStandings(TypedDict):
    results: list[ClubStanding]


class CountdownStoppedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['countdown_stopped']
    clock: NotRequired[Clock | None]


Deck: TypeAlias = list[Card]


class Departure(TypedDict):
    seq: int
    at: str
    seat: int


class EmailAddress(TypedDict):
    email: str | None
    confirmed: bool
    pending: str | None


class Evening(TypedDict):
    day: Literal[
        'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'
    ]
    time: str
    time_zone: str


FieldCodes: TypeAlias = dict[str, list[str]]


FieldErrors: TypeAlias = dict[str, list[str]]


class Flip(TypedDict):
    type: Literal['flip']


class GameFigures(TypedDict):
    game: str
    created_at: str
    mean_points: float | None
    cards_a_minute: float | None


class GameRenamedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['game_renamed']
    clock: NotRequired[Clock | None]
    name: str


class GameResult(TypedDict):
    counts: bool
    because: (
        Literal['unfinished', 'cancelled', 'set_deals', 'no_play', 'voided', 'removal']
        | None
    )
    struck: bool


class GameUnlistedFrame(TypedDict):
    type: Literal['game_unlisted']
    id: str


class Goal(TypedDict):
    points: NotRequired[int]
    round_wins: NotRequired[int]
    rounds: NotRequired[int]


class Handicap(TypedDict):
    stack_size: int


Hash: TypeAlias = str


class HeartbeatFrame(TypedDict):
    type: Literal['heartbeat']
    seq: int


class Heat(TypedDict):
    number: int
    games: list[str]


class Invitation(TypedDict):
    invite: NotRequired[str | None]


class InvitationClosedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['invitation_closed']
    clock: NotRequired[Clock | None]
    invited: list[str]


class MadePlay(TypedDict):
    type: Literal['play']
    card: Card
    pile: int


class MadeRefill(TypedDict):
    type: Literal['refill']
    card: Card
    slot: int


class MadeToken(TypedDict):
    id: int
    token: str
    scopes: list[Literal['read', 'play', 'account']]


class MadeTurnOver(TypedDict):
    type: Literal['turn_over']
    pile: int


class MailedToken(TypedDict):
    token: str


class MemberChange(TypedDict):
    role: NotRequired[Literal['organiser', 'member']]
    stack_size: NotRequired[int]


class MessageEvent(TypedDict):
    seq: int
    at: str
    type: Literal['message']
    clock: NotRequired[Clock | None]
    seat: int
    username: str
    text: str
    hidden: NotRequired[bool]


class MessageHiddenEvent(TypedDict):
    seq: int
    at: str
    type: Literal['message_hidden']
    clock: NotRequired[Clock | None]
    message: int


class MessagePage(TypedDict):
    next: str | None
    results: list[MessageEvent]


class MissedChance(TypedDict):
    seat: int
    card: Card
    from_seq: int
    to_seq: int
    ms: int
    because: Literal['beaten', 'covered', 'round_ended']


class Name(TypedDict):
    username: str


class NamePage(TypedDict):
    next: str | None
    results: list[Name]


class NewAddress(TypedDict):
    email: str
    password: str


class NewAuthorization(TypedDict):
    response_type: str
    client_id: str
    redirect_uri: str
    code_challenge: str
    code_challenge_method: str
    scope: NotRequired[str]
    state: NotRequired[str]


class NewBot(TypedDict):
    level: NotRequired[Literal['easy', 'medium', 'hard']]


class NewEvening(TypedDict):
    day: Literal[
        'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'
    ]
    time: str
    time_zone: str


class NewGuest(TypedDict):
    code: NotRequired[str]
    name: NotRequired[str]


class NewInvitation(TypedDict):
    username: str


class NewMember(TypedDict):
    name: str


class NewMessage(TypedDict):
    text: str


class NewName(TypedDict):
    username: NotRequired[str]
    language: NotRequired[str | None]


class NewPassword(TypedDict):
    password: str
    new_password: str


class NewReport(TypedDict):
    username: NotRequired[str]
    reason: Literal['abuse', 'name', 'cheating', 'other']
    game: NotRequired[str | None]
    message: NotRequired[int | None]
    club: NotRequired[str]
    sheet: NotRequired[str]
    text: NotRequired[str]


class NewScopedToken(TypedDict):
    label: NotRequired[str]
    scopes: list[Literal['read', 'play', 'account']]


class NewScore(TypedDict):
    player: int
    played: int
    stack_left: int


class NewScores(TypedDict):
    scores: list[NewScore]


class NewSeason(TypedDict):
    name: NotRequired[str]


class NewSeek(TypedDict):
    preset: NotRequired[Literal['tabletop', 'online']]
    players: NotRequired[int]
    rated: NotRequired[bool]
    bots_after: NotRequired[int | None]


class NewSheetPlayer(TypedDict):
    name: NotRequired[str]
    username: NotRequired[str]


class NewToken(TypedDict):
    username: str
    password: str
    label: NotRequired[str]
    revoke_others: NotRequired[bool]
    merge_guest: NotRequired[bool]


class NewUser(TypedDict):
    username: str
    code: NotRequired[str]
    password: str


class Notice(TypedDict):
    seq: int
    type: str
    at: str
    game: NotRequired[str]
    tournament: NotRequired[str]
    club: NotRequired[str]
    sheet: NotRequired[str]
    counts: NotRequired[bool]
    heat: NotRequired[int]


class NoticeList(TypedDict):
    events: list[Notice]
    seq: int


class PageLink(TypedDict):
    title: str
    url: str


class Pause(TypedDict):
    seat: int
    until: str


class PauseEndedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['pause_ended']
    clock: NotRequired[Clock | None]


class PauseEndingEvent(TypedDict):
    seq: int
    at: str
    type: Literal['pause_ending']
    clock: NotRequired[Clock | None]
    until: str


class PauseStartedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['pause_started']
    clock: NotRequired[Clock | None]
    seat: int
    until: str


class PersonalData(TypedDict):
    exported_at: str
    username: str
    records: str
    stored: dict[str, list[dict[str, Any]]]


class Pile(TypedDict):
    pile: int
    top: Card
    turned: bool


class PingFrame(TypedDict):
    id: NotRequired[str | int | None]
    type: Literal['ping']


class Play(TypedDict):
    type: Literal['play']
    card: Card
    pile: NotRequired[int | None]


class PlayerInvitedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['player_invited']
    clock: NotRequired[Clock | None]
    invited: list[str]


class PongFrame(TypedDict):
    type: Literal['pong']
    id: str | int | None
    now: str


ProblemCode: TypeAlias = Literal[
    'already_rated',
    'already_started',
    'blocked',
    'bots_not_allowed',
    'card_not_available',
    'club_full',
    'code_required',
    'deactivated',
    'deal_mismatch',
    'does_not_fit',
    'forbidden',
    'game_full',
    'game_not_over',
    'game_over',
    'heat_not_over',
    'idempotency_key_reused',
    'insufficient_scope',
    'internal_error',
    'invalid',
    'maintenance',
    'method_not_allowed',
    'must_turn_over',
    'muted',
    'no_free_slot',
    'no_pauses_left',
    'not_enough_players',
    'not_found',
    'not_host',
    'not_in_rules',
    'not_member',
    'not_organiser',
    'not_seated',
    'nothing_to_flip',
    'nothing_to_reveal',
    'nothing_to_turn_over',
    'organiser_plays',
    'paused',
    'rate_limited',
    'record_does_not_hold',
    'removed',
    'request_timeout',
    'round_incomplete',
    'round_not_over',
    'round_over',
    'season_over',
    'seat_changed',
    'stack_not_empty',
    'too_large',
    'too_late',
    'too_many_clubs',
    'too_many_games',
    'unauthenticated',
    'unavailable',
    'unsupported_media_type',
    'username_taken',
]


class Race(TypedDict):
    card: Card
    pile: int
    winner: int
    loser: int
    seq: int
    margin_ms: int


class RatedPlayer(TypedDict):
    rating: float
    mu: float
    sigma: float
    games: int
    provisional: bool
    username: str
    automated: bool


class Rating(TypedDict):
    rating: float
    mu: float
    sigma: float
    games: int
    provisional: bool


class RatingChange(TypedDict):
    game: str
    at: str
    before: float
    after: float


class RatingChangePage(TypedDict):
    next: str | None
    results: list[RatingChange]


class RecordedPause(TypedDict):
    seat: int
    started_seq: int
    started_at: str
    ended_seq: int
    ended_at: str


class Refill(TypedDict):
    type: Literal['refill']
    card: NotRequired[Card]
    slot: NotRequired[int | None]


class RefusedFrame(TypedDict):
    type: Literal['refused']
    id: str | int | None
    status: int
    code: ProblemCode | str
    detail: str
    seq: int
    by: NotRequired[int]
    margin_ms: NotRequired[int]
    errors: NotRequired[FieldErrors]
    codes: NotRequired[FieldCodes]
    limit: NotRequired[str]
    retry_after: NotRequired[int]


class RematchOpenedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['rematch_opened']
    clock: NotRequired[Clock | None]
    game: str


ReportReason: TypeAlias = Literal['abuse', 'name', 'cheating', 'other']


class ReportReceipt(TypedDict):
    id: int
    username: str | None
    reason: ReportReason
    created_at: str


class Reset(TypedDict):
    token: str
    new_password: str


class ResetRequest(TypedDict):
    username: NotRequired[str]
    email: NotRequired[str]


class Reveal(TypedDict):
    type: Literal['reveal']


class RoundStartingEvent(TypedDict):
    seq: int
    at: str
    type: Literal['round_starting']
    clock: NotRequired[Clock | None]
    round: int
    deal_at: str


class RuleOptions(TypedDict):
    max_players: NotRequired[int]
    row_size: NotRequired[int | None]
    goal: NotRequired[Goal]
    row_building: NotRequired[bool]
    hand_step: NotRequired[Literal[1, 3]]
    shuffle_on_pickup: NotRequired[bool]
    manual_reveal: NotRequired[bool]
    manual_turn_over: NotRequired[bool]
    auto_call: NotRequired[bool]
    idle_seconds: NotRequired[int | None]
    confirm_seconds: NotRequired[int | None]
    countdown_seconds: NotRequired[int]
    level_ms: NotRequired[int]
    pace_ms: NotRequired[int]
    allow_bots: NotRequired[bool]


class Rules(TypedDict):
    max_players: int
    row_size: int | None
    goal: Goal
    row_building: bool
    hand_step: Literal[1, 3]
    shuffle_on_pickup: bool
    manual_reveal: bool
    manual_turn_over: bool
    auto_call: bool
    idle_seconds: int | None
    confirm_seconds: int | None
    countdown_seconds: int
    level_ms: int
    pace_ms: int
    allow_bots: bool


class Score(TypedDict):
    seat: int
    played: int
    stack_left: int
    points: int


class ScoreConfirmedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['score_confirmed']
    clock: NotRequired[Clock | None]
    round: int
    seat: int


class Season(TypedDict):
    number: int
    name: str
    named: bool
    began_at: str
    ended_at: str | None


class SeasonPage(TypedDict):
    next: str | None
    results: list[Season]


class Seat(TypedDict):
    seat: int
    username: str
    back: str
    bot: BotLevel | None
    automated: bool
    left: bool
    total: int
    round_wins: int
    stack_size: NotRequired[int]


class SeatChange(TypedDict):
    seat: int
    before: float
    after: float


class SeatPresence(TypedDict):
    seat: int
    connected: bool | None
    absent: bool
    round_trip_ms: int | None
    held_ms: int


class SeatReview(TypedDict):
    seat: int
    taken: int
    missed: int
    median_reaction_ms: int | None
    races_won: int
    races_lost: int


SeekStatus: TypeAlias = Literal['waiting', 'matched', 'cancelled', 'expired']


class SheetChanges(TypedDict):
    name: NotRequired[str]
    goal: NotRequired[Goal]


class SheetPlayer(TypedDict):
    player: int
    name: str
    username: str | None
    left: bool
    total: int
    round_wins: int


class SheetPlayerChanges(TypedDict):
    name: NotRequired[str]
    left: NotRequired[bool]


class SheetScore(TypedDict):
    player: int
    played: int
    stack_left: int
    points: int


SheetStatus: TypeAlias = Literal['open', 'finished']


class Signature(TypedDict):
    key: str
    value: str


class SigningKey(TypedDict):
    key: str


class Site(TypedDict):
    name: str
    version: str
    announcement: Announcement | None
    new_games: bool
    sign_up: Literal['open', 'code']
    email: bool
    pages: list[PageLink]


class SiteFrame(TypedDict):
    name: str
    version: str
    announcement: Announcement | None
    new_games: bool
    sign_up: Literal['open', 'code']
    email: bool
    pages: list[PageLink]
    type: Literal['site']


class Statistics(TypedDict):
    games: int
    wins: int
    rounds: int
    mean_points: float | None
    ligrettos: int
    cards_a_minute: float | None
    races_won: int
    races_lost: int
    median_reaction_ms: int | None


Status: TypeAlias = Literal['lobby', 'playing', 'scoring', 'finished', 'cancelled']


class Strike(TypedDict):
    counts: bool


class Token(TypedDict):
    id: int
    label: str
    scopes: list[Literal['read', 'play', 'account']]
    created_at: str
    expires_at: str
    current: bool


class TokenPage(TypedDict):
    next: str | None
    results: list[Token]


class TournamentChanges(TypedDict):
    starts_at: NotRequired[str | None]
    auto_start_seconds: NotRequired[int | None]
    name: NotRequired[str]
    heats: NotRequired[int]


class TournamentStanding(TypedDict):
    rank: int
    username: str
    automated: bool
    score: float
    points: int
    games: int
    left: bool
    removed: bool


class TournamentStandings(TypedDict):
    results: list[TournamentStanding]


TournamentStatus: TypeAlias = Literal['open', 'playing', 'finished', 'cancelled']


class TurnOver(TypedDict):
    type: Literal['turn_over']
    pile: NotRequired[int | None]


class UnknownEvent(TypedDict):
    type: str
    seq: int
    at: str


class UnknownServerFrame(TypedDict):
    type: str
    seq: NotRequired[int]
    at: NotRequired[str]


class UnrecordedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['unrecorded']
    clock: NotRequired[Clock | None]


class User(TypedDict):
    id: int
    username: str
    guest: bool
    automated: bool
    language: NotRequired[str]


class Versus(TypedDict):
    games: int
    ahead: list[int]
    level: int
    points: list[int]
    races_won: list[int]


Visibility: TypeAlias = Literal['public', 'private']


class AbortVoteWithdrawnEvent(TypedDict):
    seq: int
    at: str
    type: Literal['abort_vote_withdrawn']
    clock: NotRequired[Clock | None]
    round: int
    seat: int


class AbortVotedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['abort_voted']
    clock: NotRequired[Clock | None]
    round: int
    seat: int


class Build(TypedDict):
    type: Literal['build']
    card: Card
    slot: int


class Club(TypedDict):
    id: str
    name: str
    invite: str | None
    preset: str
    rules: Rules
    role: ClubRole | None
    evening: Evening | None
    next_evening: str | None
    claims: str | None


class ClubChanges(TypedDict):
    name: NotRequired[str]
    preset: NotRequired[Literal['tabletop', 'online']]
    rules: NotRequired[RuleOptions]
    evening: NotRequired[NewEvening | None]


class ClubMember(TypedDict):
    username: str
    role: ClubRole
    stack_size: int
    has_device: bool
    claim: str | None


class ClubMemberPage(TypedDict):
    next: str | None
    results: list[ClubMember]


class ClubPage(TypedDict):
    next: str | None
    results: list[Club]


Deal: TypeAlias = list[Deck]


Deals: TypeAlias = list[Deal]


class DealtDeck(TypedDict):
    seat: int
    cards: Deck


class GameChangedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['game_changed']
    clock: NotRequired[Clock | None]
    preset: str
    rules: Rules
    pauses: int


class GameCreatedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['game_created']
    clock: NotRequired[Clock | None]
    seats: list[Seat]
    host: int | None


class GameEndedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['game_ended']
    clock: NotRequired[Clock | None]
    status: Status
    winners: list[int]


class GameRating(TypedDict):
    rated: bool
    because: (
        Literal[
            'casual',
            'private',
            'set_deals',
            'rules',
            'bots',
            'guests',
            'no_play',
            'cancelled',
            'repeat',
            'voided',
        ]
        | None
    )
    changes: list[SeatChange]


class GameReview(TypedDict):
    seats: list[SeatReview]


class GameSummary(TypedDict):
    seats: list[Seat]
    host: int | None
    id: str
    name: str
    visibility: Visibility
    set_deals: bool
    imported: bool
    part_of: str | None
    club: str | None
    created_at: str
    ended_at: str | None
    status: Status
    you: int | None
    preset: str
    rules: Rules
    pauses: int
    winners: list[int]
    struck_by: NotRequired[str | None]


class HandicapSetEvent(TypedDict):
    seq: int
    at: str
    type: Literal['handicap_set']
    clock: NotRequired[Clock | None]
    seats: list[Seat]
    host: int | None
    seat: int


class HeatTable(TypedDict):
    game: str
    status: Status
    round: int
    seats: list[Seat]


class HeatTableFrame(TypedDict):
    type: Literal['table']
    table: HeatTable


class Leaderboard(TypedDict):
    next: str | None
    results: list[RatedPlayer]


class LobbyChanges(TypedDict):
    name: NotRequired[str]
    preset: NotRequired[Literal['tabletop', 'online']]
    rules: NotRequired[RuleOptions]
    pauses: NotRequired[int]
    rated: NotRequired[bool]


class LobbySnapshotFrame(TypedDict):
    type: Literal['snapshot']
    games: list[GameSummary]


MadeMove: TypeAlias = (
    MadePlay | MadeRefill | Build | Flip | Reveal | MadeTurnOver | Call
)


Move: TypeAlias = Play | Refill | Build | Flip | Reveal | TurnOver | Call


class MoveEvent(TypedDict):
    seq: int
    at: str
    type: Literal['move']
    clock: NotRequired[Clock | None]
    round: int
    seat: int
    move: MadeMove
    cards: Cards
    pile: Pile | None


class MoveFrame(TypedDict):
    id: NotRequired[str | int | None]
    round: int
    move: Move
    key: NotRequired[str | None]


class MovePage(TypedDict):
    next: str | None
    results: list[MoveEvent]


class NewClub(TypedDict):
    name: str
    preset: NotRequired[Literal['tabletop', 'online']]
    rules: NotRequired[RuleOptions]


class NewClubGame(TypedDict):
    name: NotRequired[str]
    visibility: NotRequired[Literal['public', 'private']]
    preset: NotRequired[Literal['tabletop', 'online']]
    rules: NotRequired[RuleOptions]
    deals: NotRequired[Deals]
    rated: NotRequired[bool]
    pauses: NotRequired[int]
    bots: NotRequired[list[Literal['easy', 'medium', 'hard']]]
    start: NotRequired[bool]


class NewClubTournament(TypedDict):
    starts_at: NotRequired[str | None]
    auto_start_seconds: NotRequired[int | None]
    name: str
    preset: NotRequired[Literal['tabletop', 'online']]
    rules: NotRequired[RuleOptions]
    table_size: NotRequired[int]
    heats: NotRequired[int]
    visibility: NotRequired[Literal['public', 'private']]
    rated: NotRequired[bool]


class NewGame(TypedDict):
    name: NotRequired[str]
    visibility: NotRequired[Literal['public', 'private']]
    preset: NotRequired[Literal['tabletop', 'online']]
    rules: NotRequired[RuleOptions]
    deals: NotRequired[Deals]
    rated: NotRequired[bool]
    pauses: NotRequired[int]
    bots: NotRequired[list[Literal['easy', 'medium', 'hard']]]
    start: NotRequired[bool]


class NewSheet(TypedDict):
    players: list[NewSheetPlayer]
    name: NotRequired[str]
    goal: NotRequired[Goal]


class NewTournament(TypedDict):
    starts_at: NotRequired[str | None]
    auto_start_seconds: NotRequired[int | None]
    name: str
    preset: NotRequired[Literal['tabletop', 'online']]
    rules: NotRequired[RuleOptions]
    table_size: NotRequired[int]
    heats: NotRequired[int]
    visibility: NotRequired[Literal['public', 'private']]
    rated: NotRequired[bool]


class OwnStatistics(TypedDict):
    statistics: Statistics
    latest_games: list[GameFigures]


PlayerFrame: TypeAlias = Notice | HeartbeatFrame | PongFrame | RefusedFrame | SiteFrame


class PlayerJoinedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['player_joined']
    clock: NotRequired[Clock | None]
    seats: list[Seat]
    host: int | None
    seat: int


class PlayerLeftEvent(TypedDict):
    seq: int
    at: str
    type: Literal['player_left']
    clock: NotRequired[Clock | None]
    seats: list[Seat]
    host: int | None
    seat: int
    round: NotRequired[int]
    removed: NotRequired[bool]
    absent: NotRequired[bool]


class PlayerRenamedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['player_renamed']
    clock: NotRequired[Clock | None]
    seats: list[Seat]
    host: int | None
    seat: int


class Presence(TypedDict):
    seats: list[SeatPresence]
    watchers: int
    absent_host: bool


class PresenceFrame(TypedDict):
    seats: list[SeatPresence]
    watchers: int
    absent_host: bool
    type: Literal['presence']


class Problem(TypedDict):
    status: int
    title: str
    detail: str
    code: ProblemCode | str
    type: str
    errors: NotRequired[FieldErrors]
    codes: NotRequired[FieldCodes]
    limit: NotRequired[str]
    seq: NotRequired[int]
    by: NotRequired[int]
    margin_ms: NotRequired[int]
    retry_after: NotRequired[int]


class Profile(TypedDict):
    id: int
    username: str
    guest: bool
    automated: bool
    language: NotRequired[str]
    created_at: str
    statistics: Statistics
    rating: Rating | None
    recent_games: list[GameSummary]


class RecordedGame(TypedDict):
    id: str
    name: str
    created_at: str
    status: Status
    set_deals: bool
    imported: NotRequired[bool]
    preset: NotRequired[str]
    rules: Rules
    pauses: NotRequired[int]
    seats: list[Seat]
    winners: list[int]


class Result(TypedDict):
    reason: Literal['called', 'blocked', 'aborted', 'timeout', 'stopped']
    caller: int | None
    seed: Hash
    scores: list[Score]


class Round(TypedDict):
    number: int
    commitment: Hash
    set_deal: bool
    stack_sizes: NotRequired[list[int]]
    started_seq: int
    started_at: str
    ended_seq: int | None
    ended_at: str | None
    result: Result | None
    decks: list[DealtDeck] | None


class RoundEndedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['round_ended']
    clock: NotRequired[Clock | None]
    seats: list[Seat]
    host: int | None
    round: int
    result: Result


class RoundPage(TypedDict):
    next: str | None
    results: list[Round]


class RoundReview(TypedDict):
    seats: list[SeatReview]
    races: list[Race]
    missed: list[MissedChance]


class RoundStartedEvent(TypedDict):
    seq: int
    at: str
    type: Literal['round_started']
    clock: NotRequired[Clock | None]
    seats: list[Seat]
    host: int | None
    round: int
    commitment: Hash
    cards: list[Cards]


class Seek(TypedDict):
    id: str
    status: SeekStatus
    game: str | None
    preset: str
    players: int
    rated: bool
    near_match: bool


class SheetRound(TypedDict):
    number: int
    scores: list[SheetScore]
    waiting_for: list[int]


class SignedIn(TypedDict):
    user: User
    token: str


class StandingsFrame(TypedDict):
    results: list[TournamentStanding]
    type: Literal['standings']


class Table(TypedDict):
    number: int
    commitment: Hash
    piles: list[Pile]
    cards: list[Cards]
    abort_votes: list[int]
    confirmed: list[int]
    result: Result | None


class TimedMove(TypedDict):
    seq: int
    at: str
    seat: int
    move: MadeMove


class Tournament(TypedDict):
    id: str
    name: str
    status: TournamentStatus
    visibility: Visibility
    organiser: str
    created_at: str
    rules: Rules
    table_size: int
    heat_count: int
    auto_start_seconds: int | None
    rated: bool
    counts_for_ratings: bool
    club: str | None
    starts_at: str | None
    next_heat_at: str | None
    players: list[str]
    heats: list[Heat]
    invite: str | None
    may_organise: bool
    may_referee: bool
    organiser_plays: bool
    again: str | None
    tables: list[HeatTable]


class TournamentSummary(TypedDict):
    id: str
    name: str
    status: TournamentStatus
    visibility: Visibility
    organiser: str
    created_at: str
    rules: Rules
    table_size: int
    heat_count: int
    auto_start_seconds: int | None
    rated: bool
    counts_for_ratings: bool
    club: str | None
    starts_at: str | None
    next_heat_at: str | None
    players: list[str]
    heats: list[Heat]


class WholeTournamentFrame(TypedDict):
    type: Literal['tournament']
    tournament: Tournament


Event: TypeAlias = (
    GameCreatedEvent
    | PlayerJoinedEvent
    | PlayerLeftEvent
    | PlayerInvitedEvent
    | InvitationClosedEvent
    | PlayerRenamedEvent
    | GameRenamedEvent
    | GameChangedEvent
    | HandicapSetEvent
    | RoundStartingEvent
    | CountdownStoppedEvent
    | RoundStartedEvent
    | MoveEvent
    | AbortVotedEvent
    | AbortVoteWithdrawnEvent
    | PauseStartedEvent
    | PauseEndingEvent
    | PauseEndedEvent
    | RoundEndedEvent
    | ScoreConfirmedEvent
    | ClockExtendedEvent
    | GameEndedEvent
    | RematchOpenedEvent
    | MessageEvent
    | MessageHiddenEvent
    | UnrecordedEvent
    | UnknownEvent
)


class EventList(TypedDict):
    events: list[Event]
    seq: int


class Game(TypedDict):
    seats: list[Seat]
    host: int | None
    id: str
    name: str
    visibility: Visibility
    set_deals: bool
    imported: bool
    part_of: str | None
    club: str | None
    created_at: str
    ended_at: str | None
    status: Status
    you: int | None
    preset: str
    rules: Rules
    pauses: int
    winners: list[int]
    struck_by: NotRequired[str | None]
    seq: int
    invite: str | None
    watch: str | None
    invited: list[str]
    round: Table | None
    clock: Clock | None
    pause: Pause | None
    deal_at: str | None
    signed_here: bool
    imported_by_you: bool
    rematch: str | None


class GameListedFrame(TypedDict):
    type: Literal['game_listed']
    game: GameSummary


class GamePage(TypedDict):
    next: str | None
    results: list[GameSummary]


class ImportedGame(TypedDict):
    seats: list[Seat]
    host: int | None
    id: str
    name: str
    visibility: Visibility
    set_deals: bool
    imported: bool
    part_of: str | None
    club: str | None
    created_at: str
    ended_at: str | None
    status: Status
    you: int | None
    preset: str
    rules: Rules
    pauses: int
    winners: list[int]
    struck_by: NotRequired[str | None]
    seq: int
    invite: str | None
    watch: str | None
    invited: list[str]
    round: Table | None
    clock: Clock | None
    pause: Pause | None
    deal_at: str | None
    signed_here: bool
    imported_by_you: bool
    rematch: str | None
    others: list[str]


LobbyFrame: TypeAlias = (
    LobbySnapshotFrame
    | GameListedFrame
    | GameUnlistedFrame
    | HeartbeatFrame
    | PongFrame
    | RefusedFrame
    | SiteFrame
)


class RecordedRound(TypedDict):
    number: int
    commitment: Hash
    set_deal: bool
    stack_sizes: NotRequired[list[int]]
    started_seq: int
    started_at: str
    decks: list[DealtDeck]
    moves: list[TimedMove]
    ended_seq: int
    ended_at: str
    result: Result
    races: NotRequired[list[Race]]
    pauses: NotRequired[list[RecordedPause]]
    checksum: Hash


class Sheet(TypedDict):
    id: str
    version: int
    name: str
    status: SheetStatus
    goal: Goal
    club: str | None
    invite: str | None
    watch: str
    may_delete: bool
    created_at: str
    ended_at: str | None
    goal_met: bool
    winners: list[int]
    again: str | None
    players: list[SheetPlayer]
    rounds: list[SheetRound]


class SheetPage(TypedDict):
    next: str | None
    results: list[Sheet]


class SnapshotFrame(TypedDict):
    type: Literal['snapshot']
    game: Game


TournamentFrame: TypeAlias = (
    StandingsFrame
    | WholeTournamentFrame
    | HeatTableFrame
    | HeartbeatFrame
    | PongFrame
    | RefusedFrame
    | SiteFrame
)


class TournamentPage(TypedDict):
    next: str | None
    results: list[TournamentSummary]


class WholeSheetFrame(TypedDict):
    type: Literal['sheet']
    sheet: Sheet


class Record(TypedDict):
    format: Literal['ligretto-record']
    version: int
    rules_version: int
    game: RecordedGame
    departures: list[Departure]
    rounds: list[RecordedRound]
    signature: NotRequired[Signature]


ServerFrame: TypeAlias = (
    SnapshotFrame
    | HeartbeatFrame
    | AcceptedFrame
    | RefusedFrame
    | PongFrame
    | PresenceFrame
    | SiteFrame
    | GameCreatedEvent
    | PlayerJoinedEvent
    | PlayerLeftEvent
    | PlayerInvitedEvent
    | InvitationClosedEvent
    | PlayerRenamedEvent
    | GameRenamedEvent
    | GameChangedEvent
    | HandicapSetEvent
    | RoundStartingEvent
    | CountdownStoppedEvent
    | RoundStartedEvent
    | MoveEvent
    | AbortVotedEvent
    | AbortVoteWithdrawnEvent
    | PauseStartedEvent
    | PauseEndingEvent
    | PauseEndedEvent
    | RoundEndedEvent
    | ScoreConfirmedEvent
    | ClockExtendedEvent
    | GameEndedEvent
    | RematchOpenedEvent
    | MessageEvent
    | MessageHiddenEvent
    | UnrecordedEvent
    | UnknownServerFrame
)


SheetFrame: TypeAlias = (
    WholeSheetFrame | HeartbeatFrame | PongFrame | RefusedFrame | SiteFrame
)
