from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        # They connect their receivers, and register their jobs.
        from games.actions import erasure, players  # noqa: F401
        from games.play import bots, chores, clocks  # noqa: F401
        from games.stream import lobby, player, presence, topics  # noqa: F401
