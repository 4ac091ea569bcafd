import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

import ligretto
from games.history import reading
from tests.support.contract import check_shape
from tests.support.players import Match
from tests.support.server import ROOT
from tests.support.services import eventually

pytestmark = pytest.mark.slow

GREEDY = ROOT / "examples/greedy.py"
FROM_GREEDY = (
    f"import sys; sys.path.append({str(GREEDY.parent)!r}); from greedy import choose as greedy\n"
)
ENDS_WHILE_ANSWERING = (
    "import os\nfrom multiprocessing.connection import Connection\n"
    "Connection._send = lambda pipe, data: (os.write(pipe.fileno(), data[:9]), os._exit(0))\n"
    "def choose(game): pass"
)


@pytest.fixture
def arena(tmp_path):
    def run(*arguments, typed="", **files):
        for name, source in files.items():
            (tmp_path / f"{name}.py").write_text(source)
        broken = {"DATABASE_URL": "nonsense", "LIGRETTO_DATA_DIR": "/dev/null/x"}
        command = [sys.executable, "-m", "ligretto_site", "arena", *map(str, arguments)]
        done = subprocess.run(
            command,
            cwd=tmp_path,
            env=os.environ | broken,
            input=typed,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


def test_a_seed_gives_one_result_on_any_number_of_cores(arena):
    moody = FROM_GREEDY + (
        "import random\ncalls = 0\n"
        "def choose(game):\n"
        "    global calls; calls += 1\n"
        "    if calls == 1: print('hello')\n"
        "    is_off = (calls + hash('x') + random.randrange(9)) % 9 == 0\n"
        "    move = greedy(game); game['round']['cards'].clear()\n"
        "    return {'type': 'flip'} if is_off and move['type'] == 'refill' else move\n"
    )
    options = ("moody.py", "medium", "--rounds", 50, "--json", "--preset", "Online")
    one, two, other = (
        json.loads(arena(*options, *more, moody=moody).stdout)
        for more in (["--cores", 1], ["--cores", 2], ["--seed", 1])
    )
    assert one == two != other
    assert [seat["name"] for seat in one["seats"]] == ["moody.py", "medium"]
    assert sum(seat["share_won"] for seat in one["seats"]) == pytest.approx(1)


def test_luck_cancels_and_pace_tells(arena):
    equals = json.loads(arena(*[GREEDY] * 3, "--rounds", 8, "--json").stdout)
    assert equals["rounds"] == 9
    assert [seat["share_won"] for seat in equals["seats"]] == pytest.approx([1 / 3] * 3)
    printed = arena(GREEDY, GREEDY, "--rounds", 20, "--pace", "0.1,2").stdout
    assert "95% interval" in printed and "100.0%" in printed.splitlines()[2]


def test_it_sees_what_the_api_shows_and_its_rounds_import(arena, site, tmp_path):
    spy = FROM_GREEDY + (
        "import json\n"
        "class Bot:\n"
        "    def __init__(self): self.seen = []\n"
        "    def choose(self, game):\n"
        "        self.seen.append(game); return greedy(game)\n"
        "    def see(self, event):\n"
        "        self.seen.append(event)\n"
        "        if event['type'] == 'game_ended': json.dump(self.seen, open('seen.json', 'w'))\n"
    )
    arena(
        "spy.py", "hard", "hard", "--rounds", 3, "--save", "saved.ndjson", spy=spy
    ).check_returncode()
    imported = site.guest().send(
        "POST", "/imports", content=(tmp_path / "saved.ndjson").read_bytes()
    )
    match = Match(imported.json()["others"][-1], [site.anonymous])
    assert match.read("/rounds/1/review")["races"]

    seen, stored = json.loads((tmp_path / "seen.json").read_text()), match.events()
    events = [each for each in seen if "at" in each]
    for event, its in zip(events, stored[3:], strict=True):
        check_shape("Event", event)
        assert {**event, "clock": None} == {**its, "clock": None}
    for game in [each for each in seen if "you" in each][::15]:
        check_shape("Game", game)
        assert game["round"] == match.read(f"?at={game['seq']}")["round"]


@pytest.mark.parametrize(
    ("source", "says"),
    [
        (
            "def choose(game):\n    return game['nope']",
            "move 1: it raised KeyError: 'nope'\n  File \"bad.py\", line 2",
        ),
        ("def choose(game): return 'flip'", "move 1: it returned 'flip'"),
        ("def choose(game): return {'type': 'play', 'card': 'X1'}", "Name a card"),
        ("def choose(game): return {'type': 'call'}", '{"type":"call"}, was stack_not_empty'),
        ("def choose(game): return None", "never moves"),
        ("def choose(game):\n    while True: pass", "still running"),
        ("import sys\ndef choose(game): sys.exit()", "SystemExit"),
        ("import os\ndef choose(game): os._exit(0)", "ended its process"),
        (ENDS_WHILE_ANSWERING, "ended its process"),
        ("def choose(game): pass\ndef see(): pass", "TypeError"),
        ("def chose(game): pass", "define `choose(game)`"),
        ("def choose(game)", "SyntaxError"),
    ],
)
def test_a_bad_strategy_is_named_and_hangs_nothing(arena, source, says):
    done = arena("hard", "bad.py", "--rounds", 2, bad=source)
    assert done.returncode == 1 and "bad.py" in done.stderr and says in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["hard"],
        ["hard"] * 13,
        ["hard", "missing.py"],
        ["hard", "easy", "--pace", "1,2,3"],
        ["hard", "easy", "--rounds", 0],
        ["hard", "easy", "--rules", "row_building"],
        ["hard", "easy", "--rules", '{"row_bilding": true}'],
        ["hard", "easy", "--rules", '{"goal": {"rounds": 2}}'],
    ],
)
def test_a_wrong_command_line_is_explained(arena, arguments):
    done = arena(*arguments)
    assert done.returncode and not done.stdout and "ligretto" in done.stderr


