"""Time that a test moves by hand, with the timekeeper's work done along the way."""

from datetime import timedelta

from django.utils import timezone

from games import queries
from games.timekeeper import attend_to


class Clock:
    def __init__(self, monkeypatch):
        self.now = self.up_since = timezone.now()
        monkeypatch.setattr(timezone, "now", lambda: self.now)

    def advance(self, seconds=0, **more):
        end = self.now + timedelta(seconds=seconds, **more)
        while due := queries.due_by(end):
            game_id, due_at = due[0]
            # A plan's time is a float, which can fall a hair past the microsecond it is stored as.
            self.now = max(self.now, due_at) + timedelta(microseconds=1)
            attend_to(game_id, self.up_since)
        self.now = end

    def be_down_for(self, **duration):
        self.now = self.up_since = self.now + timedelta(**duration)
