def about(socket, match):
    """The next frame about this game. The server is shared with other tests."""
    while True:
        frame = socket.until("game_listed", "game_unlisted")
        if frame.get("game", frame)["id"] == match.id:
            return frame["type"], len(frame.get("game", {}).get("seats", ()))


def test_the_lobby_stream_follows_the_open_games(live):
    earlier, private = live.lobby(1), live.lobby(1, visibility="private")
    with live.anonymous.stream("/lobby") as socket:
        listed = {game["id"]: game for game in socket.next()["games"]}
        assert listed[earlier.id] in live.anonymous.get("/games?open=true")["results"]
        assert private.id not in listed

        match = live.lobby(1, rules={"max_players": 3})
        assert about(socket, match) == ("game_listed", 1)
        for method, suffix, expected in (
            ("POST", "/bots", ("game_listed", 2)),
            ("POST", "/bots", ("game_unlisted", 0)),
            ("DELETE", "/seats/2", ("game_listed", 2)),
            ("POST", "/start", ("game_unlisted", 0)),
        ):
            match.send(0, method, suffix)
            assert about(socket, match) == expected

        deserted = live.lobby(1)
        with deserted.players[0].socket(deserted):
            assert about(socket, deserted) == ("game_listed", 1)
        assert about(socket, deserted) == ("game_unlisted", 0)
