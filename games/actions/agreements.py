"""What the players settle together: aborting a round, and going on to the next."""

from games import queries
from games.actions.locking import LockedGame, locked
from games.actions.rounds import begin_next_round, end_round, record_confirmation
from games.problems import RoundNotOver
from games.shapes import events
from games.shapes.games import Status


def vote_to_abort(game_id: str, user_id: int, round_number: int) -> None:
    with locked(game_id) as game:
        seat = game.seat_of(user_id).number
        game.check_in_play(round_number)
        if seat not in game.game.abort_votes:
            game.acted.add(seat)
            game.game.abort_votes = sorted([*game.game.abort_votes, seat])
            game.append(
                events.AbortVotedEvent(
                    **game.stamp(), type="abort_voted", round=round_number, seat=seat
                )
            )
            abort_if_agreed(game)


def withdraw_vote(game_id: str, user_id: int, round_number: int) -> None:
    with locked(game_id) as game:
        seat = game.seat_of(user_id).number
        game.check_in_play(round_number)
        if seat in game.game.abort_votes:
            game.check_event_limit()
            game.acted.add(seat)
            game.game.abort_votes = [voter for voter in game.game.abort_votes if voter != seat]
            game.append(
                events.AbortVoteWithdrawnEvent(
                    **game.stamp(), type="abort_vote_withdrawn", round=round_number, seat=seat
                )
            )


def abort_if_agreed(game: LockedGame) -> None:
    if all(seat.number in game.game.abort_votes for seat in game.humans):
        end_round(game, "aborted")


def confirm_score(game_id: str, user_id: int, round_number: int) -> None:
    with locked(game_id) as game:
        seat = game.seat_of(user_id).number
        row = game.game
        queries.check_dealt(row, round_number)
        if round_number < row.round_number or seat in row.confirmed:
            return
        game.check_not_over()
        if row.status == Status.PLAYING:
            raise RoundNotOver
        if row.clock_ends_at is None:
            game.set_clock(game.rules.confirm_seconds)
        game.acted.add(seat)
        record_confirmation(game, seat)
        deal_if_confirmed(game)


def deal_if_confirmed(game: LockedGame) -> None:
    if not game.game.deal_at and all(seat.number in game.game.confirmed for seat in game.still_in):
        begin_next_round(game)
