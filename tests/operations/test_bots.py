from tests.support.players import SPRINTER, Site
from tests.support.server import Server
from tests.support.services import eventually


def test_bots_play_on_after_the_server_is_killed(tmp_path):
    with Server(tmp_path) as server:
        rules = {"row_size": 3, "auto_call": True, "goal": {"rounds": 1}}
        match = Site(server.url).lobby(1, rules=rules, deals=[[SPRINTER] * 4])
        for level in ("easy", "medium", "hard"):
            match.act(0, "POST", "/bots", {"level": level})
        started = match.send(0, "POST", "/start").json()
        match.read(f"/events?after={started['seq']}&wait=30")

        server.restart()
        eventually(lambda: match.read()["status"] == "finished", seconds=60)
        assert match.read()["winners"] == [3]
        assert server.run("audit").returncode == 0
