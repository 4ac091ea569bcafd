import random
import sys

import pytest

import ligretto
from ligretto.deals import usernames_of
from ligretto_client import legal_moves

BY_ITS_WEIGHTS = """
import sys, pathlib
sys.path.insert(0, str(pathlib.Path(__file__).parent / "lib"))
import weights
from ligretto_client import legal_moves
def choose(game):
    import later, deeper.inside
    assert weights.OWN == later.OWN == deeper.inside.OWN == pathlib.Path(__file__).parent.name
    return (legal_moves(game) or [None])[0]
"""


def greedy(game):
    return next(iter(legal_moves(game)), None)


class Counting:
    def __init__(self):
        self.heard = 0

    def see(self, event):
        self.heard += 1

    def choose(self, game):
        assert self.heard == game["seq"] - len(game["seats"])
        return greedy(game)


def test_a_function_or_a_class_is_a_strategy_and_the_callers_chance_is_left_alone():
    before = random.getstate()
    figures = ligretto.arena([greedy, Counting, lambda game: greedy(game)], rounds=5)
    assert [seat["name"] for seat in figures["seats"]] == ["greedy", "Counting", "<lambda>"]
    assert [seat["share_won"] for seat in figures["seats"]] == pytest.approx([1 / 3] * 3)
    assert figures["rounds"] == 6 and random.getstate() == before
    with pytest.raises(ligretto.Blunder, match="ZeroDivisionError") as blunder:
        ligretto.arena([greedy, lambda game: 1 / 0])
    assert isinstance(blunder.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize("cores", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_each_file_imports_its_own_neighbours(tmp_path, monkeypatch, cores):
    for own in ("a", "b", "caller"):
        (tmp_path / own / "lib/deeper").mkdir(parents=True)
        (tmp_path / own / "bot.py").write_text(BY_ITS_WEIGHTS)
        for name in ("weights.py", "later.py", "lib/deeper/inside.py"):
            (tmp_path / own / name).write_text(f"OWN = {own!r}")
    monkeypatch.syspath_prepend(tmp_path / "caller")
    monkeypatch.delitem(sys.modules, "weights", raising=False)
    __import__("weights")
    files, saved = [tmp_path / "a/bot.py", tmp_path / "b/bot.py"], tmp_path / "saved"
    ligretto.arena(files, rounds=2, cores=cores, save=saved)
    seated = [[it["username"] for it in each["game"]["seats"]] for each in ligretto.read(saved)]
    assert seated == [["a/bot", "b/bot"], ["b/bot", "a/bot"]]
    assert sys.modules.pop("weights").OWN == "caller"


def test_each_strategy_has_a_name_of_its_own():
    names = usernames_of(["hard", "hard", "x/hard-2.py", "bot.py", "old/bot.py", greedy])
    assert names == ["hard", "hard-2", "hard-2-2", "bot", "old/bot", "greedy"]


def test_runs_that_share_a_seed_share_no_id(tmp_path):
    def flipper(game):
        return {"type": "flip"}

    flipper.__name__, ids = "greedy", []
    for strategy in (greedy, flipper, "hard"):
        ligretto.arena([strategy, "easy"], rounds=2, save=tmp_path / "saved")
        ids += [record["game"]["id"] for record in ligretto.read(tmp_path / "saved")]
    assert len(set(ids)) == 6
