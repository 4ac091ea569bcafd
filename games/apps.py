from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # These connect their receivers as they are imported.
        from games.actions import erasure, exporting, players, rebuilding, tidying  # noqa: F401
        from games.play import attendance, bots, chores, clocks
        from games.stream import player, presence, topics  # noqa: F401
        from ligretto_site.core import jobs

        jobs.register(
            clocks.job,
            bots.send_those_due,
            attendance.job,
            chores.deliver_notices,
            chores.do_what_met_a_lock,
            chores.store_tallies,
            presence.tell_listeners,
        )
        jobs.hourly(tidying.tidy_up, attendance.tidy_up, rebuilding.finish_voiding)
