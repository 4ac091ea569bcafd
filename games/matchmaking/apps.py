from django.apps import AppConfig


class MatchmakingConfig(AppConfig):
    name = "games.matchmaking"
    label = "matchmaking"

    def ready(self) -> None:
        from games.matchmaking import erasure, matchmaker  # noqa: F401 - they register
