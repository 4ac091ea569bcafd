"""The code that shows a private game, and seats nobody."""

from tests.support.club import Club
from tests.support.players import problem, quick_game


def test_a_watch_code_opens_no_rematch_and_gives_no_seat(site):
    match, friend = (
        quick_game(site, [site.guest(), site.guest()], visibility="private"),
        site.guest(),
    )
    code = match.read()["watch"]
    rematch = match.send(0, "POST", "/rematch").json()
    seen = friend.get(f"{match.path}?invite={code}")
    assert (seen["invite"], seen["watch"], seen["rematch"]) == (None, None, rematch["id"])
    path = f"/games/{rematch['id']}"
    for answer in (
        friend.send("GET", f"{path}/messages?invite={code}"),
        friend.send("POST", f"{path}/join", {"invite": code}),
        friend.send("POST", f"{path}/join", {"invite": rematch["watch"]}),
    ):
        assert problem(answer) == (404, "not_found")


def test_who_is_given_a_watch_code(site):
    ana, member = site.guest(), site.guest()
    match = Club([ana, member]).open_game([ana, visitor := site.guest()])
    game = match.read()

    def codes(player, query=""):
        seen = player.get(match.path + query)
        return seen["invite"], seen["watch"]

    assert codes(visitor) == codes(ana, "?at=1") == (game["invite"], game["watch"])
    assert (
        codes(member) == codes(site.guest(), f"?invite={game['invite']}") == (None, game["watch"])
    )
    assert codes(visitor.with_scopes("read")) == (None, None)
    match.send(ana, "DELETE", "/seats/1")
    assert problem(visitor.send("GET", f"{match.path}?invite={game['watch']}")) == (
        404,
        "not_found",
    )
    assert site.lobby().read()["watch"] is None
