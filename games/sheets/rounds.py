"""Entering, correcting and taking back a round's scores."""

from collections.abc import Sequence

from games.engine.rules import FEWEST_PLAYERS, MOST_ROUNDS
from games.problems import GameOver, NotEnoughPlayers
from games.queries import Viewer
from games.sheets.locking import writing
from games.sheets.models import Entries, Player, Sheet
from games.sheets.problems import RoundIncomplete
from games.sheets.scoring import awaited_in
from ligretto_site.core.json import Json
from ligretto_site.core.problems import NotFound, invalid

NO_SUCH_ROUND = "The sheet has no such round."


def enter(sheet_id: str, by: Viewer, number: int, scores: Sequence[Json]) -> Sheet:
    """Enters or corrects these scores, and leaves the other players' as they are."""
    with writing(sheet_id, by) as sheet:
        players = list(sheet.players.all())
        entries = _round(sheet, number, players)
        may_score = {
            each.number for each in players if not each.left and each.first_round <= number
        }
        for each in scores:
            if str(player := each["player"]) not in entries and player not in may_score:
                advice = f"Player {player} is not in round {number}. Use a number from `players`."
                raise invalid("scores", advice, "not_in_the_round")
            entries[str(player)] = [each["played"], each["stack_left"]]
        return sheet


def _round(sheet: Sheet, number: int, players: Sequence[Player]) -> Entries:
    """Returns a round of the sheet. The next one is begun, for all who have not left."""
    rounds: list[Entries] = sheet.rounds
    if number < 1:
        raise NotFound(NO_SUCH_ROUND)
    if number > len(rounds):
        if number > len(rounds) + 1 or (rounds and awaited_in(rounds[-1])):
            raise RoundIncomplete
        if number > MOST_ROUNDS:
            raise GameOver(f"A sheet has at most {MOST_ROUNDS} rounds. Finish it.")
        playing = [str(each.number) for each in players if not each.left]
        if len(playing) < FEWEST_PLAYERS:
            raise NotEnoughPlayers("A round needs two players. Add one, or finish the sheet.")
        rounds.append(dict.fromkeys(playing))
    return rounds[number - 1]


def take_back(sheet_id: str, by: Viewer, number: int) -> Sheet:
    with writing(sheet_id, by) as sheet:
        if not 1 <= number <= len(sheet.rounds):
            raise NotFound(NO_SUCH_ROUND)
        if number < len(sheet.rounds):
            raise invalid("round", "Only the last round can be deleted. Correct an earlier one.")
        sheet.rounds.pop()
        sheet.players.filter(first_round__gt=number).update(first_round=number)
        return sheet
