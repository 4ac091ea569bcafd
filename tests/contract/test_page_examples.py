"""The ready-made bodies on /api/v1/docs."""

from ligretto_site.api.docs import openapi
from tests.support.players import Player


def test_every_example_succeeds(site, settings):
    settings.SITE_URL = "https://cards.example.org"
    examples = {
        operation["operationId"]: (method, path, body["content"]["application/json"]["example"])
        for path, methods in openapi()["paths"].items()
        for method, operation in methods.items()
        if (body := operation.get("requestBody"))
    }
    game = {"round_number": 1, "seat": 0, "player": 0, "username": "ana"}

    def send(player, name):
        method, path, example = examples.pop(name)
        return player.ok(method, path.removeprefix("/api/v1").format(**game), example)

    bo = site.user("bo")
    send(site.anonymous, "register")
    send(site.anonymous, "create_guest")
    me = Player(site, **send(site.anonymous, "sign_in"))
    game["game_id"] = send(me, "create_game")["id"]
    game["tournament_id"] = send(me, "create_tournament")["id"]
    game["club_id"] = send(me, "create_club")["id"]
    game["sheet_id"] = send(me, "create_sheet")["id"]
    for name in ("change_game", "set_handicap", "change_club_member", "set_my_email"):
        send(me, name)
    for name in ("confirm_email", "reset_password"):  # their tokens can come only by mail
        _, path, example = examples.pop(name)
        refusal = me.send("POST", path.removeprefix("/api/v1"), example)
        assert refusal.json()["errors"].keys() == {"token"}
    club_game = me.ok("POST", f"/clubs/{game['club_id']}/games")["id"]
    me.ok("POST", f"/games/{club_game}/leave")
    method, _, example = examples.pop("strike_club_game")
    me.ok(method, f"/clubs/{game['club_id']}/games/{club_game}", example)
    last = {name: examples.pop(name) for name in ("leave_club",)}
    send(me, "invite_player")
    send(bo, "join_game")
    send(me, "add_bot")
    me.ok("POST", f"/games/{game['game_id']}/start")
    examples |= last
    for name in list(examples):
        send(me, name)
