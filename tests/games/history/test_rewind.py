from datetime import timedelta

import pytest
from django.utils import timezone

from games.actions.locking import LockedGame
from games.history import rewind
from games.history.audit import audit
from games.models import Game
from games.queries.public import game_json
from tests.support.in_process import statements
from tests.support.players import RIVALS, SPRINTER, problem

pytestmark = pytest.mark.slow


def test_at_gives_the_game_as_it_stood_after_every_event(site, monkeypatch):
    noted, append = {}, LockedGame.append

    def append_and_note(game, *args, **columns):
        # One action can append several events, so the game is noted from inside.
        event = append(game, *args, **columns)
        if game.game.round_number:
            game.game.write_table(game.table)
        invited = [each.user.username for each in game.invitations]
        noted[event["seq"]] = game_json(game.game, game.seats, None, invited)
        if event["type"] == "move":
            noted[event["seq"]]["round"]["result"] = None  # told by the next event, if it has ended
        return event

    monkeypatch.setattr(LockedGame, "append", append_and_note)
    match = site.game(players=3, preset="online", rules={"goal": {"rounds": 2}})
    match.act(0, "POST", "/rounds/1/abort-vote")
    match.act(0, "DELETE", "/rounds/1/abort-vote")
    match.abort()
    match.play_out()

    assert list(noted) == list(range(1, match.read()["seq"] + 1))
    for seq, game in noted.items():
        assert match.read(f"?at={seq}") == game
    audit(match.id)


def test_at_says_where_the_caller_sat_then(site):
    match = site.game()
    assert [match.players[1].get(f"{match.path}?at={seq}")["you"] for seq in (1, 2)] == [None, 1]


def test_at_must_be_an_event_of_the_game(site):
    match = site.game()
    for at in ("0", "4", "x", "9" * 30):
        assert problem(match.send(0, "GET", f"?at={at}")) == (400, "invalid")


def test_at_reads_no_more_events_of_a_long_round_than_of_a_short_one(site, monkeypatch):
    match, applied, apply = site.game(RIVALS), [], rewind._apply
    monkeypatch.setattr(rewind, "_apply", lambda g, event: (applied.append(event), apply(g, event)))
    match.play(1, "flip", "play R1")
    for _ in range(30):
        match.send(0, "POST", "/rounds/1/moves", {"type": "flip"})
        match.send(0, "POST", "/messages", {"text": "hi"})
    assert match.read(f"?at={match.read()['seq']}") == match.read()
    assert [event.type for event in applied] == ["round_started", *["move"] * 3, "message"]


def test_at_has_the_clock_though_the_last_card_of_a_transaction_did_not_carry_it(site, clock):
    match = site.game(RIVALS)
    clock.advance(5)
    first, second = match.play(0, "play R1", "play R2")
    assert "clock" not in second
    assert match.read(f"?at={second['seq']}")["clock"] == first["clock"]


def test_the_score_sheet_and_a_rounds_moves_are_paged_oldest_first(site):
    match = site.game([SPRINTER, SPRINTER])
    match.sprint()
    match.confirm()
    match.play(1, "flip", round=2)

    ended, live = match.read("/rounds")["results"]
    assert ended == match.read("/rounds/1")
    assert (ended["result"]["caller"], ended["decks"][0]["cards"]) == (0, SPRINTER)
    assert (live["number"], live["result"], live["decks"]) == (2, None, None)
    assert problem(match.send(0, "GET", "/rounds/3")) == (404, "not_found")

    first = match.read("/rounds/1/moves?limit=8")
    rest = site.anonymous.get(first["next"])
    assert first["results"] + rest["results"] == match.events()[3:14]
    assert rest["next"] is None


def test_past_games_are_found_by_date_in_a_fixed_number_of_queries(site):
    old, new = site.lobby(), site.lobby(4)
    Game.objects.filter(pk=old.id).update(created_at=timezone.now() - timedelta(days=3))
    day = timezone.now() - timedelta(days=1)
    for query, found in [(f"since={day.date()}", new), (f"before={day.isoformat()}", old)]:
        assert [g["id"] for g in site.anonymous.get(f"/games?{query}")["results"]] == [found.id]
    with statements() as queries:
        site.anonymous.get("/games")
    assert len(queries) == 2
