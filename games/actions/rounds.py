"""Dealing a round, and scoring it."""

import secrets

from games import queries
from games.actions import pauses, storing
from games.actions.countdown import count_down
from games.actions.endings import finish
from games.actions.locking import LockedGame
from games.engine import scoring
from games.engine.cards import CARDS, Deck
from games.engine.deal import deal, is_a_handicap, shuffled_decks
from games.engine.rules import FEWEST_PLAYERS
from games.engine.shuffle import commitment
from games.engine.table import Reason
from games.engine.view import result_view, table_view
from games.models import Round, SetDeal
from games.problems import DealMismatch, NotEnoughPlayers
from games.ratings import conditions
from games.shapes.events import RoundEndedEvent, RoundStartedEvent, ScoreConfirmedEvent
from games.shapes.games import Status
from ligretto_site.core.problems import Problem

LONGEST_CONFIRM_SECONDS = 300


def new_seed() -> bytes:
    return secrets.token_bytes(32)


def begin_next_round(game: LockedGame) -> None:
    if game.rules.countdown_seconds:
        count_down(game)
    else:
        deal_next_round(game)


def deal_next_round(game: LockedGame) -> None:
    row = game.game
    if not row.round_number:
        for seat in game.seats:
            seat.registered = seat.user is not None and not seat.user.guest
            seat.automated = seat.user is not None and seat.user.automated
        game.notify("game_started")
    stack_sizes = None
    if is_a_handicap(seat.stack_size for seat in game.still_in):
        row.handicapped, stack_sizes = True, [seat.stack_size for seat in game.seats]
    if stack_sizes or (not row.round_number and conditions.are_unfair(row)):
        row.unrated_because = row.unrated_because or "rules"
    row.deal_at = None
    row.round_number += 1
    row.status, row.abort_votes, row.confirmed = Status.PLAYING, [], []

    seed = new_seed()
    row_size = game.rules.row_size_for(len(game.seats))
    dealt_in = [seat.number for seat in game.still_in]
    set_decks = _set_decks(game, dealt_in)
    decks = set_decks or shuffled_decks(game.rules, row_size, seed, dealt_in, stack_sizes)
    game.table = deal(game.rules, row_size, seed, decks, stack_sizes)

    game.set_clock(game.rules.idle_seconds)
    if any(seat.bot for seat in game.still_in):
        game.wake_bots()

    started = RoundStartedEvent(
        **game.stamp(),
        type="round_started",
        round=row.round_number,
        commitment=commitment(seed),
        cards=table_view(game.table)["cards"],
        **game.seating(),
    )
    game.append(started)
    Round.objects.create(
        game_id=row.pk,
        number=row.round_number,
        commitment=commitment(seed),
        seed=seed.hex(),
        decks=[{"seat": seat, "cards": deck} for seat, deck in decks.items()],
        set_deal=set_decks is not None,
        stack_sizes=stack_sizes,
        started_seq=started["seq"],
        started_at=game.now,
    )
    if game.table.ending:
        settle_round(game)


def _set_decks(game: LockedGame, dealt_in: list[int]) -> dict[int, Deck] | None:
    deals = SetDeal.objects.filter(game=game.game, number=game.game.round_number)
    if not game.game.set_deals or (given := deals.first()) is None:
        return None
    return {seat: tuple(CARDS[name] for name in given.decks[seat]) for seat in dealt_in}


def end_round(game: LockedGame, reason: Reason) -> None:
    """End a round for a reason that the cards don't show."""
    game.table = game.table.ended(reason)
    settle_round(game)


def settle_round(game: LockedGame) -> None:
    """Scores a round that has ended, and finishes the game if that decides the match."""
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
    game.append(
        ScoreConfirmedEvent(
            **game.stamp(), type="score_confirmed", round=game.game.round_number, seat=seat
        )
    )


def score_round(game: LockedGame) -> None:
    result = result_view(game.table)
    assert result is not None
    if game.game.paused_until:
        pauses.end(game)
    round = queries.round_of(game.game, game.game.round_number)
    _credit_seats(game, pauses.seconds_played_since(game, round.started_at))

    game.game.status = Status.SCORING
    game.game.bot_plans, game.game.bots_due_at = "", None
    # An arranged game starts the confirmation clock at once, since nobody chose their table.
    is_timed = game.game.arranged
    game.set_clock((game.rules.confirm_seconds or LONGEST_CONFIRM_SECONDS) if is_timed else None)
    ended = game.append(
        RoundEndedEvent(
            **game.stamp(), type="round_ended", round=round.number, result=result, **game.seating()
        )
    )
    ending = {"reason": result["reason"], "caller": result["caller"], "scores": result["scores"]}
    storing.update(Round, {round.pk: {"ended_seq": ended["seq"], "ended_at": game.now, **ending}})


def seconds_into_round(game: LockedGame) -> float:
    round = queries.round_of(game.game, game.game.round_number)
    return pauses.seconds_played_since(game, round.started_at)


def _credit_seats(game: LockedGame, seconds: float) -> None:
    table = game.table
    standings = scoring.after_round([seat.standing for seat in game.seats], scoring.scores(table))
    for seat, standing in zip(game.seats, standings, strict=True):
        seat.total, seat.round_wins = standing.total, standing.round_wins
        if cards := table.seats.get(seat.number):
            seat.rounds_played += 1
            seat.cards_played += cards.played
            if not seat.left:  # a player who left had their time added as they left
                seat.seconds_played += seconds
            seat.calls += table.ending == ("called", seat.number)


def why_not_ready(game: LockedGame) -> Problem | None:
    """Why the first round cannot be dealt yet, or None if it can."""
    if len(game.seats) < FEWEST_PLAYERS:
        return NotEnoughPlayers()
    first_deal = SetDeal.objects.filter(game=game.game, number=1).first()
    if first_deal and len(first_deal.decks) != len(game.seats):
        return DealMismatch(f"The set deals are for {len(first_deal.decks)} seats. Seat that many.")
    return None
