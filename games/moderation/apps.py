from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "games.moderation"
    label = "moderation"

    def ready(self) -> None:
        from games.moderation import erasure, receivers  # noqa: F401 - they connect themselves
