"""Each way of getting a rating without playing for it earns nothing."""

from contextlib import suppress
from unittest import mock

import pytest
from django.core.management import call_command

from games.actions import rebuilding, staff
from games.actions.rebuilding import finish_voiding, games_rated_for
from games.actions.settling import void
from games.models import Game, Rating, RatingChange, Seat
from tests.support.players import PASSWORD, RIVALS, dealt_game, lay_ones, problem, quick_game

COUNTDOWN = {"countdown_seconds": 3}


@pytest.fixture
def pair(site):
    return [site.user("ana"), site.user("bo")]


def because(match):
    rating = match.read("/rating")
    assert rating["rated"] == (rating["because"] is None)
    return rating["because"]


def earned(site, name="ana"):
    profile = site.anonymous.get(f"/users/{name}")
    return profile["rating"], profile["statistics"]["games"], profile["statistics"]["wins"]


def stored():
    changes = RatingChange.objects.order_by("rated_game", "user")
    return (
        list(Rating.objects.order_by("pk").values()),
        list(changes.values_list("rated_game__game", "user", "seat", "before", "after")),
    )


def test_a_game_says_what_it_did_and_a_player_lists_each_change(site, pair):
    first = quick_game(site, pair, last_vote=False)
    assert first.read("/rating") == {"rated": True, "because": None, "changes": []}
    first.send(0, "POST", "/rounds/1/abort-vote")
    won, lost = first.read("/rating")["changes"]
    assert (won["seat"], lost["seat"], won["before"], lost["before"]) == (0, 1, 0, 0)
    assert won["after"] == earned(site)[0]["rating"] > lost["after"]

    second = quick_game(site, pair, winner=1)
    newer, older = site.anonymous.get("/users/ana/ratings")["results"]
    assert (newer["game"], older["game"]) == (second.id, first.id)
    assert newer["before"] == older["after"] == won["after"]
    assert newer["at"] == second.events()[-1]["at"]
    assert problem(site.anonymous.send("GET", "/users/nobody/ratings")) == (404, "not_found")


@pytest.mark.parametrize(
    ("reason", "options"),
    [
        ("casual", {"rated": False}),
        ("private", {"visibility": "private"}),
        ("set_deals", {"deals": [RIVALS]}),
        ("rules", {}),
        ("rules", {"rules": {"countdown_seconds": 2}}),
        ("rules", {"rules": {**COUNTDOWN, "idle_seconds": 29}}),
        (None, {"rules": {**COUNTDOWN, "idle_seconds": 30}}),
        (None, {"rules": {**COUNTDOWN, "idle_seconds": None}}),
    ],
)
def test_a_lobby_says_why_it_is_not_rated(site, pair, reason, options):
    assert because(site.lobby(pair, **options)) == reason


def test_a_lobbys_answer_follows_its_seats(site, pair):
    match = site.lobby([pair[0], site.guest()], rules=COUNTDOWN)
    assert because(match) == "guests"
    match.send(pair[1], "POST", "/join")
    assert because(match) is None
    match.send(0, "POST", "/bots")
    assert because(match) == "bots"


def test_a_casual_game_and_its_rematch_earn_no_rating(site, pair):
    match = quick_game(site, pair, rated=False)
    rematch = match.send(0, "POST", "/rematch").json()
    assert site.anonymous.get(f"/games/{rematch['id']}/rating")["because"] == "casual"
    assert earned(site) == (None, 1, 1)


def test_an_opponent_who_leaves_at_once_gives_nothing(site, pair):
    match = quick_game(site, pair, last_vote=False, idle=[1])
    match.send(1, "POST", "/leave")
    assert match.read()["winners"] == [0]
    assert (because(match), earned(site)) == ("no_play", (None, 0, 0))


def test_a_game_aborted_before_any_move_gives_nobody_a_win(site, pair):
    match = quick_game(site, pair, idle=[0, 1])
    assert because(match) == "no_play"
    assert earned(site) == earned(site, "bo") == (None, 0, 0)


@pytest.mark.parametrize(("idle_seconds", "reason"), [(1, "rules"), (30, "no_play")])
def test_one_card_against_someone_who_is_not_looking(site, pair, clock, idle_seconds, reason):
    match = dealt_game(site, pair, rules={"idle_seconds": idle_seconds})
    lay_ones(match, 0, 1)
    clock.advance(idle_seconds + 1)
    assert match.read()["winners"] == [0]
    assert (because(match), earned(site)) == (reason, (None, 0, 0))


