import filecmp
import importlib
import shutil
import subprocess

import pytest

from examples.play_match import choose_move
from tests.support.docs import shell
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

SCHEMA = ROOT / "docs/openapi.yaml"


def test_a_generated_python_client_plays_a_whole_game(server, tmp_path, monkeypatch):
    options = f"--meta none --fail-on-warning --output-path {tmp_path}/generated"
    shell(f"openapi-python-client generate --path {SCHEMA} {options}", server)
    monkeypatch.syspath_prepend(tmp_path)
    generated, models = map(importlib.import_module, ["generated", "generated.models"])

    def call(name, client, **arguments):
        [module] = tmp_path.glob(f"generated/api/*/{name}.py")
        operation = importlib.import_module(f"generated.api.{module.parent.name}.{name}")
        return operation.sync(client=client, **arguments)

    guests = [call("create_guest", generated.Client(server.url)) for _ in range(2)]
    host, rival = players = [generated.AuthenticatedClient(server.url, g.token) for g in guests]
    rules = models.RuleOptions(goal=models.Goal(rounds=2))
    new_game = models.NewGame(preset=models.NewGamePreset.ONLINE, rules=rules)
    where = {"game_id": call("create_game", host, body=new_game).id}
    call("join_game", rival, **where)
    assert call("start_game", rival, **where).code == models.ProblemCode.NOT_HOST
    game = call("start_game", host, **where)

    while game.status != models.Status.FINISHED:
        for player in players:
            game = call("get_game", player, **where)
            now = {**where, "round_number": game.round_.number}
            if game.status == models.Status.SCORING:
                call("confirm_score", player, **now)
            elif game.status == models.Status.PLAYING:
                chosen = choose_move(game.to_dict())
                move = getattr(models, chosen["type"].title().replace("_", "")).from_dict(chosen)
                assert isinstance(call("make_move", player, body=move, **now), models.MoveEvent)

    last = call("list_events", host, after=game.seq - 1, **where).events[0]
    assert isinstance(last, models.GameEndedEvent) and last.winners == game.winners
    assert len(call("get_record", host, **where).rounds) == 2

    both = [guest.user.username for guest in guests]
    statuses = [models.ListGamesStatusType0Item(each) for each in ("lobby", "finished")]
    assert len(call("list_games", host, player=both, status=statuses).results) == 1
    cup = call("create_tournament", host, body=models.NewTournament(name="Cup"))
    assert "rank,username" in call("get_standings_csv", host, tournament_id=cup.id)

    later = {"seq": 1, "at": "2030-01-01T00:00:00Z", "type": "from_a_later_release", "x": 1}
    assert models.EventList.from_dict({"events": [later], "seq": 1}).events[0].seq == 1
    problem = {"status": 409, "title": "", "detail": "", "type": "", "code": "a_later_code"}
    assert models.Problem.from_dict(problem).code == "a_later_code"


USAGE = """
import type { components, operations } from "./ligretto";
type Shapes = components["schemas"];

export const frame: Shapes["MoveFrame"] = { round: 1, move: { type: "play", card: "R2" } };
export const game: Shapes["NewGame"] = { preset: "online" };
export const both: operations["list_games"]["parameters"]["query"] = { player: ["ana", "bo"] };
export const seat: operations["remove_seat"]["parameters"]["path"] = { game_id: "x", seat: 1 };
// @ts-expect-error: a play needs a card
export const wrong: Shapes["Move"] = { type: "play" };

export function top(sent: Shapes["ServerFrame"]): string | undefined {
  if (sent.type === "move" && sent.move.type === "play") return sent.move.card;
  return sent.type === "snapshot" ? sent.game.round?.piles[0].top : undefined;
}
"""


@pytest.mark.needs("node_modules")
def test_generated_typescript_types_compile_and_tell_the_frames_apart(tmp_path):
    programs = ROOT / "node_modules/.bin"
    (tmp_path / "usage.ts").write_text(USAGE)
    for command in (
        [programs / "openapi-typescript", SCHEMA, "-o", "ligretto.d.ts"],
        [programs / "tsc", "--strict", "--noEmit", "usage.ts"],
    ):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.needs("node_modules")
def test_the_kits_types_are_current(tmp_path):
    """They are made again in a copy, so that a failure leaves the checkout alone."""
    made = ["clients/js/types", "clients/python/ligretto_client", "games/static/table"]
    for folder in [*made, "clients/js/src"]:
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name in ("node_modules", ".venv", "docs", "tsconfig.json", "clients/js/tsconfig.json"):
        (tmp_path / name).symlink_to(ROOT / name)
    subprocess.run(["node", ROOT / "tests/contract/kit-types.js"], cwd=tmp_path, check=True)
    for folder in made:
        assert filecmp.dircmp(ROOT / folder, tmp_path / folder).diff_files == [], "npm run types"
