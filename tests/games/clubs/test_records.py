import csv
import json

from tests.support.club import Club


def test_a_clubs_games_come_together_for_its_members_alone(site):
    ana, bo, cy = (site.user(name) for name in ("ana", "bo", "cy"))
    club = Club([ana, bo, cy])
    club.send("PATCH", "/members/bo", {"stack_size": 7})
    games = [club.play([ana, bo], [2, 1]) for _ in range(2)]
    Club([ana, bo]).play([ana, bo], [1, 1])
    club.open_game([ana, bo])
    lines = cy.send("GET", f"{club.path}/records").text.splitlines()
    assert [json.loads(line)["game"]["id"] for line in lines] == [it.id for it in reversed(games)]
    assert site.guest().send("GET", f"{club.path}/records?invite={club.invite}").text == ""

    table = cy.send("GET", f"{club.path}/records.csv?table=scores").content.decode("utf-8-sig")
    *_, last = csv.DictReader(table.splitlines())
    [ended] = games[0].read("/record")["rounds"]
    columns = [last[name] for name in ("username", "ended_at", "reason", "players", "stack_size")]
    assert columns == ["bo", ended["ended_at"], "aborted", "2", "7"]
    assert json.loads(last["rules"]) == games[0].read()["rules"]
