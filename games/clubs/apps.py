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
        from games.stream import routing
        from ligretto_site.core import jobs

        routing.sockets += stream.sockets
        jobs.register(stream.board.job)
        jobs.hourly(actions.tidy_up)
