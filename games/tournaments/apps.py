from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"
    label = "tournaments"

    def ready(self) -> None:
        from games.tournaments import (
            erasure,  # noqa: F401 - for receivers
            receivers,  # noqa: F401 - for receivers
            scheduler,
            stream,
        )
        from ligretto_site.core import jobs

        jobs.register(scheduler.job, stream.board.job)
