"""What a sheet's numbers come to. The engine does all the arithmetic."""

from collections.abc import Sequence

from games.clubs import table
from games.engine import scoring
from games.engine.scoring import Score, Standing
from games.models import Place, Result
from games.results import counting
from games.sheets.models import Entries, Player, Sheet


def scores_in(entries: Entries) -> list[Score]:
    return sorted(scoring.score(int(player), *its) for player, its in entries.items() if its)


def awaited_in(entries: Entries) -> list[int]:
    return sorted(int(player) for player, its in entries.items() if its is None)


class Tally:
    """The standings after a sheet's complete rounds."""

    def __init__(self, sheet: Sheet, players: Sequence[Player]) -> None:
        self.goal = sheet.goal
        self.rounds = [scores_in(each) for each in sheet.rounds if not awaited_in(each)]
        self.standings = [Standing(player.number, left=player.left) for player in players]
        for scores in self.rounds:
            self.standings = scoring.after_round(self.standings, scores)
        # A latecomer with no round yet gets no place, though 0 may be the best total.
        scored = {score.seat for scores in self.rounds for score in scores}
        self.placed = [each for each in self.standings if each.seat in scored]

    def goal_is_met(self) -> bool:
        return scoring.match_is_over(self.goal, self.standings, len(self.rounds))

    def winners(self) -> list[int]:
        return scoring.winners(self.goal, self.placed) if self.placed else []

    def cards_laid_by(self, seat: int) -> int:
        return sum(each.played for scores in self.rounds for each in scores if each.seat == seat)


def settle(sheet: Sheet, club_id: str) -> Result:
    """Stores a finished sheet's result in its club's season. The caller holds the club's lock."""
    players = list(sheet.players.all())
    tally = Tally(sheet, players)
    cards = {each.seat: tally.cards_laid_by(each.seat) for each in tally.placed}
    because = "" if counting.was_played(cards.values()) else "no_play"
    result = Result.objects.create(because=because, private=True, handicapped=False)
    points, entrants = counting.points_by_seat(tally.rounds), []
    for own in tally.placed:
        if user_id := players[own.seat].user_id:
            rank = counting.place_of(own, tally.placed, tally.goal)
            place = Place.objects.create(result=result, place=rank, points=points.get(own.seat))
            entrants.append(table.Entrant(place.pk, user_id, cards[own.seat]))
    table.enter(club_id, result, entrants)
    return result
