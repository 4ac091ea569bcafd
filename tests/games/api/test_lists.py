from games.models import Attendance, Process


def ids(player, path):
    return {game["id"] for game in player.get(path)["results"]}


def test_a_repeated_status_is_any_and_a_repeated_player_is_all(site):
    ana, bo, cy = (site.guest(name) for name in ("ana", "bo", "cy"))
    lobby, playing, scoring = (
        site.lobby([bo]),
        site.game(players=[ana, bo]),
        site.game(players=[ana, cy]),
    )
    scoring.abort()
    assert ids(ana, "/games?status=playing&status=lobby") == {lobby.id, playing.id}
    assert ids(ana, "/games?status=playing&status=scoring") == {playing.id, scoring.id}
    assert ids(ana, "/games?player=ana&player=bo") == {playing.id}
    assert ana.send("GET", "/games?status=lobby&status=won").status_code == 400
    page = ana.get("/games?status=playing&status=lobby&limit=1")
    assert ids(ana, page["next"]) == {lobby.id}


def test_an_open_game_has_a_free_seat_and_somebody_present(site, clock):
    is_open, deserted = site.lobby(1), site.lobby(1)
    full, held = site.lobby(rules={"max_players": 2}), site.lobby(1, rules={"max_players": 2})
    held.act(0, "POST", "/invitations", {"username": site.guest().name})
    site.game(rules={"countdown_seconds": 3})
    Attendance.objects.create(
        game_id=deserted.id,
        user_id=deserted.players[0].user["id"],
        process=Process.objects.create(id="elsewhere", seen_at=clock.now),
        sockets=0,
        changed_at=clock.now,
    )
    assert ids(site.anonymous, "/games?open=true") == {is_open.id}
    full.act(1, "POST", "/leave")
    Attendance.objects.update(sockets=1)
    assert ids(site.anonymous, "/games?open=true") == {is_open.id, full.id, deserted.id}


def test_my_active_games_are_unfinished_and_not_left(site):
    me = site.guest()
    lobby = site.lobby([me], visibility="private")
    left = site.game(players=[site.guest(), site.guest(), me])
    left.act(me, "POST", "/leave")
    over = site.game(players=[me, site.guest()], rules={"goal": {"rounds": 1}})
    over.abort()
    site.lobby()
    assert ids(me, "/me/games?active=true") == {lobby.id}
    assert ids(me, "/me/games") == {lobby.id, left.id, over.id}


def test_the_chat_is_listed_newest_first_however_many_moves_follow(site):
    match = site.game()
    said = [match.send(seat, "POST", "/messages", {"text": "hi"}).json() for seat in (0, 1, 0)]
    match.play(0, "flip", "flip")
    page = match.read("/messages?limit=2")
    assert page["results"] + site.anonymous.get(page["next"])["results"] == said[::-1]
