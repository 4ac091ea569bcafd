"""Nobody can rig a tournament, or dodge a result in one."""

import pytest

from tests.support import admin
from tests.support.evening import BRIEF, Evening
from tests.support.players import deal_now, lay_ones, problem

RATED = {**BRIEF, "countdown_seconds": 3}
PLAYS = (403, "organiser_plays")


def evening_of(site, players, **options):
    return Evening(site, players, **{"table_size": 2, "rules": RATED, **options})


def dealt(evening):
    tables = evening.start_heat()
    for table in tables:
        deal_now(table)
    return tables


def lead(table, winner):
    """The winner has laid two cards, and each of the others one."""
    for seat, player in enumerate(table.players):
        lay_ones(table, seat, 1 + (player is winner))


def win(table, winner):
    lead(table, winner)
    table.abort()


def ranks(evening, *columns):
    rows = evening.read("/standings")["results"]
    return {row["username"]: tuple(row[name] for name in ("rank", *columns)) for row in rows}


def change_of(table, player):
    [change] = [
        each for each in table.read("/rating")["changes"] if table.players[each["seat"]] is player
    ]
    return change["after"]


@pytest.fixture
def losing_organiser(site):
    organiser, rival = site.user("org"), site.user("rival")
    evening = evening_of(site, [organiser, rival], organiser=organiser, heats=2)
    [table] = dealt(evening)
    lead(table, rival)
    return evening, table, rival


def test_an_organiser_who_plays_is_no_referee(losing_organiser):
    evening, table, _ = losing_organiser
    assert evening.read()["organiser_plays"]
    assert problem(evening.send("DELETE", "/players/rival")) == PLAYS
    assert problem(evening.send("DELETE", f"/games/{table.id}")) == PLAYS
    table.abort()
    assert problem(evening.send("POST", "/finish")) == PLAYS
    evening.send("POST", "/leave").raise_for_status()
    assert problem(evening.send("DELETE", "/players/rival")) == PLAYS
    assert ranks(evening, "score") == {"rival": (1, 1), "org": (2, 0)}


def test_an_organiser_who_cancels_loses_their_own_game_first(losing_organiser):
    evening, table, rival = losing_organiser
    assert evening.send("DELETE").json()["status"] == "cancelled"
    assert table.read()["winners"] == [table.players.index(rival)]
    assert change_of(table, rival) > change_of(table, evening.organiser)


def test_an_organiser_who_left_in_the_countdown_was_seated_all_the_same(site):
    organiser = site.guest()
    evening = evening_of(site, [organiser, site.guest(), site.guest()], organiser=organiser)
    [table] = evening.start_heat()
    organiser.ok("POST", f"{table.path}/leave")
    assert problem(evening.send("DELETE", f"/games/{table.id}")) == PLAYS


def test_a_referee_cannot_enter_after_the_first_heat_even_by_way_of_a_guest(site):
    evening, guest = evening_of(site, 2, organiser=site.user("org")), site.guest()
    evening.start_heat()
    assert problem(evening.enter(evening.organiser)) == PLAYS
    evening.enter(guest)
    guest.sign_in_as(evening.organiser)
    assert "org" not in evening.read()["players"]


def test_a_referee_who_also_plays_as_a_guest_is_a_player_once_they_sign_in(site):
    evening = evening_of(site, 2, organiser=site.user("org"))
    evening.start_heat()
    evening.players[0].sign_in_as(evening.organiser)
    assert problem(evening.send("DELETE", f"/players/{evening.players[1].name}")) == PLAYS


def test_a_game_from_which_the_referee_removed_a_player_is_not_rated(site):
    evening = evening_of(site, [site.user("ana"), site.user("bo")])
    [table] = dealt(evening)
    lead(table, evening.players[0])
    evening.send("DELETE", "/players/ana").raise_for_status()
    assert table.read("/rating") == {"rated": False, "because": "voided", "changes": []}
    assert site.anonymous.get("/leaderboard")["results"] == []


@pytest.mark.parametrize("when", ["in the heat", "after it"])
def test_signing_in_changes_no_rank(site, when):
    account = site.user("ana")
    evening = evening_of(site, [account, *(site.guest() for _ in range(5))], heats=2)
    own, guests, third = sorted(dealt(evening), key=lambda table: account not in table.players)
    guest, champion = guests.players[0], third.players[0]
    win(own, account)
    lead(guests, guest)
    lay_ones(third, 0, 2)
    third.abort()
    if when == "in the heat":
        guest.sign_in_as(account)
    guests.abort()
    if when == "after it":
        before = ranks(evening, "score", "points")
        guest.sign_in_as(account)
        assert ranks(evening, "score", "points") == before

    now = ranks(evening, "score", "games")
    assert now["ana"] == now[guest.name] == now[champion.name] == (1, 1, 1)
    assert guest not in [player for table in evening.start_heat() for player in table.players]


def test_a_guests_score_follows_them_to_an_account_that_has_not_played(site):
    evening, account = evening_of(site, 2, heats=2), site.user("ana")
    [table] = dealt(evening)
    win(table, evening.players[0])
    evening.enter(account)
    evening.players[0].sign_in_as(account)
    assert ranks(evening, "score") == {"ana": (1, 1), evening.players[1].name: (2, 0)}


