"""All that a server process does without being asked."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from games.actions.tidying import tidy_up
from games.stream.hub import hub
from games.timekeeper import Timekeeper
from ligretto_site import threads
from ligretto_site.api.errors import report

TIDY_SECONDS = 3600


@asynccontextmanager
async def running() -> AsyncIterator[None]:
    tasks = [asyncio.create_task(Timekeeper().run()), asyncio.create_task(_tidy_up_forever())]
    hub.start()
    try:
        yield
    finally:
        hub.end_long_polls()
        for task in tasks:
            task.cancel()


async def _tidy_up_forever() -> None:
    while True:
        try:
            await threads.slow.run(tidy_up)
        except Exception as error:
            report(error)
        await asyncio.sleep(TIDY_SECONDS)
