from games.clubs.notices import tell_members
from tests.support import in_process
from tests.support.club import Club
from tests.support.players import RIVALS, problem


def table(club, query=""):
    return club.rows(f"/standings{query}", "username", "rank", "score", "games", "wins")


def test_a_game_has_the_house_rules_and_members_need_no_invite(site):
    ana, bo, blocked = members = [site.guest() for _ in range(3)]
    club = Club(members, preset="online")
    ana.ok("PUT", f"/me/blocks/{blocked.name}")
    match = club.open_game([ana], rules={"max_players": 3})
    game = bo.ok("POST", f"{match.path}/join")
    assert (game["visibility"], game["preset"]) == ("private", "online")
    assert (game["rules"]["goal"], game["rules"]["max_players"]) == ({"rounds": 1}, 3)
    assert problem(match.send(blocked, "POST", "/join")) == (403, "blocked")
    assert club.open_game([ana], preset="tabletop").read()["rules"]["goal"] != {"rounds": 1}
    club.send("PATCH", "", {"rules": {"hand_step": 3}})
    assert ana.get(club.path)["rules"]["goal"] == {"rounds": 1}
    assert problem(club.send("PATCH", "", {"rules": {"hand_step": 9}})) == (400, "invalid")


def test_a_season_counts_members_and_games_that_two_of_them_played(site, clock, monkeypatch):
    ana, bo, cy = members = [site.user(name) for name in ("ana", "bo", "cy")]
    club, visitor = Club(members), site.guest()
    club.play([ana, bo, cy], [2, 1, 1])
    club.play([ana, visitor, bo], [1, 2, 0])  # only one member laid a card
    club.open_game([ana, bo]).send(1, "POST", "/leave")
    dealt = club.open_game([ana, bo], deals=[RIVALS], rules={"row_size": 3, "countdown_seconds": 0})
    dealt.send(0, "POST", "/start")
    dealt.play(0, "play R1")
    dealt.play(1, "play R1")
    dealt.abort()
    first = [("ana", 1, 1, 1, 1), ("bo", 2, 0.25, 1, 0), ("cy", 2, 0.25, 1, 0)]
    assert table(club) == first

    clock.advance(1)
    assert club.send("POST", "/seasons", {"name": "Spring"}).json()["number"] == 2
    match = club.play([bo, visitor, cy], [1, 2, 1])
    assert table(club) == [("bo", 1, 0.5, 1, 1), ("cy", 1, 0.5, 1, 1), ("ana", 3, 0, 0, 0)]
    monkeypatch.setattr("games.clubs.table.A_SHORT_HISTORY", 0)
    assert table(club, "?season=1") == first
    assert [row[2] for row in table(club, "?season=all")] == [1, 0.75, 0.75]
    cy.ok("POST", f"{club.path}/leave")
    assert [row[2] for row in table(club, "?season=all")] == [1, 0.75, 0.75]
    assert [club.send("GET", f"/standings?season={n}").status_code for n in "03x"] == [
        404,
        404,
        400,
    ]
    assert bo.ok("POST", f"{match.path}/rematch")["club"] == club.id


def test_standings_and_notices_take_as_many_queries_for_a_larger_club(site):
    members = [site.guest() for _ in range(2)]
    club, counts = Club(members), []
    for _ in range(2):
        club.play(members, [2, 1])
        with in_process.statements() as made:
            table(club)
            tell_members(club.id, "club_game_ended")
        counts.append(len([each for each in made if "games_notice" not in str(each)]))
        for _ in range(5):
            club.join(site.guest())
    assert counts[0] == counts[1]


def test_members_hear_of_games_and_tournaments_unless_they_block_the_opener(site):
    ana, bo, cy, deaf = members = [site.guest() for _ in range(4)]
    club = Club(members)
    deaf.ok("PUT", f"/me/blocks/{ana.name}")
    match = club.play([ana, bo], [2, 1])
    cup = ana.ok("POST", f"{club.path}/tournaments", {"name": "Cup"})
    told = [
        (each["type"], each["club"], each.get("game") or each["tournament"])
        for each in cy.with_scopes("read").get("/me/events")["events"]
    ]
    assert told == [
        ("club_game_opened", club.id, match.id),
        ("club_game_ended", club.id, match.id),
        ("club_tournament_opened", club.id, cup["id"]),
    ]
    assert deaf.notices() == ["club_game_ended"]
    assert cy.ok("POST", f"/tournaments/{cup['id']}/join")["visibility"] == "private"
    assert site.guest().get("/tournaments")["results"] == []
