from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"
    label = "clubs"

    def ready(self) -> None:
        from games.clubs import actions, erasure, notices, play, receivers  # noqa: F401 - receivers
        from ligretto_site.core import jobs

        jobs.hourly(actions.tidy_up)
