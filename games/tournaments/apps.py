from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"
    label = "tournaments"

    def ready(self) -> None:
        from games.tournaments import erasure, receivers, scheduler  # noqa: F401 - for receivers
        from ligretto_site.core import jobs

        jobs.register(scheduler.job)
