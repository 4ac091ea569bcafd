from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"
    label = "tournaments"

    def ready(self) -> None:
        # They register their job, and connect their receivers.
        from games.tournaments import erasure, receivers, steward  # noqa: F401
