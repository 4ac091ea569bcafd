import asyncio
import json
import re
import signal

import pytest

from games.bot_kit import online
from ligretto_client import Ligretto
from tests.support.bots import GREEDY, bot_account, ending, running
from tests.support.notation import deck
from tests.support.players import SPRINTER, Match, Player, Site
from tests.support.server import Server
from tests.support.services import eventually

pytestmark = pytest.mark.slow

SHORT = {"row_size": 3, "goal": {"rounds": 2}}


def test_two_copies_seek_play_and_reach_the_bots_ladder_across_a_restart(tmp_path):
    with Server(tmp_path, LIGRETTO_RATE_LIMITS="on") as server:
        site = Site(server.url)
        one, other, person = bot_account(site, "one"), bot_account(site, "other"), site.user("ana")
        theirs = person.ok("POST", "/seeks", {"preset": "online"})
        options = (GREEDY, server.url, "--seek", "--games", 1, "--preset", "online")
        with running(one, *options) as first, running(other, *options) as second:
            [game] = eventually(lambda: one.get("/me/games")["results"], 60)
            match = Match(game["id"], [one, other])
            assert game["rules"]["pace_ms"] == 250 and all(
                seat["automated"] for seat in game["seats"]
            )
            assert person.get(f"/seeks/{theirs['id']}")["game"] is None

            def both_have_played(number):
                table = match.read()["round"]
                return (
                    table and table["number"] == number and all(c["played"] for c in table["cards"])
                )

            for number in (1, 2, 3):
                eventually(lambda number=number: both_have_played(number), 60)
                if number == 1:
                    server.restart()
                    seq = match.read()["seq"]
                    eventually(lambda seq=seq: match.read()["seq"] > seq + 4)
                # At this pace a whole round takes half a minute, so they vote the rest of it off.
                for player in (one, other):
                    match.send(player, "POST", f"/rounds/{number}/abort-vote")
            assert [ending(bot)[0] for bot in (first, second)] == [0, 0]
        ladder = site.anonymous.get("/leaderboard?pool=bots")["results"]
        assert {each["username"] for each in ladder} == {"one", "other"}
        assert site.anonymous.get("/leaderboard")["results"] == []


def test_it_takes_an_invitation_and_sees_the_game_as_the_api_shows_it(live, tmp_path):
    (tmp_path / "spy.py").write_text(
        f"import json, sys; sys.path.append({str(GREEDY.parent)!r}); import greedy\n"
        f"log = open({str(tmp_path / 'seen')!r}, 'a', 1)\n"
        "def see(event): print(json.dumps(event), file=log)\n"
        "def choose(game): see(game); return greedy.choose(game)\n"
    )
    account = bot_account(live, "invitee")
    match = live.lobby(2, visibility="private", rules=SHORT, deals=[[deck("R9"), SPRINTER]] * 2)
    only_plays = Player(live, token=account.ok("POST", "/me/tokens", {"scopes": ["play"]})["token"])
    with running(only_plays, tmp_path / "spy.py", live.url + "/", "--games", 1) as bot:
        match.send(0, "POST", "/invitations", {"username": "invitee"})
        eventually(
            lambda: (
                match.read("/presence")["seats"][2:]
                and match.read("/presence")["seats"][2]["connected"]
            )
        )
        match.send(1, "POST", "/leave")
        match.send(0, "POST", "/start")
        eventually(lambda: match.read()["round"]["confirmed"] == [1])
        match.send(0, "POST", "/rounds/1/confirm")
        code, printed = ending(bot)
    assert code == 0 and f"{match.id}: won" in printed
    seen = [json.loads(line) for line in (tmp_path / "seen").read_text().splitlines()]
    events = [each for each in seen if "at" in each]
    assert events == match.events(events[0]["seq"] - 1)
    for game in [each for each in seen if "you" in each]:
        assert game == account.get(f"{match.path}?at={game['seq']}")


def test_ctrl_c_cancels_its_seek(tmp_path):
    with Server(tmp_path) as server:
        account = bot_account(Site(server.url), "impatient")
        with running(account, "hard", server.url, "--seek") as bot:
            # It asks after its seek whenever it looks around.
            seek = eventually(lambda: re.search(r"/seeks/\w+", server.log()), 60)[0]
            assert account.get(seek)["status"] == "waiting"
            bot.send_signal(signal.SIGINT)
            assert ending(bot)[0] == 130
        assert account.get(seek)["status"] == "cancelled"


