from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"
    label = "clubs"

    def ready(self) -> None:
        from games.clubs import (
            actions,
            erasure,  # noqa: F401 - for receivers
            notices,  # noqa: F401 - for receivers
            play,  # noqa: F401 - for receivers
            receivers,  # noqa: F401 - for receivers
            stream,
        )
        from ligretto_site.core import jobs

        jobs.register(stream.board.job)
        jobs.hourly(actions.tidy_up)
