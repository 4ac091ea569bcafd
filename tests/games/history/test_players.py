import json

import pytest
from django.core.management import call_command

from accounts.models import User
from games.history.audit import audit
from games.models import Rating
from tests.support.fold import fold
from tests.support.players import PASSWORD, RIVALS, dealt_game, lay_ones, problem, quick_game


def leaderboard(site):
    return [
        (row["username"], row["games"]) for row in site.anonymous.get("/leaderboard")["results"]
    ]


def test_a_profile_sums_up_finished_games(site):
    ana, bo = site.user("ana"), site.user("bo")
    won, lost = quick_game(site, [ana, bo]), quick_game(site, [ana, bo], winner=1)
    unfinished = site.game(players=[ana, bo])
    profile = site.anonymous.get("/users/ANA")
    assert profile["statistics"].pop("cards_a_minute") > 0
    assert profile["statistics"].pop("median_reaction_ms") > 0
    assert profile["statistics"] == {
        "games": 2,
        "wins": 1,
        "rounds": 2,
        "mean_points": -18.5,
        "ligrettos": 0,
        "races_won": 0,
        "races_lost": 0,
    }
    assert [game["id"] for game in profile["recent_games"]] == [unfinished.id, lost.id, won.id]
    assert problem(site.anonymous.send("GET", "/users/nobody")) == (404, "not_found")


def test_a_leavers_pace_is_of_the_time_that_they_played(site, clock):
    match = dealt_game(site, [site.user("ana"), site.user("bo"), site.user("cy")])
    for seat in range(3):
        lay_ones(match, seat, 2)
    clock.advance(2)
    match.send(0, "POST", "/leave")
    clock.advance(8)
    match.abort()
    paces = [site.anonymous.get(f"/users/{name}")["statistics"] for name in ("ana", "bo")]
    assert [each["cards_a_minute"] for each in paces] == [60, 12]


def test_the_winner_rises_and_guests_are_not_rated(site):
    quick_game(site, [site.user("ana"), site.guest(), site.user("bo")], winner=2)
    assert leaderboard(site) == [("bo", 1), ("ana", 1)]
    assert site.anonymous.get("/users/bo")["rating"]["mu"] == pytest.approx(27.635, abs=0.001)
    second_page = site.anonymous.get(site.anonymous.get("/leaderboard?limit=1")["next"])
    assert [row["username"] for row in second_page["results"]] == ["ana"]


def test_what_counts_for_no_rating(site):
    ana, bo = site.user("ana"), site.user("bo")
    quick_game(site, [ana, site.guest()])
    quick_game(site, [ana, bo], visibility="private")
    site.game(RIVALS, [ana, bo], rules={"goal": {"rounds": 1}}).abort()
    assert leaderboard(site) == []
    assert site.anonymous.get("/users/bo")["statistics"]["games"] == 0


def test_a_player_who_leaves_ranks_last_whatever_their_points(site):
    ana, bo, cy = players = [site.user(name) for name in ("ana", "bo", "cy")]
    quick_game(site, players, winner=0, last_vote=False)
    ana.ok("DELETE", "/me")
    ratings = {r.user_id: r.mu for r in Rating.objects.all()}
    assert ratings[ana.user["id"]] < ratings[bo.user["id"]] == ratings[cy.user["id"]]


def test_a_rebuild_gives_the_same_ratings(site):
    ana, bo, guest = site.user("ana"), site.user("bo"), site.guest()
    quick_game(site, [ana, bo, guest], winner=2)
    guest.ok("POST", "/users", {"username": "cy", "password": PASSWORD})
    quick_game(site, [guest, ana], winner=1)
    quick_game(site, [bo, guest, ana])
    ana.ok("DELETE", "/me")
    before = list(Rating.objects.order_by("pk").values())
    Rating.objects.update(mu=0, games=9)
    call_command("rebuild_ratings")
    assert list(Rating.objects.order_by("pk").values()) == before


def test_a_guest_who_registers_keeps_their_history_and_live_clients_hear(site):
    guest = site.guest()
    past, live = quick_game(site, [guest, site.guest()]), site.game(players=[guest, site.guest()])
    before = live.read()
    guest.ok("POST", "/users", {"username": "ana", "password": PASSWORD})
    assert site.anonymous.get("/users/ana")["statistics"]["wins"] == 1
    assert past.read()["seats"][0]["username"] == "ana"
    assert fold(before, live.events(before["seq"])) == live.read()


def test_a_deleted_player_is_anonymous_everywhere_and_their_games_stay_whole(site):
    players = [site.user("Zenobia"), site.user("bo")]
    matches = [quick_game(site, players), site.game(players=players), site.lobby(players)]
    players[0].ok("DELETE", "/me")

    shown = [site.anonymous.get("/games"), site.anonymous.get("/users/bo"), leaderboard(site)]
    for match in matches:
        shown += [match.read(), match.read("?at=2"), match.events(), match.read("/record")]
        audit(match.id)
    assert "zenobia" not in (json.dumps(shown) + str(list(User.objects.values()))).lower()
    assert [match.read()["winners"] for match in matches] == [[0], [1], []]
    assert matches[0].read()["seats"][0]["username"] == "anonymous"
    assert problem(players[0].send("GET", "/me")) == (401, "unauthenticated")
    assert site.user("Zenobia").get("/users/Zenobia")["recent_games"] == []


def test_live_clients_hear_that_a_player_who_had_left_is_now_anonymous(site):
    match = site.game(players=3)
    match.act(2, "POST", "/leave")
    before = match.read()
    match.players[2].ok("DELETE", "/me")
    assert fold(before, match.events(before["seq"])) == match.read() != before
