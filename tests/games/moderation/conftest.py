import pytest

from tests.support.admin import REPORTS, page_of


class Trouble:
    """A host with a rude name, in a game with a rude name, has said something rude."""

    NAME, GAME_NAME, SAID = "Rudename", "<i>Rudegame", "<i>Rudewords"

    def __init__(self, site, **options):
        self.host, self.ana, self.bo = site.user(self.NAME), site.user("ana"), site.guest("bo")
        self.match = site.game(
            players=[self.host, self.ana, self.bo], name=self.GAME_NAME, **options
        )
        self.say(self.bo, "good luck")
        self.body = {"username": self.NAME, "reason": "abuse", "game": self.match.id}
        self.body |= {"message": self.say(self.host, self.SAID), "text": "<i>Please look"}
        self.say(self.ana, "stop that")

    def say(self, player, text):
        return player.ok("POST", f"{self.match.path}/messages", {"text": text})["seq"]

    def report(self):
        """The address of its page."""
        return page_of(REPORTS, self.ana.ok("POST", "/reports", self.body)["id"])


@pytest.fixture
def trouble(site):
    return Trouble(site)
