from django.urls import path, re_path

from games.api import (
    chat,
    events,
    games,
    history,
    imports,
    invitations,
    mine,
    moves,
    players,
    presence,
    ratings,
    rounds,
    seats,
    site,
)
from games.api.access import DatesQuery, InviteQuery
from games.shapes.frames import MoveFrame, PingFrame, ServerFrame
from games.shapes.notices import LobbyFrame, PlayerFrame
from games.views import assets, monitoring, pages, qr_codes
from games.views import site as site_files
from ligretto_site.api.routes import csv_twin, routes
from ligretto_site.api.schema import shape

GAME = "games/<name:game_id>"
ROUND = f"{GAME}/rounds/<number:round_number>"

urlpatterns = routes(
    {
        # The busiest route is tried first.
        f"{ROUND}/moves": moves.Moves,
        "games": games.Games,
        GAME: games.OneGame,
        f"{GAME}/join": seats.Join,
        f"{GAME}/start": seats.Start,
        f"{GAME}/leave": seats.Leave,
        f"{GAME}/bots": seats.Bots,
        f"{GAME}/seats/<number:seat>": seats.OneSeat,
        f"{GAME}/invitations": invitations.Invitations,
        f"{GAME}/invitations/<name:username>": invitations.OneInvitation,
        f"{GAME}/pause": rounds.Pause,
        f"{GAME}/rematch": seats.Rematch,
        f"{GAME}/messages": chat.Messages,
        f"{GAME}/events": events.Events,
        f"{GAME}/stream": events.NeedsUpgrade,
        f"{GAME}/presence": presence.Presence,
        f"{GAME}/rating": ratings.GameRating,
        f"{GAME}/result": ratings.Result,
        f"{GAME}/record": history.Record,
        f"{GAME}/rounds": history.Rounds,
        f"{GAME}/review": history.GameReview,
        ROUND: history.OneRound,
        f"{ROUND}/review": history.RoundReview,
        f"{ROUND}/abort-vote": rounds.AbortVote,
        f"{ROUND}/confirm": rounds.Confirm,
        "me/bot": players.BecomeABot,
        "me/games": mine.MyGames,
        "me/statistics": mine.MyStatistics,
        "users/<name:username>/versus/<name:other>": players.Versus,
        f"{GAME}/record.csv": csv_twin(
            history.Record,
            "get_record_csv",
            "Download a table of a game",
            history.TableQuery,
            InviteQuery,
        ),
        "users/<name:username>/records.csv": csv_twin(
            history.Records,
            "export_records_csv",
            "Download a table of a player's games",
            history.TableQuery,
            DatesQuery,
        ),
        "me/invitations": mine.MyInvitations,
        "me/events": mine.MyNotices,
        "me/stream": events.NeedsUpgrade,
        "site": site.Site,
        "site/stream": site.SiteNeedsUpgrade,
        "lobby/stream": events.LobbyNeedsUpgrade,
        "users/<name:username>": players.Profile,
        "users/<name:username>/ratings": ratings.RatingChanges,
        "users/<name:username>/records": history.Records,
        "signing-key": history.PublicKey,
        "imports": imports.Imports,
        "imports/<name:game_id>": imports.OneImport,
        "leaderboard": ratings.Leaderboard,
    }
)

urlpatterns += [
    path("", pages.home),
    re_path(r"^account/?$", pages.account),
    re_path(r"^archive/?$", pages.archive),
    re_path(r"^confirm-email/?$", pages.confirm_email),
    re_path(r"^reset-password/?$", pages.reset_password),
    re_path(r"^games/(?P<game_id>[^/\0]+)/?$", pages.game),
    re_path(r"^games/(?P<game_id>[^/\0]+)/embed/?$", pages.embed),
    re_path(r"^users/(?P<username>[^/\0]+)/?$", pages.profile),
    re_path(r"^assets/(?P<version>\w+)/table\.(?P<ending>js|css)$", assets.asset, name="asset"),
    path("assets/<slug:version>/words.<slug:language>.js", assets.asset, {"ending": "js"}, "words"),
    re_path(r"^pages/(?P<slug>[-\w]+)/?$", site_files.page),
    path("robots.txt", site_files.robots),
    path("manifest.webmanifest", site_files.manifest),
    path("client.js", assets.kit),
    path("qr-code.svg", qr_codes.qr_code),
    re_path(r"^metrics/?$", monitoring.metrics),
]

# The sockets are no routes of the schema, but their frames are shapes of it.
shape(MoveFrame)
shape(PingFrame)
shape(ServerFrame)
shape(PlayerFrame)
shape(LobbyFrame)
