import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.club import Club
from tests.support.sheets import Sheet


def test_it_sends_the_sheet_at_first_and_on_each_change_until_it_is_deleted(live):
    sheet = Sheet(live.guest())
    with (
        sheet.keeper.stream(sheet.path) as keepers,
        live.anonymous.stream(sheet.path, f"?invite={sheet.watch}") as watchers,
    ):
        for change in (lambda: None, lambda: sheet.enter(1, (19, 4))):
            change()
            assert keepers.until("sheet")["sheet"] == sheet.read()
            hidden = {"invite": None, "may_delete": False}
            assert watchers.until("sheet")["sheet"] == sheet.read() | hidden
        sheet.send("DELETE")
        with pytest.raises(ConnectionClosed, match="4404"):
            watchers.until("sheet")


def test_it_tells_of_the_site_when_asked_as_any_stream_does(live):
    sheet = Sheet(live.guest())
    with sheet.keeper.stream(sheet.path, "?site=true") as socket:
        assert {socket.next()["type"] for _ in range(2)} == {"sheet", "site"}


def test_it_shows_a_members_new_name_and_closes_on_their_removal(live):
    ana, bo = live.guest(), live.guest()
    club = Club([ana, bo])
    sheet = Sheet(bo, [ana, bo], club)
    with bo.stream(sheet.path, f"?invite={sheet.invite}") as socket:
        socket.until("sheet")
        ana.ok("PATCH", "/me", {"username": f"{ana.name}x"})
        assert socket.until("sheet")["sheet"]["players"][0]["name"] == f"{ana.name}x"
        club.send("DELETE", f"/members/{bo.name}")
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.until("sheet")
