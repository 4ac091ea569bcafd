from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"
    label = "clubs"

    def ready(self) -> None:
        from games.clubs import (
            actions,
            erasure,  # noqa: F401 - for receivers
            queries,
            receivers,  # noqa: F401 - for receivers
            stream,
        )
        from games.queries import clubs
        from games.stream import routing
        from ligretto_site.core import jobs

        clubs.finders.append(queries.as_seen)
        routing.sockets += stream.sockets
        jobs.register(stream.board.job)
        jobs.hourly(actions.tidy_up)
