"""The first card to arrive wins, whatever its route, and however little is known of its sender."""

import asyncio
import json

import httpx
import pytest
from asgiref.testing import ApplicationCommunicator

from ligretto_site.asgi import requests
from tests.support import in_process
from tests.support.notation import move_json
from tests.support.players import RIVALS, Player, problem

ONE = "play R1 pile 0"


class ByRest:
    async def open(self, match, seat):
        self.client = httpx.AsyncClient(
            transport=httpx.ASGITransport(requests), headers=match.players[seat].headers
        )
        self.url, self.answers = f"http://testserver/api/v1{match.path}/rounds/1/moves", []

    async def send(self, move):
        self.answers.append(asyncio.ensure_future(self.client.post(self.url, json=move_json(move))))

    async def last_code(self):
        return (await asyncio.gather(*self.answers))[-1].json().get("code")


class BySocket:
    async def open(self, match, seat):
        scope = {
            "type": "websocket",
            "path": f"/api/v1{match.path}/stream",
            "query_string": b"",
            "headers": [(b"authorization", f"Bearer {match.players[seat].token}".encode())],
        }
        self.socket, self.sent = ApplicationCommunicator(requests, scope), 0
        await self.socket.send_input({"type": "websocket.connect"})
        for _accept_and_snapshot in range(2):
            await self.socket.receive_output(20)

    async def send(self, move):
        self.sent += 1
        frame = json.dumps({"id": self.sent, "round": 1, "move": move_json(move)})
        await self.socket.send_input({"type": "websocket.receive", "text": frame})

    async def last_code(self):
        frame = {}
        while frame.get("id") != self.sent:
            frame = json.loads((await self.socket.receive_output(20))["text"])
        await self.socket.send_input({"type": "websocket.disconnect", "code": 1000})
        return frame.get("code")


@pytest.mark.parametrize("before", [[], ["flip"]], ids=["alone", "behind its own flip"])
@pytest.mark.parametrize("later", [ByRest, BySocket])
@pytest.mark.parametrize("sooner", [ByRest, BySocket])
def test_the_card_that_arrives_one_turn_of_the_loop_sooner_wins(site, sooner, later, before):
    match = site.game(RIVALS)

    async def race():
        routes = sooner(), later()
        for seat, route in enumerate(routes):
            await route.open(match, seat)
        for route, move in [*((routes[0], each) for each in [*before, ONE]), (routes[1], ONE)]:
            await route.send(move)
            await asyncio.sleep(0)
        return [await route.last_code() for route in routes]

    assert in_process.run(race()) == [None, "too_late"]


@pytest.mark.parametrize("body", [{"type": "flip"}, {"type": "cheat"}])
def test_a_revoked_token_is_refused_at_its_very_next_move(site, body):
    match = site.game()
    ana = match.players[0]
    match.play(0, "flip")
    ana.ok("DELETE", f"/tokens/{ana.get('/tokens')['results'][0]['id']}")
    for caller in (ana, Player(site, token="lig_" + "0" * 48), Player(site, token="x")):
        answer = match.act(caller, "POST", "/rounds/1/moves", body)
        assert problem(answer) == (401, "unauthenticated")
