"""Dealing a round, and scoring it."""

import secrets

from games.actions.endings import finish
from games.actions.locking import LockedGame
from games.engine import scoring
from games.engine.cards import CARDS, Deck
from games.engine.deal import deal, shuffled_decks
from games.engine.shuffle import commitment
from games.engine.view import result_view, table_view
from games.models import Round, Seat, SetDeal, Status


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def deal_next_round(game: LockedGame) -> None:
    row = game.game
    row.round_number += 1
    row.status, row.abort_votes, row.confirmed = Status.PLAYING, [], []

    seed = new_seed()
    row_size = game.rules.row_size_for(len(game.seats))
    dealt_in = [seat.number for seat in game.still_in]
    set_decks = _set_decks(game, dealt_in)
    decks = set_decks or shuffled_decks(game.rules, row_size, seed, dealt_in)
    game.table = deal(game.rules, row_size, seed, decks)

    game.set_clock(game.rules.idle_seconds)
    if any(seat.bot for seat in game.still_in):
        game.wake_bots()

    details = {"commitment": commitment(seed), "cards": table_view(game.table)["cards"]}
    started = game.append("round_started", details | game.seating(), round=row.round_number)
    Round.objects.create(
        game_id=row.pk,
        number=row.round_number,
        commitment=commitment(seed),
        seed=seed.hex(),
        decks=[{"seat": seat, "cards": deck} for seat, deck in decks.items()],
        set_deal=set_decks is not None,
        started_seq=started.seq,
        started_at=game.now,
    )
    if game.table.ending:
        settle_round(game)


def _set_decks(game: LockedGame, dealt_in: list[int]) -> dict[int, Deck] | None:
    given = SetDeal.objects.filter(game=game.game, number=game.game.round_number).first()
    if given is None:
        return None
    return {seat: tuple(CARDS[name] for name in given.decks[seat]) for seat in dealt_in}


def end_round(game: LockedGame, reason: str) -> None:
    """End a round for a reason that the cards don't show."""
    game.table = game.table.ended(reason)
    settle_round(game)


def settle_round(game: LockedGame) -> None:
    """The table has ended: score it, and see whether that decides the match."""
    score_round(game)
    standings = [seat.standing for seat in game.seats]
    if scoring.match_is_over(game.rules.goal, standings, game.game.round_number):
        finish(game)
        return
    for seat in game.still_in:
        if seat.bot:
            record_confirmation(game, seat.number)


def record_confirmation(game: LockedGame, seat: int) -> None:
    game.game.confirmed = sorted([*game.game.confirmed, seat])
    game.append("score_confirmed", round=game.game.round_number, seat=seat)


def score_round(game: LockedGame) -> None:
    result = result_view(game.table)
    assert result is not None
    round = Round.objects.get(game=game.game, number=game.game.round_number)
    _credit_seats(game, seconds=(game.now - round.started_at).total_seconds())

    game.game.status = Status.SCORING
    game.set_clock(None)
    ended = game.append("round_ended", {"result": result} | game.seating(), round=round.number)
    round.ended_seq, round.ended_at = ended.seq, game.now
    round.reason, round.caller, round.scores = result["reason"], result["caller"], result["scores"]
    round.save()


def _credit_seats(game: LockedGame, seconds: float) -> None:
    table = game.table
    standings = scoring.after_round([seat.standing for seat in game.seats], table)
    for seat, standing in zip(game.seats, standings, strict=True):
        seat.total, seat.round_wins = standing.total, standing.round_wins
        if cards := table.seats.get(seat.number):
            seat.rounds_played += 1
            seat.cards_played += cards.played
            seat.seconds_played += seconds
            seat.calls += table.ending == ("called", seat.number)
    tallies = ["total", "round_wins", "rounds_played", "cards_played", "seconds_played", "calls"]
    Seat.objects.bulk_update(game.seats, tallies)
