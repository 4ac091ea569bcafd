from django.apps import AppConfig


class SheetsConfig(AppConfig):
    name = "games.sheets"

    def ready(self) -> None:
        from games.sheets import actions, erasure, receivers  # noqa: F401 - for receivers
        from ligretto_site.core import jobs

        jobs.hourly(actions.tidy_up)
