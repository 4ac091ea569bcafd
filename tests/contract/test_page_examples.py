"""The ready-made bodies on /api/v1/docs."""

from ligretto_site.api.docs import openapi
from tests.support.players import Player


def test_every_example_succeeds(site):
    examples = {
        operation["operationId"]: (method, path, body["content"]["application/json"]["example"])
        for path, methods in openapi()["paths"].items()
        for method, operation in methods.items()
        if (body := operation.get("requestBody"))
    }
    game = {"round_number": 1}

    def send(player, name):
        method, path, example = examples.pop(name)
        return player.ok(method, path.removeprefix("/api/v1").format(**game), example)

    bo = site.user("bo")
    send(site.anonymous, "register")
    send(site.anonymous, "create_guest")
    me = Player(site, **send(site.anonymous, "sign_in"))
    game["game_id"] = send(me, "create_game")["id"]
    game["tournament_id"] = send(me, "create_tournament")["id"]
    send(me, "invite_player")
    send(bo, "join_game")
    send(me, "add_bot")
    me.ok("POST", f"/games/{game['game_id']}/start")
    for name in list(examples):
        send(me, name)