def test_compare_bots_still_prints_its_table():
    command = [sys.executable, "-m", "ligretto_site", "compare_bots", "--rounds", "2"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.count("%") == 9


def test_a_handicap_goes_with_its_strategy_from_seat_to_seat(arena, tmp_path):
    done = arena(GREEDY, GREEDY, "--rounds", 20, "--stack", "20,3", "--json", "--save", "games")
    assert json.loads(done.stdout)["seats"][1]["share_won"] > 0.8
    with open(tmp_path / "games", "rb") as file:
        sizes = [each.record["rounds"][0]["stack_sizes"] for each in reading.verified(file)]
    assert sizes == [[20, 3], [3, 20]] * 10


def test_rules_can_be_tried_and_a_strategy_debugged(arena):
    studied = (
        "from ligretto_client import legal_moves\n"
        "def choose(game):\n"
        "    if game['seq'] == 3 and game['you'] == 0: breakpoint()\n"
        "    return (legal_moves(game) or [None])[0]\n"
    )
    options = ("--rounds", 2, "--cores", 1, "--rules", '{"row_building": true}')
    typed = "p 'builds', game['rules']['row_building']\ncontinue\n"
    done = arena("studied.py", "easy", *options, studied=studied, typed=typed)
    assert done.returncode == 0 and "('builds', True)" in done.stderr


def test_it_begins_at_once_with_ten_million_rounds_and_its_workers_end_with_it(tmp_path):
    options = ["--rounds", "10000000", "--cores", "2", "--save", tmp_path / "saved"]
    command = [sys.executable, "-m", "ligretto_site", "arena", "easy", "easy", *options]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            eventually(
                lambda: (tmp_path / "saved").exists() and (tmp_path / "saved").stat().st_size
            )
            workers = psutil.Process(process.pid).children()
        finally:
            process.terminate()
    eventually(lambda: not any(each.is_running() and each.status() != "zombie" for each in workers))


def test_ctrl_c_gives_the_figures_of_the_rounds_that_it_has_saved(tmp_path):
    # A named pipe holds little, so Ctrl-C finds the arena in the middle of saving a deal.
    os.mkfifo(saved := tmp_path / "saved")
    options = ["--rounds", "10000000", "--json", "--save", saved]
    command = [sys.executable, "-m", "ligretto_site", "arena", "easy", "hard", *options]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        try:
            with open(saved, "rb") as file:
                records = file.read(30_000)
                eventually(lambda: psutil.Process(process.pid).status() == "sleeping")
                os.killpg(process.pid, signal.SIGINT)
                records += file.read()
            printed, said = process.communicate(timeout=60)
        finally:
            process.kill()
    figures = json.loads(printed)
    assert process.returncode == 130 and " rounds/s" in said and "Traceback" not in said
    assert figures == ligretto.arena(["easy", "hard"], rounds=figures["rounds"])
    assert len([json.loads(line) for line in records.splitlines()]) == figures["rounds"]


def test_ctrl_c_while_the_workers_start_is_quiet(arena, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    presses = (
        "import os, signal, sys\n"
        "if '--multiprocessing-fork' in sys.orig_argv:\n"
        "    os.kill(os.getpid(), signal.SIGINT)\n"
        "    os.kill(os.getppid(), signal.SIGINT)\n"
    )
    done = arena("easy", "hard", "--cores", 1, sitecustomize=presses)
    assert done.returncode == 130 and done.stderr.endswith("stopped after 0 rounds.\n")


def test_the_search_example_plays(arena):
    search = ROOT / "examples/search.py"
    assert len(search.read_text().splitlines()) < 100
    figures = json.loads(arena(search, "easy", "--rounds", 2, "--stack", 5, "--json").stdout)
    assert figures["seats"][0]["share_won"] > 0
