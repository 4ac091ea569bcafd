"""The browser's pages. Each is the same HTML, whose script reads the rest from the API."""

import re

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from accounts.usernames import ANONYMOUS
from games import queries
from games.models import Rating
from games.queries import Viewer, public
from games.shapes.games import GameSummary, Seat, Status
from ligretto_site.core.languages import decimal, listed, t, tn
from ligretto_site.core.pages import Preview, Screen, render_page
from ligretto_site.core.problems import NotFound


def _public_game(game_id: str) -> GameSummary:
    """Returns a game's summary. Raises NotFound for a private game or site, even with an invite."""
    if settings.SIGN_UP_CODE:
        raise NotFound
    return public.summary_json(*queries.visible_game_and_seats(game_id, Viewer()), viewer_id=None)


def _game_preview(game_id: str) -> Preview:
    if (shown := _public_game(game_id))["imported"]:
        raise NotFound  # only its link guards an import, whose original may have been private
    names = list(map(_name_of, shown["seats"]))
    title = shown["name"] or t(" vs ").join(names) or t("A game")
    if place := re.fullmatch(r"Heat (\d+), table (\d+)", title):  # the server's own name for it
        title = t("Heat {heat}, table {table}", heat=place[1], table=place[2])
    return Preview(title, _description_of(shown, names))


def _description_of(shown: GameSummary, names: list[str]) -> str:
    seats, status = shown["seats"], shown["status"]
    scores = ", ".join(f"{name} {seat['total']}" for name, seat in zip(names, seats, strict=True))
    if status == Status.LOBBY:
        return tn(
            "Take a seat: {count} of {most} is taken.",
            "Take a seat: {count} of {most} are taken.",
            len(seats),
            most=shown["rules"]["max_players"],
        )
    if status == Status.FINISHED:
        winners = [names[seat] for seat in shown["winners"]]
        return tn(
            "{names} won. {scores}. Watch the replay.",
            "{names} shared the win. {scores}. Watch the replay.",
            len(winners),
            names=listed(winners),
            scores=scores,
        )
    if status == Status.CANCELLED:
        return t("This game was cancelled.")
    return t("In play now: {scores}. Come and watch.", scores=scores)


def _name_of(seat: Seat) -> str:
    if seat["bot"]:
        return t("Bot {number}", number=seat["seat"])
    return t("anonymous") if seat["username"] == ANONYMOUS else seat["username"]


def _profile_preview(username: str) -> Preview:
    user = queries.player_named(username)
    about = t("See their games of Ligretto, and their statistics.")
    if rating := Rating.objects.filter(user=user).first():
        rated = tn(
            "Rated {rating}, after {count} game.",
            "Rated {rating}, after {count} games.",
            rating.games,
            rating=decimal(rating.rating),
        )
        about = f"{rated} {about}"
    return Preview(user.username, about)


home = Screen("lobby/home.js", "showHome").view()
account = Screen("account/account-page.js", "showAccount", is_open=True).view()
archive = Screen("archive/archive-page.js", "showArchive").view()
confirm_email = Screen("account/email.js", "showConfirmation", is_open=True).view()
reset_password = Screen("account/email.js", "showReset", is_open=True).view()
game = Screen("game-page.js", "showGame").view(_game_preview)
profile = Screen("lobby/profile.js", "showProfile").view(_profile_preview)
EMBEDDED = Screen("game-page.js", "showEmbedded")


@require_safe
@xframe_options_exempt
def embed(request: HttpRequest, game_id: str) -> HttpResponse:
    try:
        _public_game(game_id)
    except NotFound:
        raise Http404 from None
    return render_page(request, "table.html", may_be_framed=True, screen=EMBEDDED)
