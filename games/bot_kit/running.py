"""`ligretto bot`, from its start to whatever stops it."""

import asyncio
import signal
from argparse import Namespace

from games.bot_kit.online import Bot, Wishes, say
from ligretto.strategy import Strategy, watching
from ligretto_client import Ligretto

# A wrong address is told at once, but a server's restart is waited out.
PATIENCE_AT_FIRST, PATIENCE = 3, 600

# What its link named: `games`, `tournaments` or None, and then that thing's id and invite.
Place = tuple[str | None, str, str | None]


async def run_bot(url: str, token: str, options: Namespace, place: Place) -> None:
    """SIGTERM cancels it, and it keeps its seats. After Ctrl-C or a blunder, it leaves them."""
    task, is_terminated = asyncio.current_task(), asyncio.Event()
    assert task is not None

    def terminate() -> None:
        is_terminated.set()
        task.cancel()

    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, terminate)
    Strategy(options.strategy).load().unload()
    async with Ligretto(url, token, patience=PATIENCE_AT_FIRST) as server:
        me = await server.request("GET", "/me")
        server.patience, name, is_rated = PATIENCE, me["username"], me["automated"]
        wish = {"preset": options.preset, "players": options.players, "rated": is_rated}
        seeks = options.seek and not place[0]
        bot = Bot(
            server,
            name,
            Wishes(options.strategy, options.pace, options.games, wish if seeks else None),
        )
        if seeks and not is_rated:
            say(f"{name} is no bot account (POST /me/bot), so it seeks casual games.")
        try:
            with watching(lambda: [each.strategy for each in bot.playing.values()]):
                if place[0]:
                    await (bot.play_one if place[0] == "games" else bot.play_tournament)(*place[1:])
                else:
                    say(f"{name} is {'seeking, and ' * seeks}waiting for invitations.")
                    await bot.play_on()
        finally:
            await bot.stop(keeps_seats=is_terminated.is_set())
