from itertools import product

import numpy as np
import pytest
from pettingzoo.test import parallel_api_test, parallel_seed_test

from games.engine.rules import PRESETS
from ligretto import Round
from ligretto.env import ACTIONS, parallel_env
from tests.clients.cases import SWITCHES
from tests.support.docs import block
from tests.support.notation import deck
from tests.support.players import RIVALS

OPTIONS = [
    *({name: value} for name in SWITCHES for value in (False, True)),
    *({"hand_step": step, "row_size": size} for step, size in product((1, 3), (3, 5))),
    dict.fromkeys(SWITCHES, True),
]


def dealt(decks, seed=0):
    env = parallel_env()
    env.reset(seed=seed)
    env.round = Round.deal(2, rules={"row_size": 3}, decks=decks)
    return env, env._observations()


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("preset", PRESETS)
def test_it_passes_pettingzoos_own_tests_under_every_option(preset):
    for number, rules in enumerate(OPTIONS):
        options = {"players": 2 + number % 5, "preset": preset, "rules": rules, "max_cycles": 150}
        parallel_api_test(parallel_env(**options), num_cycles=200)
        parallel_seed_test(lambda options=options: parallel_env(**options), num_cycles=20)


def test_every_action_that_is_offered_is_taken_and_the_rewards_sum_to_nothing():
    env, taken = parallel_env(3, rules=dict.fromkeys(SWITCHES[:4], True) | {"row_size": 5}), set()
    for seed in range(12):
        observations, _ = env.reset(seed=seed)
        while env.agents:
            agent = env.agents[env._steps % 3]
            assert env.observation_space(agent).contains(observations[agent])
            offered = np.flatnonzero(observations[agent]["action_mask"])
            taken.add(action := offered[-1])
            observations, rewards, _, _, infos = env.step({agent: action})
            assert "refused" not in infos[agent]
        assert sum(rewards.values()) == pytest.approx(0) and any(rewards.values())
    assert taken | {0} == set(range(len(ACTIONS)))


def test_an_observation_holds_no_hidden_card():
    one = deck("R1 R2 B1")
    seen = [dealt([it] * 2)[1]["player_0"] for it in (one, one[:4] + one[:3:-1], RIVALS[1])]
    alike = [np.array_equal(seen[0]["observation"], each["observation"]) for each in seen[1:]]
    assert alike == [True, False]


def test_either_agent_can_win_a_race_and_the_seed_decides():
    def loser(seed):
        env, _ = dealt(RIVALS, seed)
        env.step({"player_0": ACTIONS.index("play row 0")})
        *_, infos = env.step(dict.fromkeys(env.agents, ACTIONS.index("play row 1")))
        return next(agent for agent, info in infos.items() if info == {"refused": "too_late"})

    losers = [loser(seed) for seed in range(12)]
    assert losers == [loser(seed) for seed in range(12)] and len(set(losers)) == 2


def test_the_manuals_loop_runs(capsys):
    exec(block("docs/environment.md", "parallel_env", "python"), {})
    assert "player_0" in capsys.readouterr().out
