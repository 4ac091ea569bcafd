import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

from ligretto_site.server.sockets import text_frame
from tests.support.fold import fold
from tests.support.players import RIVALS, Player


def test_a_snapshot_and_its_events_make_the_game(live):
    match = live.game(RIVALS)
    with live.anonymous.socket(match) as socket:
        snapshot = socket.next()["game"]
        match.play(0, "play R1", "flip")
        match.abort()
        game = match.read()
        assert fold(snapshot, socket.events_through(game["seq"])) == game


def test_a_stream_resumes_after_a_seq(live):
    match = live.game(RIVALS)
    with live.anonymous.socket(match, "/?after=1") as socket:
        [move] = match.play(0, "flip")
        assert socket.events_through(move["seq"]) == match.events(after=1)


def test_moves_on_a_socket_are_made_in_order_and_each_is_answered_once(live):
    match = live.game(RIVALS)
    with match.players[0].socket(match) as socket:
        for number, card in enumerate(["R2", "R1", "R2", "R2"]):
            socket.send({"id": number, "round": 1, "move": {"type": "play", "card": card}})
        answers = [socket.until("accepted", "refused") for _ in range(4)]
    assert [(answer["id"], answer.get("code"), answer["seq"]) for answer in answers] == [
        (0, "does_not_fit", 3),
        (1, None, 4),
        (2, None, 5),
        (3, "card_not_available", 5),
    ]


def test_a_key_is_shared_between_the_socket_and_rest(live):
    match = live.game(RIVALS)
    first = match.move(0, "flip", key="k").json()
    with match.players[0].socket(match) as socket:
        assert socket.move("flip", key="k")["seq"] == first["seq"]
        assert socket.move("call", key="k")["code"] == "idempotency_key_reused"


@pytest.mark.parametrize("origin", ["https://a.test", "null", "file://"])
def test_a_browser_sends_its_token_as_a_subprotocol(live, origin):
    match = live.game()
    protocols = ["ligretto.v1", f"bearer.{match.players[1].token}"]
    with live.anonymous.socket(match, subprotocols=protocols, origin=origin) as socket:
        assert socket.connection.subprotocol == "ligretto.v1"
        assert socket.next()["game"]["you"] == 1


def test_a_bad_frame_is_refused_and_the_socket_stays_open(live):
    match = live.game()
    flip = {"round": 1, "move": {"type": "flip"}}
    wrong = [{"id": []}, {"round": "1"}, {"move": None}, {"key": "\0"}, {"key": 1}, {"also": 1}]
    frames = ["", "{", "[]", b"\x00", '{"id": "\\ud800"}', *(json.dumps(flip | w) for w in wrong)]
    with match.players[0].socket(match) as socket:
        for frame in frames:
            socket.connection.send(frame)
            assert socket.until("accepted", "refused")["code"] == "invalid"
        socket.send({"id": "deep", "round": 1, "move": json.loads("[" * 20 + "]" * 20)})
        assert socket.until("refused")["id"] == "deep"
        assert socket.move("flip")["type"] == "accepted"


def test_only_a_seated_player_moves_on_a_socket(live):
    match = live.game()
    with live.anonymous.socket(match) as nobody, live.guest().socket(match) as outsider:
        assert nobody.move("flip")["code"] == "unauthenticated"
        assert outsider.move("flip")["code"] == "not_seated"


def test_a_socket_opened_in_the_lobby_can_play_once_the_game_starts(live):
    match = live.lobby()
    with match.players[1].socket(match) as socket:
        assert socket.move("flip")["code"] == "not_found"
        match.act(0, "POST", "/start")
        assert socket.move("flip")["type"] == "accepted"


def test_a_refused_handshake_says_why(live):
    match = live.game()

    def refusal(player, query=""):
        with pytest.raises(InvalidStatus) as raised:
            player.socket(match, query)
        return raised.value.response.status_code, json.loads(raised.value.response.body)["code"]

    assert refusal(Player(live, token="wrong")) == (401, "unauthenticated")
    assert refusal(live.anonymous, "?after=x") == (400, "invalid")
    assert refusal(live.anonymous, "?after=4") == (400, "invalid")
    assert refusal(live.anonymous, "/more") == (404, "not_found")
    match.path = "/games/unknown"
    assert refusal(live.anonymous) == (404, "not_found")


def test_a_player_removed_from_a_private_lobby_loses_its_stream(live):
    match = live.lobby(visibility="private")
    with match.players[1].socket(match) as removed, match.players[0].socket(match) as host:
        match.act(0, "DELETE", "/seats/1")
        match.act(0, "POST", "/messages", {"text": "now we can talk"})
        assert host.until("message")["text"] == "now we can talk"
        with pytest.raises(ConnectionClosed) as closed:
            removed.until("message")
    assert closed.value.rcvd.code == 4404
    with pytest.raises(InvalidStatus, match="404"):
        match.players[1].socket(match)


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_our_frames_are_those_of_a_reference_implementation(size):
    text = "é" * (size // 2) + "x" * (size % 2)
    assert text_frame(text) == Frame(Opcode.TEXT, text.encode()).serialize(mask=False)
