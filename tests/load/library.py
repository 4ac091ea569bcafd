"""The library's speed, and the environment's beside PettingZoo's own card games."""

import importlib
import time
from itertools import count
from statistics import median

import numpy as np

from ligretto import Round
from ligretto.env import parallel_env
from ligretto_client import legal_moves

CARD_GAMES = ("hanabi_v5", "leduc_holdem_v4", "texas_holdem_v4", "texas_holdem_no_limit_v6")


def library(bench):
    loops = {
        "`legal_moves` and `after`": lambda: _moves(Round.legal_moves),
        "The same, by `game` and the kit's `legal_moves`": lambda: _moves(_by_the_kit),
    }
    environments = {"Ligretto": _our_steps} | {
        name: lambda name=name: _their_steps(name) for name in CARD_GAMES
    }
    for unit, rivals in (("Moves", loops), ("Agent steps", environments)):
        rates = {name: [] for name in rivals}
        for _ in bench.runs(unit):
            for name, steps in rivals.items():
                rates[name].append(_rate(steps(), bench.seconds / 4))
        yield [
            (unit, "A CPU second"),
            *((name, f"{median(it):,.0f}") for name, it in rates.items()),
        ]


def _rate(steps, seconds):
    """`steps` yields how many it has just made. The first are not timed, since they load code."""
    next(steps)
    made, began = 0, time.process_time()
    while (took := time.process_time() - began) < seconds:
        made += next(steps)
    return made / took


def _by_the_kit(round, seat):
    return legal_moves(round.game(seat))


def _moves(moves_of):
    """The loop of the library's page, deals included."""
    for seed in count():
        round, made = Round.deal(players=2, preset="online", seed=seed), 0
        while not round.result:
            for seat in round.seats:
                if moves := moves_of(round, seat):
                    round, made = round.after(seat, moves[0]), made + 1
        yield made


def _any_legal(mask, chance):
    legal = np.flatnonzero(mask)
    return legal[int(chance.random() * len(legal))]


def _our_steps():
    env, chance = parallel_env(), np.random.default_rng(0)
    env.reset(seed=0)
    while True:
        (seen, _), made = env.reset(), 0
        while env.agents:
            actions = {
                agent: _any_legal(seen[agent]["action_mask"], chance) for agent in env.agents
            }
            seen, made = env.step(actions)[0], made + len(actions)
        yield made


def _their_steps(name):
    env, chance = (
        importlib.import_module(f"pettingzoo.classic.{name}").env(),
        np.random.default_rng(0),
    )
    env.reset(seed=0)
    while True:
        env.reset()
        made = 0
        for _ in env.agent_iter():
            seen, _, *ends, _ = env.last()
            env.step(None if any(ends) else _any_legal(seen["action_mask"], chance))
            made += not any(ends)
        yield made