def test_one_who_played_and_lost_ranks_above_those_who_never_moved(site):
    evening = evening_of(site, 4)
    played, unplayed = dealt(evening)
    win(played, played.players[0])
    evening.send("DELETE", f"/games/{unplayed.id}").raise_for_status()
    now = ranks(evening, "points")
    assert [now[player.name] for player in played.players + unplayed.players] == [
        (1, -18),
        (2, -19),
        (3, 0),
        (3, 0),
    ]


def test_a_walkover_costs_its_winner_no_points(site):
    evening = evening_of(site, 2)
    [table] = evening.start_heat()
    leaver, winner = table.players
    leaver.ok("POST", f"{table.path}/leave")
    assert ranks(evening, "score", "points") == {winner.name: (1, 1, 0), leaver.name: (2, 0, 0)}


@pytest.mark.parametrize("heats", [1, 2], ids=["after the end", "between heats"])
def test_a_removed_leader_ranks_last_and_is_told(site, heats):
    evening = evening_of(site, 2, heats=heats)
    [table] = dealt(evening)
    cheat, other = table.players
    win(table, cheat)
    for _ in range(2):
        evening.send("DELETE", f"/players/{cheat.name}").raise_for_status()
    assert ranks(evening, "removed") == {other.name: (1, False), cheat.name: (2, True)}
    [told] = [each for each in cheat.get("/me/events")["events"] if each["type"] == "removed"]
    assert told["tournament"] == evening.id


@pytest.mark.parametrize("has_entered", [False, True])
def test_a_removal_follows_a_guest_to_their_account_and_through_a_new_name(site, has_entered):
    evening, account = evening_of(site, 2, heats=3), site.user("ana")
    [table] = dealt(evening)
    cheat, other = table.players
    win(table, cheat)
    if has_entered:
        evening.enter(account)
    evening.send("DELETE", f"/players/{cheat.name}").raise_for_status()
    cheat.sign_in_as(account)
    account.ok("PATCH", "/me", {"username": "anew"})
    assert problem(evening.enter(account)) == (403, "removed")
    assert ranks(evening, "removed") == {other.name: (1, False), "anew": (2, True)}


def test_it_is_finished_between_heats_with_the_standings_as_they_are(site, wait):
    evening = evening_of(site, 2, heats=3)
    assert problem(evening.send("POST", "/finish")) == (409, "heat_not_over")
    [table] = dealt(evening)
    assert problem(evening.send("POST", "/finish")) == (409, "heat_not_over")
    win(table, table.players[0])
    before = ranks(evening, "score")
    assert [evening.send("POST", "/finish").json()["status"] for _ in range(2)] == ["finished"] * 2
    wait(5)
    assert ranks(evening, "score") == before
    assert problem(evening.send("POST", "/heats")) == (409, "game_over")
    assert evening.organiser.notices() == ["heat_ended"]


def test_an_organiser_who_plays_finishes_it_once_everyone_else_has_gone(losing_organiser):
    evening, table, rival = losing_organiser
    table.abort()
    rival.ok("POST", f"{evening.path}/leave")
    assert evening.send("POST", "/finish").json()["status"] == "finished"


def test_staff_finish_it_in_the_admin(losing_organiser):
    evening, table, _ = losing_organiser
    table.abort()
    page = admin.page_of("/admin/tournaments/tournament/", evening.id)
    admin.press(admin.moderator(), page, "Finish the tournament").yes()
    assert evening.read()["status"] == "finished"


def test_every_notice_names_the_tournament_and_all_hear_once_that_a_heat_has_ended(site, wait):
    evening = evening_of(site, 2)
    [table] = dealt(evening)
    win(table, table.players[0])
    wait(10)
    for player in (evening.organiser, *evening.players):
        notices = player.get("/me/events")["events"]
        assert {each["tournament"] for each in notices} == {evening.id}
        assert [each["heat"] for each in notices if each["type"] == "heat_ended"] == [1]


def test_a_removal_replaces_the_invite_of_the_tournament_and_of_its_tables(site):
    evening = evening_of(site, 4, visibility="private")
    one, other = evening.start_heat()
    new = evening.send("DELETE", f"/players/{one.players[0].name}").json()["invite"]
    for path in (evening.path, one.path, other.path):
        answers = [
            site.anonymous.send("GET", f"{path}?invite={it}") for it in (evening.invite, new)
        ]
        assert [answer.status_code for answer in answers] == [404, 200]
    assert problem(evening.enter(site.guest())) == (404, "not_found")


def test_a_no_show_loses_a_seat_but_is_not_removed(site, wait):
    evening = evening_of(site, 3, table_size=3, visibility="private")
    [table] = dealt(evening)
    invite = table.read()["invite"]
    for seat in (0, 1):
        table.move(seat, "flip")
    wait(65)
    [left] = [event for event in table.events() if event["type"] == "player_left"]
    assert left["absent"] and "removed" not in left
    assert table.players[2].notices()[-1] == "seat_lost"
    assert (evening.read()["invite"], table.read()["invite"]) == (evening.invite, invite)


def test_the_invite_does_not_open_a_rematch_and_a_token_that_only_reads_gets_none(site):
    evening = evening_of(site, 2, visibility="private")
    [table] = dealt(evening)
    table.abort()
    rematch = table.send(0, "POST", "/rematch").json()["id"]
    watching = site.anonymous.send("GET", f"/games/{rematch}/messages?invite={evening.invite}")
    assert problem(watching) == (404, "not_found")
    assert evening.organiser.with_scopes("read").get(evening.path)["invite"] is None
