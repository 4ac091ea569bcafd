import importlib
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


USAGE = """
import type { components } from "./ligretto";
type Shapes = components["schemas"];

export const frame: Shapes["MoveFrame"] = { round: 1, move: { type: "play", card: "R2" } };
export const game: Shapes["NewGame"] = { preset: "online" };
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
def test_the_browsers_types_are_current():
    command = ["node", ROOT / "tests/contract/browser-types.js"]
    made = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    assert (ROOT / "games/static/table/api.d.ts").read_text() == made, "Run: npm run types"