def test_ctrl_c_leaves_its_game(live):
    account, match = bot_account(live, "interrupted"), live.lobby(1)
    match.send(0, "POST", "/invitations", {"username": account.name})
    with running(account, "hard", live.url) as bot:
        eventually(lambda: any(seat["connected"] for seat in match.read("/presence")["seats"]))
        bot.send_signal(signal.SIGINT)
        assert ending(bot)[0] == 130
    assert account.get("/me/games?active=true")["results"] == []


def test_sigterm_keeps_its_seat_for_the_next_start(live):
    account, match = live.user("steady"), live.lobby(1, deals=[[deck("R9 G9 B9 Y9 R8")] * 2])
    match.send(0, "POST", "/invitations", {"username": account.name})
    for start in range(2):
        with running(account, GREEDY, live.url, "--pace", 0.3) as bot:
            eventually(lambda start=start: start or match.send(0, "POST", "/start").is_success)
            seq = match.read()["seq"]
            eventually(lambda seq=seq: match.read()["seq"] > seq + 1)
            bot.terminate()
            code, printed = ending(bot)
        assert code == 143 and "seek" not in printed
        assert (match.read()["status"], match.read()["seats"][1]["left"]) == ("playing", False)


def test_one_host_gets_one_lobby_and_it_is_given_up_if_it_never_starts(live, monkeypatch):
    monkeypatch.setattr(online, "LOOK_SECONDS", 0.1)
    account, hog = bot_account(live, "popular"), live.guest()
    lobbies = [*(live.lobby([hog]) for _ in range(4)), live.lobby(1)]
    for match in lobbies:
        match.send(0, "POST", "/invitations", {"username": account.name})

    async def until_seated_at(*expected):
        while [at for at, match in enumerate(lobbies) if match.read()["seats"][1:]] != [*expected]:
            await asyncio.sleep(0.05)

    async def watch():
        async with Ligretto(live.url, account.token) as server, asyncio.timeout(30):
            bot = online.Bot(server, account.name, online.Wishes("easy", 0, None, None))
            playing = asyncio.create_task(bot.play_on())
            await until_seated_at(0, 4)
            await asyncio.sleep(0.3)
            bot.playing[lobbies[0].id].began_at -= online.LOBBY_SECONDS
            await until_seated_at(1, 4)
            playing.cancel()
            await bot.stop(keeps_seats=True)

    asyncio.run(watch())


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("def choose(game): 1 / 0", "move 1: it raised ZeroDivisionError"),
        ("def choose(game): return {'type': 'call'}", "stack_not_empty"),
        ("import time\ndef choose(game): time.sleep(999)", "still running"),
    ],
)
def test_a_bad_strategy_is_named_and_leaves_the_table(live, tmp_path, source, says):
    (tmp_path / "bad.py").write_text(source)
    match = live.lobby(1, visibility="private")
    link = f"{live.url}{match.path}?invite={match.read()['invite']}"
    with running(live.guest(), tmp_path / "bad.py", link) as bot:
        eventually(lambda: match.send(0, "POST", "/start").is_success)
        code, printed = ending(bot)
    assert code == 1 and "bad.py" in printed and says in printed
    assert match.read()["seats"][1]["left"]


def test_a_wrong_token_address_or_game_is_explained(live):
    account, closed = bot_account(live, "unwelcome"), live.lobby(1, rules={"allow_bots": False})
    for player, url, says in (
        (Player(live, token="lig_0"), live.url, "token"),
        (account, "127.0.0.1", "such as http://"),
        (account, live.url + "]", "such as http://"),
        (account, live.url + ":", "such as http://"),
        (account, live.url + closed.path, "closed to bot accounts"),
    ):
        with running(player, GREEDY, url) as bot:
            code, printed = ending(bot)
        assert code == 1 and says in printed


def test_while_there_are_no_new_games_it_takes_invitations_and_then_seeks(tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.url)
        account, match = bot_account(site, "patient"), site.lobby(1)
        server.run("announce", "Soon", "--minutes", "30", "--no-new-games").check_returncode()
        with running(account, GREEDY, server.url, "--seek") as bot:
            eventually(lambda: '/seeks","status":503' in server.log(), 60)
            match.send(0, "POST", "/invitations", {"username": "patient"})
            eventually(lambda: len(match.read()["seats"]) == 2)
            server.run("announce", "--clear").check_returncode()
            rival = bot_account(site, "rival")
            seek = rival.ok("POST", "/seeks")
            eventually(lambda: rival.get(f"/seeks/{seek['id']}")["game"], 60)
            assert bot.poll() is None
