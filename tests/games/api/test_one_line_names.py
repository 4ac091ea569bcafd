"""Clients print names, so none may hold a control character."""

import pytest

from games.history.sample import sample_record
from tests.support.club import Club
from tests.support.evening import Evening
from tests.support.players import PASSWORD


@pytest.mark.parametrize("name", ["a\x1b[2Jb", "a\nb", "a\tb", "a\x9bb", "a\u2028b", "a\u202eb"])
def test_every_name_is_one_line(site, name):
    ana = site.user("ana")
    club, lobby, cup = Club([ana]), site.lobby([ana]), Evening(site, [], ana)
    made = ["/games", "/clubs", "/tournaments"]
    made += [f"{club.path}/{part}" for part in ("games", "tournaments", "seasons")]
    answers = [ana.send("POST", path, {"name": name}) for path in made]
    answers += [ana.send("PATCH", each.path, {"name": name}) for each in (club, lobby, cup)]
    answers += [
        ana.send("POST", "/me/tokens", {"label": name, "scopes": ["read"]}),
        ana.send("POST", "/tokens", {"label": name, "username": "ana", "password": PASSWORD}),
    ]
    for answer in answers:
        assert "control characters" in answer.json()["detail"], answer.url
    assert site.guest(name).name.isprintable()

    record = sample_record()
    record["game"]["name"] = record["game"]["seats"][0]["username"] = name
    imported = ana.ok("POST", "/imports", record)
    assert imported["name"].isprintable() and imported["seats"][0]["username"].isprintable()


def test_a_name_may_hold_what_people_write(site):
    name = "👨‍👩‍👧 Oma\u00a0Müller · می‌خواهم"
    assert site.guest().ok("POST", "/clubs", {"name": f"{name}\r\n"})["name"] == name
