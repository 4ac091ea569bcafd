"""Ligretto as a PettingZoo environment. docs/environment.md describes it."""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import ParallelEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f"{error}. Install ligretto with its extra, [env].") from None

from games.engine.cards import DECK
from games.engine.legal import legal_moves
from games.engine.moves import Move
from games.engine.scoring import scores
from games.engine.table import Cards, Pile
from ligretto.round import Round
from ligretto_client import Refused

MOST_SLOTS = 5
ACTIONS = (
    *("wait", "flip", "call", "reveal", "turn_over", "refill", "play stack", "play discard"),
    *(f"play row {slot}" for slot in range(MOST_SLOTS)),
    *(f"build {place} {slot}" for place in ("stack", "discard") for slot in range(MOST_SLOTS)),
)
_NUMBER_OF = {name: number for number, name in enumerate(ACTIONS)}
_INDEX_OF = {card: index for index, card in enumerate(DECK)}
# Of one seat: a plane of 40 for its stack, its discard, each slot and its covered row cards.
_PLANES, _COUNTS = 2 + MOST_SLOTS + 1, 6

Observation = dict[str, Any]


class parallel_env(ParallelEnv):
    """One round. In each step every agent acts, and their moves arrive in a random order."""

    metadata = {"name": "ligretto_v0", "render_modes": ["ansi"], "is_parallelizable": True}

    def __init__(
        self,
        players: int = 2,
        preset: str = "tabletop",
        rules: Mapping[str, Any] | None = None,
        max_cycles: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        self._deal, self.max_cycles = (players, preset, rules), max_cycles
        self.round = Round.deal(*self._deal, seed=0)  # so that wrong rules are refused at once
        self.render_mode, self._chance = render_mode, Random()
        self.possible_agents = [f"player_{seat}" for seat in self.round.seats]
        self.agents: list[str] = []
        size = len(DECK) + players * (_PLANES * len(DECK) + _COUNTS)
        self.action_spaces = {each: spaces.Discrete(len(ACTIONS)) for each in self.possible_agents}
        self.observation_spaces = {
            each: spaces.Dict(
                observation=spaces.Box(0, len(DECK), (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for each in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Any]]:
        if seed is not None:
            self._chance.seed(int(seed))
        self.round = Round.deal(*self._deal, seed=self._chance.randbytes(32))
        self.agents, self._steps = self.possible_agents[:], 0
        return self._observations(), {agent: {} for agent in self.agents}

    def step(self, actions: Mapping[str, Any]) -> tuple[dict[str, Any], ...]:
        if not (agents := self.agents):
            return {}, {}, {}, {}, {}
        infos: dict[str, Any] = {agent: {} for agent in agents}
        for seat in self._chance.sample(range(len(agents)), len(agents)):
            action = int(actions.get(agents[seat], 0))
            if move := self._moves[seat].get(action):
                try:
                    self.round = self.round._judged(seat, move)[0]
                except Refused as refusal:
                    infos[agents[seat]]["refused"] = refusal.code
            elif action:
                infos[agents[seat]]["refused"] = "masked"
        self._steps += 1
        observations, has_ended = self._observations(), self.round.result is not None
        is_cut_short = not has_ended and self._steps >= self.max_cycles
        rewards = dict.fromkeys(agents, 0.0)
        if has_ended or is_cut_short:
            points = [score.points for score in scores(self.round._table)]
            for seat, agent in enumerate(agents):
                rewards[agent] = points[seat] - fmean(points[:seat] + points[seat + 1 :])
                infos[agent]["points"] = points[seat]
            self.agents = []
        ends = dict.fromkeys(agents, has_ended), dict.fromkeys(agents, is_cut_short)
        return observations, rewards, *ends, infos

    def _observations(self) -> dict[str, Observation]:
        """Also notes which move each action stands for, until the next step."""
        rules, table = self.round._rules, self.round._table
        centre, seen = _centre(table.piles), [_seen_of(cards) for cards in table.seats.values()]
        self._moves: list[dict[int, Move]] = []
        observations = {}
        for seat, agent in enumerate(self.agents):
            cards, mask = table.seats[seat], bytearray(len(ACTIONS))
            moves = {_action_of(move, cards): move for move in legal_moves(rules, table, seat)}
            for action in (0, *moves):
                mask[action] = 1
            self._moves.append(moves)
            whole = bytearray().join([centre, *seen[seat:], *seen[:seat]])
            observations[agent] = {
                "observation": np.frombuffer(whole, np.int8),
                "action_mask": np.frombuffer(mask, np.int8),
            }
        return observations

    def render(self) -> str | None:
        if self.render_mode != "ansi":
            return None
        table: Any = self.round.game()["round"]
        lines = ["centre: " + " ".join(pile["top"] for pile in table["piles"])]
        for cards, agent in zip(table["cards"], self.possible_agents, strict=True):
            row = " ".join(slot[-1] if slot else "-" for slot in cards["row"])
            stack = f"{cards['stack_top'] or '?'} ({cards['stack_count']})"
            lines.append(
                f"{agent}: stack {stack}, row {row}, discard {cards['discard_top'] or '-'}"
            )
        return "\n".join(lines)


def _action_of(move: Move, cards: Cards) -> int:
    if move.card is None:
        return _NUMBER_OF[move.type]
    if move.card not in (cards.stack_top, cards.discard_top):
        slot = next(number for number, its in enumerate(cards.row) if its[-1:] == (move.card,))
        return _NUMBER_OF[f"play row {slot}"]
    name = f"{move.type} {'stack' if move.card == cards.stack_top else 'discard'}"
    return _NUMBER_OF[name if move.slot is None else f"{name} {move.slot}"]


@lru_cache(maxsize=64)
def _centre(piles: tuple[Pile | None, ...]) -> bytes:
    counts = bytearray(len(DECK))
    for pile in filter(None, piles):
        counts[_INDEX_OF[pile.top]] += 1
    return bytes(counts)


def _seen_of(cards: Cards) -> bytes:
    """What anyone at the table sees of one seat's cards."""
    planes = bytearray(_PLANES * len(DECK))
    tops = cards.stack_top, cards.discard_top, *(slot[-1] if slot else None for slot in cards.row)
    for plane, card in enumerate(tops):
        if card:
            planes[plane * len(DECK) + _INDEX_OF[card]] = 1
    for covered in (card for slot in cards.row for card in slot[:-1]):
        planes[(_PLANES - 1) * len(DECK) + _INDEX_OF[covered]] = 1
    sizes = len(cards.stack), len(cards.discard), len(cards.hand), cards.played
    return bytes(planes) + bytes([*sizes, len(cards.free_slots), cards.owes_turn_over is not None])
