from games.problems import GameOver
from ligretto_site.core.problems import NotFound, Problem


class NoSuchTournament(NotFound):
    """The one answer both for a tournament that doesn't exist and for a private one."""

    detail = "There is no such tournament. If it is private, you need its link."


class OrganiserPlays(Problem):
    code, status = "organiser_plays", 403
    detail = "You play in this tournament, so you cannot also be its referee. Ask the staff."


class HeatNotOver(Problem):
    code = "heat_not_over"
    detail = "A table of this heat is still playing. Wait for it, or end it."


class TournamentOver(GameOver):
    detail = "This tournament is over."
