"""One round: dealing it, listing its moves, and making one."""

import hashlib
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, SupportsIndex, cast

import orjson

from games.engine.cards import parse_deck
from games.engine.deal import deal, shuffled_decks
from games.engine.errors import Malformed, Refusal, whole_number
from games.engine.judge import judge
from games.engine.legal import CALL, PLAYS, REFILL, REVEAL, TURN_OVER, legal_moves
from games.engine.moves import FLIP, parse_move
from games.engine.moves import Move as EngineMove
from games.engine.rules import FEWEST_PLAYERS, PRESETS, Rules, parse_rules
from games.engine.shuffle import commitment
from games.engine.table import LARGEST_STACK, SMALLEST_STACK, STACK_SIZE, Table
from games.engine.view import ResultView, result_view
from ligretto import sampling
from ligretto.setting import game_of, new_setting, plain
from ligretto_client import Refused
from ligretto_client.types import Event, Game, Move

Seed = SupportsIndex | str | bytes | None

# The usual moves, both ways, so that a search spends no time on writing or parsing them.
_AS_JSON = {
    move: plain(move.as_json()) for move in (FLIP, CALL, REVEAL, REFILL, TURN_OVER, *PLAYS.values())
}
_BY_JSON = {tuple(json.items()): move for move, json in _AS_JSON.items()}


class Round:
    """An immutable round, hidden cards included. `Round.deal` and `Round.sample` make one."""

    __slots__ = ("_rules", "_seq", "_setting", "_table")

    def __init__(self, setting: bytes, rules: Rules, table: Table, seq: int) -> None:
        self._setting, self._rules, self._table, self._seq = setting, rules, table, seq

    @classmethod
    def deal(
        cls,
        players: int,
        preset: str = "tabletop",
        rules: Mapping[str, Any] | None = None,
        seed: Seed = None,
        decks: Sequence[Sequence[str]] | None = None,
        stack_sizes: Sequence[int] | None = None,
    ) -> "Round":
        """Deals a first round. `rules` are laid over the preset. Raises ValueError."""
        chosen, secret = rules_of(preset, rules), _as_bytes(seed)
        try:
            seats = range(whole_number("players", players, FEWEST_PLAYERS, chosen.max_players))
            sizes = [
                whole_number("stack_sizes", size, SMALLEST_STACK, LARGEST_STACK)
                for size in _one_each("stack_sizes", stack_sizes, seats)
                or [STACK_SIZE] * len(seats)
            ]
            its = [parse_deck("decks", list(deck)) for deck in _one_each("decks", decks, seats)]
        except Malformed as error:
            raise ValueError(str(error)) from None
        row_size = chosen.row_size_for(len(seats))
        dealt = dict(enumerate(its)) or shuffled_decks(chosen, row_size, secret, seats, sizes)
        seated = [{"stack_size": size} for size in sizes]
        fields: Any = {"preset": preset, "set_deals": bool(its)}
        setting = new_setting(chosen, commitment(secret), seated, **fields)
        return cls(setting, chosen, deal(chosen, row_size, secret, dealt, sizes), len(seats) + 1)

    @classmethod
    def sample(cls, game: Game, events: Iterable[Event] = (), seed: Seed = None) -> "Round":
        """A round that agrees with all that a Game and its round's events have shown.

        The hidden cards are drawn at random. Raises ValueError for a game with no round.
        """
        if not game["round"]:
            raise ValueError("This game has not been dealt, so there is nothing to sample.")
        rules = rules_of("tabletop", game["rules"])
        table = sampling.table_like(rules, game, events, Random(_as_bytes(seed)))
        return cls(orjson.dumps(game), rules, table, game["seq"])

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that were dealt in."""
        return tuple(self._table.seats)

    @property
    def result(self) -> ResultView | None:
        """None until the round has ended."""
        return self._table.ending and result_view(self._table)

    def legal_moves(self, seat: int) -> list[Move]:
        """In the kit's order. There are none once the round has ended."""
        if seat not in self._table.seats:
            return []
        moves = []
        for move in legal_moves(self._rules, self._table, seat):
            usual = _AS_JSON.get(move)
            moves.append(usual.copy() if usual else plain(move.as_json()))
        return moves

    def after(self, seat: int, move: Move) -> "Round":
        """The next Round. Raises Refused, as the server would."""
        return self._judged(seat, _parsed(move))[0]

    def _judged(self, seat: int, move: EngineMove) -> tuple["Round", EngineMove]:
        """The next Round, and the move with its blanks filled in."""
        if seat not in self._table.seats or seat in self._table.left:
            raise Refused(403, {"code": "not_seated", "detail": f"Seat {seat!r} is not in play."})
        try:
            table, made = judge(self._rules, self._table, seat, move)
        except Refusal as refusal:
            race = {} if refusal.by is None else {"by": refusal.by, "pile": refusal.pile}
            raise Refused(409, {"code": refusal.code, "detail": refusal.detail, **race}) from None
        return Round(self._setting, self._rules, table, self._seq + 1), made

    def _timed_out(self) -> "Round":
        return Round(self._setting, self._rules, self._table.ended("timeout"), self._seq)

    def _named(self, usernames: Sequence[str]) -> "Round":
        game = orjson.loads(self._setting)
        for seat, username in zip(game["seats"], usernames, strict=True):
            seat["username"] = username
        return Round(orjson.dumps(game), self._rules, self._table, self._seq)

    def game(self, seat: int | None = None) -> Game:
        """The Game as that seat would get it, with no hidden card. With no seat, an onlooker's."""
        return cast(Game, game_of(self._setting, self._rules, self._table, self._seq, seat))

    def _position(self) -> object:
        table = self._table
        return self._rules, table.seed, table.piles, *table.seats.items(), table.left, table.ending

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Round) and self._position() == other._position()

    def __hash__(self) -> int:
        return hash(self._position())

    def __repr__(self) -> str:
        stacks = [len(cards.stack) for cards in self._table.seats.values()]
        ending = self._table.ending
        return f"<Round with stacks of {stacks}, {ending.reason if ending else 'in play'}>"


def rules_of(preset: str, options: Mapping[str, Any] | None) -> Rules:
    if preset not in PRESETS:
        raise ValueError(f"preset: Use one of {', '.join(PRESETS)}.")
    try:
        return parse_rules(options or {}, preset)
    except Malformed as error:
        raise ValueError(f"rules: {error}") from None


def _one_each(name: str, given: Sequence[Any] | None, seats: range) -> Sequence[Any]:
    if given is not None and len(given) != len(seats):
        raise Malformed(name, f"Give one for each of the {len(seats)} players.")
    return () if given is None else given


def _as_bytes(seed: Seed) -> bytes:
    """A seed that the server has published is used as it is, so that it deals the same cards."""
    if seed is None:
        return os.urandom(32)
    if isinstance(seed, str) and re.fullmatch("[0-9a-fA-F]{64}", seed):
        return bytes.fromhex(seed)
    if not isinstance(seed, bytes):
        seed = hashlib.sha256(str(seed).encode()).digest()
    return seed if len(seed) == 32 else hashlib.sha256(seed).digest()


def _parsed(move: Any) -> EngineMove:
    try:
        return _BY_JSON[tuple(move.items())]
    except (AttributeError, KeyError, TypeError):
        pass
    try:
        return parse_move(move)
    except Malformed as error:
        raise Refused(400, {"code": "invalid", "detail": str(error)}) from None
