"""Time that a test moves by hand, with the timekeeper's work done along the way."""

from datetime import timedelta

from django.utils import timezone

from games import queries
from games.models import Process
from games.play.bots import take_turn
from games.play.clocks import attend_to
from tests.support import in_process


class Clock:
    def __init__(self, monkeypatch):
        self.now = self.up_since = timezone.now()
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def advance(self, seconds=0, **more):
        end = self.now + timedelta(seconds=seconds, **more)
        while due := [
            (due_at, kind, game_id)
            for kind in ("due_at", "bots_due_at")
            for game_id, due_at in queries.due_by(kind, end)
        ]:
            due_at, kind, game_id = min(due)
            # A plan's time is a float, which can fall a hair past the microsecond it is stored as.
            self.now = max(self.now, due_at) + timedelta(microseconds=1)
            if kind == "due_at":
                attend_to(game_id, self.up_since)
            else:
                in_process.run(take_turn(game_id))
        self.now = end
        Process.objects.update_or_create(id="the test's", defaults={"seen_at": end})

    def be_down_for(self, **duration):
        self.advance()
        self.now = self.up_since = self.now + timedelta(**duration)