def test_a_guest_who_registers_in_mid_game_changes_nothing(site, pair):
    guest = site.guest()
    match = quick_game(site, [pair[0], guest], last_vote=False)
    guest.ok("POST", "/users", {"username": "cy", "password": PASSWORD})
    match.send(0, "POST", "/rounds/1/abort-vote")
    assert (because(match), earned(site)[0]) == ("guests", None)


def test_a_guest_who_becomes_a_bot_account_in_mid_game_unrates_nothing(site, pair):
    guest = site.guest()
    match = quick_game(site, [*pair, guest], last_vote=False)
    guest.ok("POST", "/users", {"username": "cy", "password": PASSWORD})
    guest.ok("POST", "/me/bot")
    match.send(0, "POST", "/rounds/1/abort-vote")
    assert [change["seat"] for change in match.read("/rating")["changes"]] == [0, 1]


def test_a_game_with_no_countdown_is_not_rated(site, pair):
    match = quick_game(site, pair, rules={"countdown_seconds": 0})
    assert (because(match), earned(site)[0]) == ("rules", None)


def test_a_game_from_which_staff_removed_a_player_is_not_rated(site, pair):
    match = quick_game(site, pair, last_vote=False)
    staff.remove_player(match.id, Seat.objects.get(number=1).pk)
    assert (because(match), earned(site)[0]) == ("voided", None)


def test_a_seat_that_laid_no_card_is_passed_over(site, pair):
    match = quick_game(site, [pair[0], site.user("cy"), pair[1]], idle=[1])
    assert [change["seat"] for change in match.read("/rating")["changes"]] == [0, 2]


def test_the_same_players_are_rated_five_times_a_day(site, pair, clock):
    assert [because(quick_game(site, pair)) for _ in range(6)] == [None] * 5 + ["repeat"]
    assert because(site.lobby(pair, rules=COUNTDOWN)) == "repeat"
    assert because(quick_game(site, [*pair, site.user("cy")])) is None
    assert because(quick_game(site, [*pair, site.user("di")], idle=[2])) == "repeat"
    clock.advance(hours=24, seconds=1)
    assert because(quick_game(site, pair)) is None
    assert earned(site)[0]["games"] == 7


@pytest.mark.parametrize(
    ("opponents", "hours", "provisional"), [(5, 72, False), (4, 72, True), (5, 71, True)]
)
def test_a_rating_is_established_by_days_and_opponents(site, clock, opponents, hours, provisional):
    ana, others = site.user("ana"), [site.user(f"other{n}") for n in range(opponents)]
    for other in others:
        quick_game(site, [ana, other])
    clock.advance(hours=hours)
    quick_game(site, [ana, others[0]])
    assert earned(site)[0]["provisional"] == provisional
    established = site.anonymous.get("/leaderboard?established=true")["results"]
    assert [row["username"] for row in established] == ([] if provisional else ["ana"])


def test_after_a_void_ratings_are_as_if_the_games_had_not_been_played(site, pair):
    (ana, bo), cheat = pair, site.user("cheat")
    honest = [quick_game(site, pair), quick_game(site, pair, winner=1)]
    as_if = stored()
    cheated = [quick_game(site, [cheat, ana]), quick_game(site, [cheat, bo, ana])]
    assert stored() != as_if

    assert [void(games_rated_for(cheat.user["id"])) for _ in range(2)] == [2, 0]
    finish_voiding()
    assert stored() == as_if
    assert cheated[0].read("/rating") == {"rated": False, "because": "voided", "changes": []}
    call_command("rebuild_ratings")
    assert stored() == as_if

    void(Game.objects.filter(pk=honest[0].id))
    finish_voiding()
    assert [change["before"] for change in honest[1].read("/rating")["changes"]] == [0, 0]
    assert earned(site, "bo")[0]["games"] == 1


def test_a_void_takes_in_what_happens_meanwhile_and_is_finished_if_cut_short(site, pair):
    (ana, bo), cheat = pair, site.user("cheat")
    first, second = quick_game(site, [cheat, ana]), quick_game(site, [cheat, bo])
    quick_game(site, pair)
    void(Game.objects.filter(pk=first.id))
    with mock.patch.object(rebuilding, "_catch_up", side_effect=OSError), suppress(OSError):
        finish_voiding()

    meanwhile = [
        lambda: void(Game.objects.filter(pk=second.id)),
        lambda: quick_game(site, [site.user("cy"), ana]),
    ]

    def replay_and_then(function, *args):
        replayed = function(*args)
        meanwhile.pop(0)()
        return replayed

    with mock.patch.object(rebuilding, "offload", replay_and_then):
        finish_voiding()
    finished = stored()
    assert (earned(site, "cheat")[0], earned(site)[0]["games"], meanwhile) == (None, 2, [])
    call_command("rebuild_ratings")
    assert stored() == finished
