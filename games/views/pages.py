"""The browser's pages. Each is the same HTML, whose script reads the rest from the API."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from games import queries
from games.models import Rating
from games.queries import Viewer, public
from games.shapes.games import GameSummary, Status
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
    seats, status = shown["seats"], shown["status"]
    title = shown["name"] or " vs ".join(seat["username"] for seat in seats) or "A game"
    scores = ", ".join(f"{seat['username']} {seat['total']}" for seat in seats)
    winners = " and ".join(seats[seat]["username"] for seat in shown["winners"])
    about = {
        Status.LOBBY: f"Take a seat: {len(seats)} of {shown['rules']['max_players']} are taken.",
        Status.FINISHED: f"{winners} won. {scores}. Watch the replay.",
        Status.CANCELLED: "This game was cancelled.",
    }.get(status, f"In play now: {scores}. Come and watch.")
    return Preview(title, about)


def _profile_preview(username: str) -> Preview:
    user = queries.player_named(username)
    rating = Rating.objects.filter(user=user).first()
    rated = f"Rated {rating.rating:.1f}, after {rating.games} games. " if rating else ""
    return Preview(user.username, f"{rated}See their games of Ligretto, and their statistics.")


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
