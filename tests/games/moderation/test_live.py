import pytest

from tests.games.moderation.conftest import Trouble
from tests.support.fold import fold
from tests.support.players import Site
from tests.support.server import Server

pytestmark = pytest.mark.slow

CLEAR = """
from accounts.actions import rename
from games.actions import chat, staff
rename({user}, "player-1234")
chat.hide({game!r}, {message})
staff.blank_name({game!r})
"""


def test_sockets_hear_of_it_and_those_opened_later_never_see_the_words(tmp_path):
    with Server(tmp_path) as server:
        check(server, Site(server.url))


def check(server, live):
    trouble = Trouble(live)
    match = trouble.match
    with live.anonymous.socket(match) as open_all_along:
        before = open_all_along.next()["game"]
        # Said while the game is followed, so that the process holds it among its recent frames.
        said = trouble.say(trouble.host, trouble.SAID)
        for seq in (trouble.body["message"], said):
            script = CLEAR.format(user=trouble.host.user["id"], game=match.id, message=seq)
            server.run("shell", "-c", script).check_returncode()
        after = match.read()
        assert fold(before, open_all_along.events_through(after["seq"])) == after
        for cursor in (0, said - 1):
            with live.anonymous.socket(match, f"?after={cursor}") as later:
                assert "Rude" not in str(later.events_through(after["seq"]))
            assert "Rude" not in str(match.read(f"/events?wait=1&after={cursor}"))
        with live.anonymous.socket(match) as later:
            assert "Rude" not in str(later.next())
