from ligretto_site.core.problems import NotFound, Problem


class NoSuchSheet(NotFound):
    detail = "There is no such sheet. Check its id, and its invite."


class RoundIncomplete(Problem):
    code = "round_incomplete"
    detail = "Someone's score is still missing from an earlier round. Enter that first."
