from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    label = "matchmaking"

    def ready(self) -> None:
        from games.matchmaking import actions, erasure, matchmaker  # noqa: F401 - for receivers
        from ligretto_site.core import jobs

        jobs.register(matchmaker.job)
        jobs.hourly(actions.tidy_up)
