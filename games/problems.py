"""What can go wrong in a game. The rules' own refusals are in `games.engine.errors`."""

from games.engine.errors import REFUSALS
from ligretto_site.core.problems import NotFound, Problem


class NoSuchGame(NotFound):
    """The one answer both for a game that doesn't exist and for a private one."""

    detail = "There is no such game. Check its id, and its invite if private."


class NoSuchRound(NotFound):
    detail = "That round has not been dealt. Use the game's `round.number`."


class NotSeated(Problem):
    code, status = "not_seated", 403
    detail = "You have no seat here, or have left it. Join a game in its lobby."


class NotHost(Problem):
    code, status = "not_host", 403
    detail = "Only the host can do that. Ask the seat named in `host`."


class Removed(Problem):
    code, status = "removed", 403
    detail = "You were removed from this game. Only an invitation lets you sit down again."


class BotsNotAllowed(Problem):
    code, status = "bots_not_allowed", 403
    detail = "This game is closed to bot accounts. Find another."


class AlreadyRated(Problem):
    code = "already_rated"
    detail = "This account has a rating among people. Register another for your bot."


class SeatChanged(Problem):
    code = "seat_changed"
    detail = "Someone else has that seat now. Read the game afresh."


class GameFull(Problem):
    code = "game_full"
    detail = "Every seat is taken or held. Join or create another game."


class TooManyGames(Problem):
    code = "too_many_games"
    detail = "This club has as many unfinished games as it may. Join or finish one."


class AlreadyStarted(Problem):
    code = "already_started"
    detail = "This game has started. Watch it, or create another."


class NotEnoughPlayers(Problem):
    code = "not_enough_players"
    detail = "A game needs two seats. Invite someone, or add a bot."


class DealMismatch(Problem):
    code = "deal_mismatch"


class Paused(Problem):
    code = "paused"
    detail = "The round is paused. Wait for `pause_ended`."


class NoPausesLeft(Problem):
    code = "no_pauses_left"
    detail = "You have used all your pauses. Ask another player, or vote to abort the round."


class RoundNotOver(Problem):
    code = "round_not_over"
    detail = "This round is still in play. Confirm once it ends."


class GameNotOver(Problem):
    code = "game_not_over"
    detail = "This game is still on. Ask again when it has ended."


class GameOver(Problem):
    code = "game_over"
    detail = "This game is over. Ask for a rematch, or create another."


class RecordDoesNotHold(Problem):
    code, status = "record_does_not_hold", 422


BY_THE_RULES: dict[str, type[Problem]] = {
    code: type(code, (Problem,), {"code": code, "detail": detail})
    for code, detail in REFUSALS.items()
}


class NotOrganiser(Problem):
    code, status = "not_organiser", 403
    detail = "Only the organiser can do that."
