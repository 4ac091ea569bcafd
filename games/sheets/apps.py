from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "games.sheets"

    def ready(self) -> None:
        from games.sheets import actions, erasure, receivers, stream  # noqa: F401 - for receivers
        from ligretto_site.core import jobs

        jobs.register(stream.board.job)
        jobs.hourly(actions.tidy_up)
