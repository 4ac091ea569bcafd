"""A player's download of their own data."""

import json
from io import BytesIO
from zipfile import ZipFile

from games.actions import staff
from games.history import reading
from tests.support import admin
from tests.support.club import Club
from tests.support.players import quick_game


def test_a_report_about_you_shows_only_as_what_staff_did(site):
    ana, mia = site.user("ana"), site.user("mia")
    match, club = site.lobby([ana, mia]), Club([ana], name="Secret club")
    hidden = site.lobby([ana], name="Secret game", visibility="private")
    said = match.send(mia, "POST", "/messages", {"text": "rude"}).json()
    before = mia.get("/me/export")["stored"]
    for about in (
        {"game": match.id, "message": said["seq"]},
        {"club": club.id},
        {"game": hidden.id},
    ):
        ana.ok("POST", "/reports", {"username": "mia", "reason": "other", **about})
    assert mia.get("/me/export")["stored"] == before
    admin.press(admin.moderator(), admin.page_of(admin.USERS, mia.user["id"]), "Mute").yes()
    [done] = mia.get("/me/export")["stored"]["done_by_staff"]
    assert done["change_message"].startswith("Muted")


def test_the_zip_has_every_game_of_yours_that_is_over(site):
    mia, guest, bo = site.user("mia"), site.guest(), site.user("bo")
    over = [
        quick_game(site, [mia, bo]),
        quick_game(site, [bo, mia], visibility="private"),
        quick_game(site, [guest, mia]),
        site.game(players=[mia, bo]),
        site.lobby([mia, bo]),
    ]
    for match in over[3:]:
        staff.cancel(match.id)
    guest.sign_in_as(mia)
    site.game(players=[mia, bo])
    quick_game(site, [bo, site.guest()])

    answer = mia.send("GET", "/me/export?format=zip")
    assert "ligretto-my-data.zip" in answer.headers["content-disposition"]
    with ZipFile(BytesIO(answer.content)) as archive:
        assert archive.namelist() == ["account.json", "records.ndjson"]
        assert json.loads(archive.read("account.json"))["username"] == "mia"
        verified = reading.verified(BytesIO(archive.read("records.ndjson")))
        assert [record["game"]["id"] for record, *_ in verified] == [each.id for each in over[::-1]]
