from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    label = "matchmaking"

    def ready(self) -> None:
        from games.matchmaking import matchmaker  # noqa: F401 - it registers its jobs
