"""A club's season and a tournament's evening, on two processes."""

import os
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.club import Club
from tests.support.evening import BRIEF, Evening, play_a_little
from tests.support.server import ROOT
from tests.support.services import eventually

pytestmark = pytest.mark.needs("postgresql", "redis-server")


def test_a_season_with_a_game_and_a_tournament(pair, tmp_path):
    members = [pair[number % 2].user(name) for number, name in enumerate(("ana", "bo", "cy", "di"))]
    ana, bo, cy, di = members
    club = Club(members, rules=BRIEF)
    example, posts = ROOT / "examples/club_results.py", tmp_path / "posts"
    assert len(example.read_text().splitlines()) < 30
    environment = {**os.environ, "LIGRETTO_TOKEN": di.with_scopes("read").token}
    with (
        posts.open("w") as out,
        subprocess.Popen(
            [sys.executable, example, pair[1].url], env=environment, stdout=out
        ) as bot,
        bo.stream(club.path) as page,
        di.stream("/me", "?after=0") as notices,
    ):
        try:
            assert page.next()["games"] == []
            match = club.open_game([ana, cy])
            assert page.until("game_listed")["game"]["id"] == match.id
            assert notices.until("club_game_opened")["club"] == club.id
            match.send(0, "POST", "/start")
            play_a_little(match)
            assert page.until("game_unlisted")["id"] == notices.until("club_game_ended")["game"]

            evening = Evening(pair[0], members, ana, club=club, table_size=3, heats=1)
            with di.stream(evening.path) as screen:
                assert len(screen.until("tournament")["tournament"]["players"]) == 4
                first, second = evening.start_heat()
                assert len(screen.until("tournament")["tournament"]["tables"]) == 2
                play_a_little(first)
                while (table := screen.until("table")["table"])["status"] != "finished":
                    assert table["game"] in (first.id, second.id)
                play_a_little(second)
                while (frame := screen.until("standings"))["results"] != evening.read("/standings")[
                    "results"
                ]:
                    assert frame["results"]
            eventually(lambda: f"/games/{second.id}" in posts.read_text())
        finally:
            bot.terminate()
        club.send("DELETE", "/members/bo")
        with pytest.raises(ConnectionClosed, match="4404"):
            page.until("never")

    counted = [
        each
        for each in (match, first, second)
        if all(score["played"] for score in each.read()["round"]["result"]["scores"])
    ]
    assert sum(games for [games] in club.rows("/standings", "games")) == 2 * len(counted)


def test_a_private_tournaments_stream_shuts_out_whoever_is_removed(pair):
    evening = Evening(pair[0], 2, visibility="private")
    gone, stays = (player.at(pair[1]) for player in evening.players)
    with (
        gone.stream(evening.path) as theirs,
        stays.stream(evening.path) as own,
        pair[1].anonymous.stream(evening.path, f"?invite={evening.invite}") as by_link,
    ):
        assert by_link.until("tournament")["tournament"]["invite"] is None
        assert own.until("tournament")["tournament"] == stays.get(evening.path)
        evening.send("DELETE", f"/players/{gone.name}")
        assert own.until("tournament")["tournament"]["invite"] not in (None, evening.invite)
        for socket in (theirs, by_link):
            with pytest.raises(ConnectionClosed, match="4404"):
                socket.until("never")
