"""What can go wrong with an account."""

from ligretto_site.core.problems import NotFound, Problem, Unauthenticated


class UsernameTaken(Problem):
    code = "username_taken"
    detail = "That name is taken. Choose another."


class DeadToken(Unauthenticated):
    detail = "That token is unknown, expired or revoked. Get another from /guests or /tokens."


class NoSuchPlayer(NotFound):
    detail = "No player has that name. Check its spelling."


class InsufficientScope(Problem):
    code, status = "insufficient_scope", 403


class Deactivated(Problem):
    code, status = "deactivated", 403
    detail = "Staff have deactivated this account. Ask the server's operator."


class Muted(Problem):
    code, status = "muted", 403


class Blocked(Problem):
    code, status = "blocked", 403
    detail = "That player has blocked you. Find another game."


class CodeRequired(Problem):
    code, status = "code_required", 403
    detail = "This site is private. Ask its operator for the sign-up code. Send it as `code`."
