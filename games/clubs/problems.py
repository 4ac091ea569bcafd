from games.clubs.limits import MOST_CLUBS, MOST_MEMBERS
from ligretto_site.core.problems import NotFound, Problem


class ClubFull(Problem):
    code = "club_full"
    detail = f"A club has at most {MOST_MEMBERS} members. Ask its organiser to make room."


class TooManyClubs(Problem):
    code = "too_many_clubs"
    detail = f"You belong to {MOST_CLUBS} clubs, which is the most. Leave one first."


class NoSuchClub(NotFound):
    detail = "There is no such club, or you need its link."


class NoSuchMember(NotFound):
    detail = "That player is no member of this club."


class NotMember(Problem):
    code, status = "not_member", 403
    detail = "Only the club's members can do that. Join it first."


class SeasonOver(Problem):
    code = "season_over"
    detail = "That season has ended, so its table stays as it is."
